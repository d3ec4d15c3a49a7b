/** How far a workload has got, as its controller recorded it. */
import type { Cluster } from '../../engine/cluster';
import type { Entry } from '../../engine/core/entry';
import type { Wait } from '../../engine/decisions';
import { valueAt } from '../../kube/json';
import { type Condition, isKind, type KubeObject } from '../../kube/types';
import type { WorkloadStatus } from '../frame';
import type { Outcome } from '../overview';
import { type Counts, startingIn, terminatingIn } from './tally';
import type { WorkloadLog } from './workloadLog';

export const OUTCOME_OF_WAIT: Partial<Record<Wait['rule'], Outcome>> = {
  complete: 'complete',
  jobSucceeded: 'complete',
  jobFailed: 'failed',
  paused: 'waiting',
  suspended: 'waiting',
  onDelete: 'waiting',
  heldByPartition: 'waiting',
  awaitSchedule: 'waiting',
  podsRefused: 'stalled',
  stuckOnBrokenOrdinal: 'stalled',
};

export function conditionOf(object: KubeObject, type: string): Condition | undefined {
  return (object.status as { conditions?: Condition[] } | undefined)?.conditions?.find((each) => each.type === type);
}

export function hasMissedDeadline(object: KubeObject): boolean {
  return conditionOf(object, 'Progressing')?.reason === 'ProgressDeadlineExceeded';
}

/** When and how a Job ended, if it has. */
export function jobEnd({ history }: Entry): { atMs: number; outcome: 'complete' | 'failed' } | undefined {
  for (const [index, job] of history.values.entries()) {
    const atMs = history.timesMs[index] ?? 0;
    if (conditionOf(job, 'Complete')?.status === 'True') return { atMs, outcome: 'complete' };
    if (conditionOf(job, 'Failed')?.status === 'True') return { atMs, outcome: 'failed' };
  }
  return undefined;
}

/** Replicas, nodes or completions. */
export function desiredOf(object: KubeObject): number {
  if (isKind(object, 'DaemonSet')) return object.status.desiredNumberScheduled;
  if (isKind(object, 'Job')) return object.spec.completions ?? 1;
  if (isKind(object, 'CronJob')) return object.spec.jobTemplate.spec.completions ?? 1;
  return Number(valueAt(object, ['spec', 'replicas']) ?? 1);
}

/** Some Pods are in trouble, and none is on its way in or out. */
function isStuck(counts: Counts): boolean {
  return counts.troubled > 0 && counts.troubled >= startingIn(counts) + counts.failing && terminatingIn(counts) === 0;
}

export function stateAt(cluster: Cluster, log: WorkloadLog, entry: Entry, atMs: number): WorkloadStatus['state'] {
  const counts = log.tally.countsAt(atMs);
  const busy = isStuck(counts) ? 'stalled' : 'progressing';
  if (log.kind === 'Pod') {
    if (counts.failed > 0) return 'failed';
    return counts.available + counts.working + counts.succeeded > 0 ? 'complete' : busy;
  }
  const wait = cluster.decisions.of(entry).waits.at(atMs);
  const outcome = wait && OUTCOME_OF_WAIT[wait.rule];
  if (log.kind === 'CronJob') return startingIn(counts) + counts.working + counts.failing > 0 ? busy : 'waiting';
  if (wait?.rule === 'podsRefused' && startingIn(counts) + terminatingIn(counts) > counts.troubled)
    return 'progressing';
  return outcome ?? (hasMissedDeadline(entry.at(atMs) ?? entry.object) ? 'stalled' : busy);
}
