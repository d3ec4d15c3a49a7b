import type { JobSpec, Pod } from '../../kube/types';
import { findCondition } from '../conditions';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';
import { indexOf } from './indexes';

export interface JobVerdict {
  reason: string;
  message: string;
}

export const LONGEST_BACK_OFF_SECONDS = 600;

/** 10 s after the first failure, and twice as long after each further one. */
export function backOffSeconds(failures: number): number {
  return Math.min(LONGEST_BACK_OFF_SECONDS, 5 * 2 ** failures);
}

/** When a Pod's work ended. One that never started any has been useless since it was made. */
function failedAtMs({ worker, createdAtMs }: PodEntry, nowMs: number): number {
  const attempt = worker?.front?.attempt ?? worker?.inits.findLast((init) => init.attempt)?.attempt;
  return Math.min(attempt?.endedMs ?? createdAtMs, nowMs);
}

/** What has become of a Job's Pods. Each is counted once, and stays counted after it is deleted. */
export class JobTally {
  readonly active = new Set<PodEntry>();
  readonly terminating = new Set<PodEntry>();
  readonly completedIndexes = new Set<number>();
  /** Under `backoffLimitPerIndex`, each index has failures of its own and gives up by itself. */
  readonly failuresOf = new Map<number, { count: number; retriesAtMs: number }>();
  readonly failedIndexes = new Set<number>();
  /** Pods that the controller itself stopped to make room or to suspend, which count neither way. */
  readonly excused = new WeakSet<PodEntry>();
  succeeded = 0;
  failed = 0;
  failuresInARow = 0;
  lastFailureMs = 0;
  /** No index below this one is waiting for a Pod. */
  nextIndex = 0;
  startedMs: number | undefined = undefined;
  finishedMs: number | undefined = undefined;
  /** A failure that the Job's `podFailurePolicy` makes final. */
  fatal: JobVerdict | undefined = undefined;
  private readonly counted = new WeakSet<PodEntry>();

  note(pod: PodEntry, belongs: boolean, spec: JobSpec, nowMs: number): void {
    const { metadata, status } = pod.object;
    const over = !belongs || hasFinished(pod.object);
    const leaving = !over && metadata.deletionTimestamp !== undefined;
    if (!over && !leaving) return void this.active.add(pod);
    this.active.delete(pod);
    if (leaving) this.terminating.add(pod);
    else this.terminating.delete(pod);
    if (indexOf(pod) < this.nextIndex && status.phase !== 'Succeeded') this.nextIndex = indexOf(pod);
    if (this.counted.has(pod) || this.excused.has(pod) || (leaving && spec.podReplacementPolicy === 'Failed')) return;

    this.counted.add(pod);
    if (status.phase === 'Succeeded') {
      this.failuresInARow = 0;
      if (spec.completionMode === 'Indexed') this.succeeded = this.completedIndexes.add(indexOf(pod)).size;
      else this.succeeded++;
    } else if (pod.removed || belongs) {
      const verdict = judge(pod.object, spec);
      if (verdict?.action === 'FailJob') this.fatal ??= { reason: 'PodFailurePolicy', message: verdict.message };
      if (verdict?.action !== 'Ignore') this.failed++;
      this.lastFailureMs = failedAtMs(pod, nowMs);
      if (spec.backoffLimitPerIndex === undefined) this.failuresInARow++;
      else this.failIndex(indexOf(pod), spec.backoffLimitPerIndex, verdict?.action);
    }
  }

  private failIndex(index: number, limit: number, action: string | undefined): void {
    const count = (this.failuresOf.get(index)?.count ?? 0) + (action === 'Ignore' ? 0 : 1);
    this.failuresOf.set(index, { count, retriesAtMs: this.lastFailureMs + backOffSeconds(count) * 1000 });
    if (count > limit || action === 'FailIndex') this.failedIndexes.add(index);
  }

  /** Under `restartPolicy: OnFailure` a failure is a restart in the same Pod. */
  restarts(): number {
    let total = 0;
    for (const { object } of this.active) {
      const { initContainerStatuses = [], containerStatuses = [] } = object.status;
      for (const { restartCount } of [...initContainerStatuses, ...containerStatuses]) total += restartCount;
    }
    return total;
  }
}

/** The first rule of the Job's `podFailurePolicy` that a failed Pod matches. */
function judge(
  { metadata, status }: Pod,
  { podFailurePolicy }: JobSpec,
): { action: string; message: string } | undefined {
  const pod = `${metadata.namespace}/${metadata.name}`;
  for (const [index, { action, onExitCodes, onPodConditions }] of (podFailurePolicy?.rules ?? []).entries()) {
    const matching = `matching ${action} rule at index ${index}`;
    for (const { name, state } of [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])]) {
      const code = state?.terminated?.exitCode;
      if (!onExitCodes || !code || (onExitCodes.containerName ?? name) !== name) continue;
      if (onExitCodes.values.includes(code) !== (onExitCodes.operator === 'In')) continue;
      return { action, message: `Container ${name} for pod ${pod} failed with exit code ${code} ${matching}` };
    }
    const met = onPodConditions?.find(
      (wanted) => findCondition(status.conditions, wanted.type)?.status === wanted.status,
    );
    if (met) return { action, message: `Pod ${pod} has condition ${met.type} ${matching}` };
  }
  return undefined;
}
