/** When a story is over. Most simply settle; an autoscaler, a CronJob or a command that retries never does. */
import { parseTimestamp } from '../../engine/core/clock';
import { LIMITS, LimitError } from '../../kube/limits';
import { plannedEndsMs, steadyPaceCheck } from './pace';
import { conditionOf, jobEnd, stateAt } from './progress';
import type { Replay } from './replay';
import type { WorkloadLog } from './workloadLog';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const LONGEST_RUN_MS = LIMITS.simulatedDays * 24 * HOUR_MS;

/**
 * What never settles is over once no Pod has done anything new for this long. It outlasts a default deadline, and the
 * 1,000 s that a controller may wait before it tries a refused Pod again.
 */
const QUIET_MS = 17 * MINUTE_MS;
/** An autoscaler that swings for ever gets this long after the last step. */
const RESTLESS_MS = 2 * HOUR_MS;
/** Long enough to show a few runs of a frequent CronJob. */
const CRON_STORY_MS = 4.5 * MINUTE_MS;

/** Runs until the story is over, and yields now and then so that the caller can give up. */
export function* playToEnd(replay: Replay): Generator<void, void, void> {
  const { clock } = replay.cluster;
  if (plannedEndsMs(replay.scenario).some((endMs) => endMs > LONGEST_RUN_MS)) throw new LimitError('simulatedDays');
  const checkPace = steadyPaceCheck(replay);
  replay.runUntil(0);
  while (!isOver(replay)) {
    checkPace();
    if (replay.nextMs > LONGEST_RUN_MS) {
      if (replay.hasStepsDue || replay.census.progressMs > LONGEST_RUN_MS - HOUR_MS)
        throw new LimitError('simulatedDays');
      return;
    }
    replay.runUntil(Math.max(replay.nextMs, clock.nowMs + 1000));
    yield;
  }
}

function isOver(replay: Replay): boolean {
  const { cluster, census } = replay;
  const { nowMs, settled } = cluster.clock;
  const hasCronJobs = cluster.store.table('CronJob').size > 0;
  const hasAutoscalers = cluster.store.table('HorizontalPodAutoscaler').size > 0;
  if (replay.hasStepsDue) return false;
  const quietMs = nowMs - Math.max(census.progressMs, replay.steppedMs);
  if (quietMs >= QUIET_MS && putsOffDeadline(replay)) return true;
  if (!(settled || hasCronJobs || hasAutoscalers || replay.isBlocked)) return false;

  const restless = nowMs - replay.steppedMs >= RESTLESS_MS;
  if (!restless && quietMs < (settled ? autoscalerPatienceMs(replay) : QUIET_MS)) return false;
  const logs = [...census.workloads.values()].filter((log) => !log.latest.removed);
  if (hasCronJobs && (nowMs < CRON_STORY_MS || logs.some((log) => awaitsFirstJob(replay, log)))) return false;
  const busy = logs.filter((log) => log.kind !== 'CronJob').map((log) => stateAt(cluster, log, log.latest, nowMs));
  // A Pod that is between two crashes may yet recover, or use up its Job's backoffLimit.
  if (settled) return quietMs >= QUIET_MS || !logs.some((log) => log.kind === 'Job' && !jobEnd(log.latest));
  return !busy.includes('progressing') || quietMs >= 24 * HOUR_MS;
}

/** A Pod that turns Ready between two crashes counts as progress to its Deployment, whose deadline then never comes. */
function putsOffDeadline({ cluster, census }: Replay): boolean {
  return cluster.store
    .table('Deployment')
    .list()
    .map(({ object }) => conditionOf(object, 'Progressing'))
    .some(
      (condition) =>
        condition?.reason === 'ReplicaSetUpdated' &&
        parseTimestamp(condition.lastUpdateTime ?? '') > census.progressMs + MINUTE_MS,
    );
}

/** How long an autoscaler can sit on a decision before it acts. */
function autoscalerPatienceMs({ cluster }: Replay): number {
  const windows = cluster.store
    .table('HorizontalPodAutoscaler')
    .list()
    .map(({ object: { spec } }) => (spec.behavior?.scaleDown?.stabilizationWindowSeconds ?? 300) * 1000 + MINUTE_MS);
  return Math.max(0, ...windows);
}

function awaitsFirstJob({ cluster }: Replay, log: WorkloadLog): boolean {
  if (log.kind !== 'CronJob') return false;
  const job = log.lanes[0]?.entry;
  if (job) return !job.removed && !jobEnd(job) && cluster.clock.nowMs - job.createdAtMs < RESTLESS_MS;
  const wait = cluster.decisions.of(log.latest).waits.latest;
  return wait?.rule === 'awaitSchedule' && wait.nextMs < LONGEST_RUN_MS;
}
