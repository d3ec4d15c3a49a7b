import type { Pod } from '../../kube/types';
import type { Timer } from '../core/clock';
import { Entry } from '../core/entry';
import { Timeline } from '../core/timeline';
import type { PodWorker } from '../kubelet/podWorker';

/** Where a Pod is in its life, finer than its phase. */
export type PodStage =
  | 'pending'
  | 'pulling'
  | 'initializing'
  | 'booting'
  /** Ready, but not yet for `minReadySeconds`. */
  | 'ready'
  | 'available'
  /** A Job's Pod at work. */
  | 'working'
  | 'failing'
  | 'preStop'
  /** Terminating, after preStop: from SIGTERM until the object is gone. */
  | 'stopping'
  | 'succeeded'
  | 'failed';

/** Why a Pod is `pending`, `failing` or `failed`. Where kubectl has a word for it, this is that word. */
export type PodTrouble =
  | 'Unschedulable'
  | 'ErrImagePull'
  | 'ImagePullBackOff'
  | 'InvalidImageName'
  | 'ErrImageNeverPull'
  | 'CreateContainerConfigError'
  | 'FailedMount'
  | 'Error'
  | 'Completed'
  | 'CrashLoopBackOff'
  | 'ReadinessProbeFailed'
  | 'LivenessProbeFailed'
  | 'StartupProbeFailed'
  | 'ReadinessGate'
  | 'DeadlineExceeded'
  | 'NodeNotReady';

export interface PodStanding {
  readonly stage: PodStage;
  readonly trouble: PodTrouble | undefined;
  /** The controller that owns it. */
  readonly owner: Entry | undefined;
  /** The top of its chain of owners: a Deployment, a CronJob, a bare ReplicaSet. None for a Pod with no owner. */
  readonly workload: Entry | undefined;
  /** The lane that it is in: its ReplicaSet, ControllerRevision or Job. None for a Pod with no owner. */
  readonly revision: Entry | undefined;
}

/** What a request that reaches the Pod finds. */
export type Serving = 'notListening' | 'listening' | 'stopped';

export class PodEntry extends Entry<Pod> {
  readonly standing = new Timeline<PodStanding>();
  /** Its place, from 0, among the Pods made for its revision. With that, it names the Pod across what-ifs. */
  serial = 0;
  /** Since when it has been Ready without a break, or Infinity. */
  readySinceMs = Infinity;
  available = false;
  availableTimer: Timer | undefined = undefined;
  serving: Serving = 'notListening';
  /** Its kubelet's side, once it has a node. */
  worker: PodWorker | undefined = undefined;
  /** What the scheduler or kubelet last said of it. Its standing is made from these and from the object. */
  progress: PodStage = 'pending';
  trouble: PodTrouble | undefined = undefined;
}
