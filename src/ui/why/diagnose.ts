import type { PodTrouble } from '../../engine/pods/podEntry';
import { runsJobs, scales } from '../../kube/workloadKinds';
import type { ButtonAction } from '../../scenario/edit/edits';
import type { Why, WorkloadStatus } from '../../scenario/frame';

type Offer = Extract<
  ButtonAction,
  {
    type:
      | 'undo'
      | 'addNode'
      | 'recoverNode'
      | 'deletePod'
      | 'resume'
      | 'suspend'
      | 'makeRoom'
      | 'scale'
      | 'setPartition'
      | 'deleteOldPod';
  }
>;

export interface Remedies {
  canUndo: boolean;
  canMakeRoom: boolean;
}

const CAUSES = {
  Unschedulable: 'node',
  ErrImagePull: 'image',
  ImagePullBackOff: 'image',
  InvalidImageName: 'image',
  ErrImageNeverPull: 'image',
  CreateContainerConfigError: 'config',
  FailedMount: 'config',
  Error: 'crash',
  Completed: 'crash',
  CrashLoopBackOff: 'crash',
  ReadinessProbeFailed: 'readiness',
  LivenessProbeFailed: 'killed',
  StartupProbeFailed: 'killed',
  ReadinessGate: 'gate',
  DeadlineExceeded: 'deadline',
  NodeNotReady: 'nodeLost',
} as const satisfies Record<PodTrouble, string>;

export type Cause = (typeof CAUSES)[PodTrouble] | 'jobCrash' | 'refused' | 'slow';

export interface Diagnosis {
  cause: Cause;
  values: Record<string, string | number>;
  /** In Kubernetes' own words. */
  message?: string;
}

/** These do not pass by themselves, so they are named before the rest of the rollout has come to a halt. */
const LASTING: readonly Cause[] = ['image', 'config', 'crash', 'killed'];

/** Which message names the cause of a stall, or of one that is on its way. */
export function diagnose({ trouble, wait }: Why, workload: WorkloadStatus): Diagnosis | undefined {
  const coming = workload.state === 'progressing' && trouble && LASTING.includes(CAUSES[trouble.trouble]);
  if (workload.state !== 'stalled' && !coming) return undefined;
  if (wait?.rule === 'podsRefused') return { cause: 'refused', values: wait, message: wait.message };
  if (trouble) {
    const cause = CAUSES[trouble.trouble];
    return {
      cause: cause === 'crash' && runsJobs(workload.kind) ? 'jobCrash' : cause,
      values: trouble,
      message: trouble.message,
    };
  }
  return workload.deadlineExceeded ? { cause: 'slow', values: {} } : undefined;
}

/** The step most likely to get things moving again. */
export function offerFor(
  { wait }: Why,
  cause: Cause | undefined,
  { canUndo, canMakeRoom }: Remedies,
): Offer | undefined {
  if (wait?.rule === 'paused') return { type: 'resume' };
  if (wait?.rule === 'suspended') return { type: 'suspend', suspend: false };
  if (wait?.rule === 'heldByPartition' && !cause) return { type: 'setPartition', partition: 0 };
  if (wait?.rule === 'onDelete' && !cause) return { type: 'deleteOldPod' };
  if (cause === 'refused' && canMakeRoom) return { type: 'makeRoom' };
  if (wait?.rule === 'stuckOnBrokenOrdinal') return { type: 'deletePod', pod: wait.pod };
  if (cause === 'node') return { type: 'addNode' };
  if (cause === 'nodeLost') return { type: 'recoverNode' };
  return cause && canUndo ? { type: 'undo' } : undefined;
}

/** An eviction was refused although every Pod is healthy, so waiting will not help. */
export function isBudgetFull({ actions, wait }: Why, { desired }: WorkloadStatus): boolean {
  const last = actions.at(-1);
  return wait?.rule === 'complete' && last?.rule === 'refuseEviction' && last.required >= desired;
}

export function moreReplicas({ kind, desired }: WorkloadStatus): Offer | undefined {
  return scales(kind) ? { type: 'scale', replicas: desired + 1 } : undefined;
}
