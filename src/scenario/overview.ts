/** What the page is told about a run once: its totals and series. Times are simulated milliseconds. */
import type { Flow } from '../engine/network/traffic';
import type { AppBehaviour } from '../engine/world';
import type { Labels } from '../kube/types';
import type { Note, Supplied } from './problems';
import type { Step, WorkloadId } from './scenario';

export type Outcome = 'complete' | 'stalled' | 'failed' | 'waiting';
export type FailureCause = Exclude<Flow['outcome'], 'served'>;

export interface Span {
  fromMs: number;
  toMs: number;
}

export interface Overview {
  /** The axis runs from `startMs`, which is 0 unless a very long run has dropped its past, to `endMs`. */
  startMs: number;
  endMs: number;
  /** Things go on after `endMs` (a crash loop, a CronJob): ask for more as the playhead nears it. */
  more: boolean;
  workloads: WorkloadSummary[];
  /** Missing when the cluster never has a workload. */
  focus?: FocusOverview;
  steps: StepMarker[];
  /** Long stretches in which nothing happens. Playback skips them, and the axis may squeeze them. */
  idle: Span[];
  supplied: Supplied[];
  notes: Note[];
}

export interface WorkloadSummary {
  id: WorkloadId;
  kind: string;
  namespace: string;
  name: string;
  /** It is there at 0 s, and not made by a step. */
  initial: boolean;
  outcome: Outcome;
  totals: Totals;
}

/** These cover the shipping of the new version, up to the end of the story. With nothing shipped, they cover all of it. */
export interface Totals {
  fromMs: number;
  /** From the shipping until the rollout is complete or, if it never is, until its last progress. */
  seconds: number;
  /** What it wants in the end: replicas, nodes or completions. */
  desired: number;
  minAvailable: number;
  /** What it wanted when it had the fewest. */
  desiredAtMin: number;
  /** Terminating Pods included. */
  maxPods: number;
  requests: { total: number; failed: number; byCause: Partial<Record<FailureCause, number>> };
  /** How long two versions were answering requests (or were Ready, with no Service) at once. */
  mixedSeconds: number;
  /** CPU requested by the Pods beyond those desired, over time. A Pod with no request counts as one core. */
  extraCpuSeconds: number;
  /** Requests that reached a version which crashes or serves errors. */
  badVersionRequests: number;
  /** When it first missed its progress deadline. */
  deadlineMissedAtMs?: number;
}

export interface FocusOverview {
  id: WorkloadId;
  /** In order of creation. The series below have one column for each. Of dozens, the first stands for all the oldest. */
  revisions: Revision[];
  pods: PodPoint[];
  /** Missing when no Service sends it traffic. */
  traffic?: TrafficOverview;
  /** When its controller acted, for next and previous decision. */
  decisionsMs: number[];
  /** Each of its images, oldest first, and how it behaves. */
  apps: { image: string; behaviour: AppBehaviour }[];
  /** For a Job or CronJob: each Job and its Pods along the time axis. */
  jobs?: JobRun[];
  /** When a CronJob's schedule came due and started nothing. */
  skippedMs: number[];
  /** From when the story is about nodes: one is drained, tainted or fails, or a Pod fits on none. */
  nodesMatterMs?: number;
  /** For each budget that covers it. */
  budgets: { name: string; points: { atMs: number; allowed: number; healthy: number; required: number }[] }[];
  autoscaler?: { name: string; points: AutoscalerPoint[] };
  /** There is a quota in its namespace. */
  hasQuota: boolean;
}

/** A ReplicaSet, a ControllerRevision or a Job. A workload that has none of these is its own one revision. */
export interface Revision {
  /** The same across what-ifs. */
  id: string;
  workload: WorkloadId;
  name: string;
  /** Its first number. An undo renumbers it: `Lane.revision` has the number at a time. */
  revision: number;
  /** Of the first container. */
  image: string;
  /** From 0, and kept everywhere. Workloads behind one Service do not share any. */
  colour: number;
}

/** Holds until the next point. There are at most about 300, and the extremes are among them. */
export interface PodPoint {
  atMs: number;
  /** Each has one count for each revision. `starting` is every Pod on its way to Available; a Job's Pod at work is `available`. */
  available: number[];
  starting: number[];
  failing: number[];
  terminating: number[];
  floor?: number;
  ceiling?: number;
}

export interface TrafficOverview {
  service: string;
  /** Those that answer behind the Service, of any workload: `served` has one column for each. */
  revisions: Revision[];
  points: TrafficPoint[];
  /** Each workload that has been, or could be, behind it, with the selector that would send it all the traffic. */
  backends: { workload: WorkloadId; selector: Labels }[];
}

/** Requests a second, until the next point. */
export interface TrafficPoint {
  atMs: number;
  served: number[];
  failed: Partial<Record<FailureCause, number>>;
}

export interface AutoscalerPoint {
  atMs: number;
  requestsPerSecond: number;
  replicas: number;
  /** Percent of the CPU request. */
  utilization?: number;
  target?: number;
}

export interface JobRun extends Span {
  name: string;
  result: 'running' | 'succeeded' | 'failed' | 'deleted';
  /** One for each start of a Pod's container, so a restart is a new attempt in the same Pod. */
  attempts: (Span & { podId: string; pod: string; index?: number; result: JobRun['result'] })[];
}

export interface StepMarker {
  index: number;
  step: Step;
  /** The command line as it ran, quoted for a shell. Waits and faults have none. */
  command?: string;
  /** A few of its words for the marker, such as `set image 1.28`. */
  label?: string;
  /** Missing if the step before it never ends. */
  startMs?: number;
  /** Missing while it still runs at the end. */
  endMs?: number;
  /** What kubectl wrote to standard error, if it failed. */
  error?: string;
}
