/** How a workload's story came out, and how long that took. */
import type { Cluster } from '../../engine/cluster';
import { runsJobs } from '../../kube/workloadKinds';
import type { Outcome } from '../overview';
import { jobEnd, OUTCOME_OF_WAIT, stateAt } from './progress';
import type { WorkloadLog } from './workloadLog';

export interface Ending {
  outcome: Outcome;
  /** When the first new version was shipped or, if none was, when the workload began. */
  fromMs: number;
  durationMs: number;
}

export function endingOf(cluster: Cluster, log: WorkloadLog, endMs: number): Ending {
  const bornMs = Math.max(0, log.entries[0]?.createdAtMs ?? 0);
  const entry = log.latest;
  const lastMs = Math.min(endMs, entry.removedAtMs - 1);
  const state = stateAt(cluster, log, entry, lastMs);
  const unfinished = (fromMs: number, outcome = state === 'progressing' ? 'stalled' : state): Ending => ({
    outcome,
    fromMs,
    durationMs: Math.max(0, lastProgressMs(log) - fromMs),
  });

  if (runsJobs(log.kind)) {
    const job = log.kind === 'Job' ? entry : log.lanes[0]?.entry;
    const fromMs = Math.max(bornMs, job?.createdAtMs ?? 0);
    const end = job && jobEnd(job);
    return end ? { outcome: end.outcome, fromMs, durationMs: end.atMs - fromMs } : unfinished(fromMs);
  }
  if (log.kind === 'Pod') {
    const { timesMs, values } = log.tally;
    const ranMs = timesMs[values.findIndex((counts) => counts.available + counts.working + counts.succeeded > 0)];
    if (ranMs === undefined || state === 'failed') return unfinished(bornMs);
    return { outcome: 'complete', fromMs: bornMs, durationMs: Math.max(0, ranMs - bornMs) };
  }

  const fromMs = log.shippedMs[0] ?? bornMs;
  const { timesMs, values } = cluster.decisions.of(entry).waits;
  const completionsMs = timesMs.filter((_, index) => OUTCOME_OF_WAIT[values[index]?.rule ?? 'paused'] === 'complete');
  // A rollout that completed stays complete, as it does for `rollout status`, though its Pods may crash afterwards.
  const completed = state === 'complete' || (log.changedMs >= 0 && completionsMs.some((atMs) => atMs >= log.changedMs));
  if (!completed) return unfinished(fromMs);
  const lastShippedMs = log.shippedMs.at(-1) ?? bornMs;
  const doneMs = completionsMs.find((atMs) => atMs >= lastShippedMs) ?? lastShippedMs;
  // Versions shipped before the one before them had finished are all one rollout.
  const restedMs = completionsMs.findLast((atMs) => atMs < lastShippedMs) ?? -Infinity;
  const beganMs = log.shippedMs.find((atMs) => atMs >= restedMs) ?? bornMs;
  return {
    outcome: 'complete',
    fromMs,
    durationMs: log.shippedMs.length === 0 && log.latest.createdAtMs < 0 ? 0 : doneMs - beganMs,
  };
}

/** The last time that it gained or lost a Pod, or one became available for the first time in its place. */
function lastProgressMs({ lanes, progressMs }: WorkloadLog): number {
  let lastMs = 0;
  for (const { seats } of lanes) {
    for (const { fromMs, toMs, pod } of seats) {
      const availableMs = pod.standing.timesMs[pod.standing.values.findIndex(({ stage }) => stage === 'available')];
      lastMs = Math.max(lastMs, fromMs, availableMs ?? 0, toMs === Infinity ? 0 : toMs);
    }
  }
  return Math.min(lastMs, progressMs);
}
