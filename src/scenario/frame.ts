/** What the page is told about a run for each tick: one moment of it. Times are simulated milliseconds. */
import type { Action, Bounds, Wait } from '../engine/decisions';
import type { PodStage, PodTrouble } from '../engine/pods/podEntry';
import type { Labels } from '../kube/types';
import type { AutoscalerPoint, JobRun, Outcome, Revision } from './overview';
import type { WorkloadId } from './scenario';

/** The pictures that cost something, and so are made only on request. */
export type FramePart = 'nodes' | 'quotas' | 'budgets' | 'autoscaler' | 'workloads';

export interface Frame {
  atMs: number;
  /** Missing while the focused workload does not exist. */
  workload?: WorkloadStatus;
  bounds?: Bounds;
  /** Newest first. Empty ones are listed too, for the page to collapse. */
  lanes: Lane[];
  /** Pods with no owner, in the workload's namespace. */
  ownerless: PodView[];
  why: Why;
  nodes?: NodesView;
  quotas?: QuotaView[];
  budgets?: BudgetView[];
  autoscaler?: AutoscalerView;
  /** Every workload that exists, for the picker and the overview. */
  workloads?: WorkloadView[];
  /** The Service in front of the focused workload. It comes with `workloads`. */
  service?: { name: string; selector: Labels; failedShare: number };
}

export interface WorkloadStatus {
  id: WorkloadId;
  kind: string;
  namespace: string;
  name: string;
  /** From the present alone, so it gives no future away. `stalled`: held up by Pods that fail, do not fit or are refused. */
  state: Outcome | 'progressing';
  /** The row of `kubectl get`. For a Job, `desired` is completions and `available` those that succeeded. */
  desired: number;
  ready: number;
  upToDate: number;
  available: number;
  /** Of the newest revision. */
  availableUpToDate: number;
  strategy?: string;
  /** Paused, or for a Job or CronJob suspended. */
  paused: boolean;
  deadlineExceeded: boolean;
  /** Pods that admission refuses, to be drawn as gaps in the newest lane. */
  refused: number;
  /** A StatefulSet's first ordinal, and how many of its Pods the partition holds back. */
  ordinals?: { start: number; partition: number };
  schedule?: string;
}

export interface WorkloadView extends WorkloadStatus {
  /** Their Pods are listed only while there are few workloads. */
  lanes: Lane[];
  /** For those behind `Frame.service`: whether it selects their Pods, and the share of its requests that each lane answers. */
  traffic?: { selected: boolean; shares: { colour: number; share: number }[] };
}

export interface Lane extends Revision {
  /** It has the workload's present template. */
  current: boolean;
  /** How a Job stands. */
  result?: JobRun['result'];
  /** What a ReplicaSet asks for. */
  wanted?: number;
  counts: Partial<Record<PodStage, number>>;
  /** The most slots that it ever needs, so that its size need not change. */
  slots: number;
  /** Missing when the workload has thousands: draw `counts`. */
  pods?: PodView[];
}

export interface PodView {
  /** Stays with the Pod when it changes lane, and across what-ifs. */
  id: string;
  /** Its place in the lane, from 0, kept for as long as it is there. A StatefulSet's is its ordinal, a DaemonSet's its node's. */
  slot: number;
  name: string;
  node?: string;
  stage: PodStage;
  trouble?: PodTrouble;
  /** When the stage began, and when it will end, if it does: for rings and countdowns. */
  sinceMs: number;
  untilMs?: number;
  readyContainers: number;
  containers: number;
  restarts: number;
  /** A StatefulSet's ordinal, or an Indexed Job's index. */
  index?: number;
  /** Where Pods of several revisions are drawn together. */
  colour?: number;
}

export interface Why {
  /** What the controllers last did, and when. */
  actions: Action[];
  actedAtMs?: number;
  wait?: Wait;
  /** The commonest trouble among its Pods, with Kubernetes' own message about one of them. */
  trouble?: { trouble: PodTrouble; count: number; pod: string; podId: string; image: string; message: string };
}

/** Pods of every workload. Those out of focus have no colour. */
export interface PodPlace {
  counts: Lane['counts'];
  /** Left out when there are thousands. */
  pods?: PodView[];
}

export interface NodesView {
  nodes: NodeView[];
  /** Pods that have no node, with what the scheduler says of the first that it could not place. */
  pending: PodPlace & { message?: string };
  /** The most slots that any node ever needs. */
  slots: number;
}

export interface NodeView extends PodPlace {
  name: string;
  zone?: string;
  /** `silent`: it has failed, and the control plane has not noticed yet. */
  state: 'ready' | 'cordoned' | 'silent' | 'notReady';
  taints: string[];
  /** Requested against allocatable, in cores and bytes. */
  cpu: { used: number; total: number };
  memory: { used: number; total: number };
}

export interface QuotaView {
  name: string;
  /** `used` and `hard` are as kubectl prints them, and `share` is the one over the other. */
  resources: { resource: string; used: string; hard: string; share: number }[];
}

export interface BudgetView {
  name: string;
  allowed: number;
  healthy: number;
  required: number;
  expected: number;
}

export interface AutoscalerView extends Omit<AutoscalerPoint, 'atMs'> {
  name: string;
  min: number;
  max: number;
  wait?: Wait;
}
