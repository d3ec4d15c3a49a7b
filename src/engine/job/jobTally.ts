import type { JobSpec, Pod } from '../../kube/types';
import { findCondition } from '../conditions';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';

export const INDEX = 'batch.kubernetes.io/job-completion-index';

export interface JobFailure {
  reason: string;
  message: string;
}

export function indexOf(pod: PodEntry): number {
  return Number(pod.object.metadata.annotations?.[INDEX]);
}

/** What has become of a Job's Pods. Each is counted once, and stays counted after it is deleted. */
export class JobTally {
  readonly active = new Set<PodEntry>();
  readonly terminating = new Set<PodEntry>();
  readonly completedIndexes = new Set<number>();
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
  fatal: JobFailure | undefined = undefined;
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
      this.failuresInARow++;
      this.lastFailureMs = Math.min(pod.worker?.front?.attempt?.endedMs ?? nowMs, nowMs);
    }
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

  /** As the API writes them: `0,1,3-5`. */
  describeIndexes(): string | undefined {
    const runs: [number, number][] = [];
    for (const index of Uint32Array.from(this.completedIndexes).sort()) {
      const run = runs.at(-1);
      if (run?.[1] === index - 1) run[1] = index;
      else runs.push([index, index]);
    }
    return (
      runs.map(([from, to]) => (from === to ? from : `${from}${to === from + 1 ? ',' : '-'}${to}`)).join(',') ||
      undefined
    );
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
