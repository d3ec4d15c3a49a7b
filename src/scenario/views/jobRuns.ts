/** Jobs, and the attempts of their Pods, along the time axis. */
import type { PodStage } from '../../engine/pods/podEntry';
import { jobEnd } from '../run/progress';
import type { Run } from '../run/run';
import { podIdOf, type Seat, type WorkloadLog } from '../run/workloadLog';
import type { JobRun } from '../overview';
import { indexOf } from './podView';

/** More than a picture can show. */
const MOST_JOBS = 100;
const MOST_PODS = 300;

const RESULTS: Partial<Record<PodStage, JobRun['result']>> = {
  succeeded: 'succeeded',
  failed: 'failed',
  failing: 'failed',
  preStop: 'deleted',
  stopping: 'deleted',
};

function attemptsOf(seat: Seat, endMs: number): JobRun['attempts'] {
  const { pod } = seat;
  const { timesMs, values } = pod.standing;
  const about = { podId: podIdOf(seat), pod: pod.name, index: indexOf(pod.object) };
  const attempts: JobRun['attempts'] = [];
  let fromMs: number | undefined = seat.fromMs;
  for (const [index, { stage }] of values.entries()) {
    const atMs = timesMs[index] ?? endMs;
    if (atMs > endMs) break;
    const result = RESULTS[stage];
    if (!result) fromMs ??= atMs;
    if (!result || fromMs === undefined) continue;
    attempts.push({ ...about, fromMs, toMs: atMs, result });
    fromMs = undefined;
  }
  if (fromMs !== undefined)
    attempts.push({
      ...about,
      fromMs,
      toMs: Math.min(endMs, seat.toMs),
      result: seat.toMs <= endMs ? 'deleted' : 'running',
    });
  return attempts;
}

export function jobRuns({ endMs }: Run, log: WorkloadLog): JobRun[] {
  const lanes = log.lanes.filter(({ entry }) => entry && entry.createdAtMs <= endMs).slice(-MOST_JOBS);
  return lanes.flatMap(({ entry, seats }) => {
    if (!entry) return [];
    const end = jobEnd(entry);
    const overMs = end?.atMs ?? entry.removedAtMs;
    const ending = end ? (end.outcome === 'complete' ? 'succeeded' : 'failed') : 'deleted';
    const shown = seats.filter(({ fromMs }) => fromMs <= endMs).slice(0, Math.ceil(MOST_PODS / lanes.length));
    return {
      name: entry.name,
      fromMs: Math.max(0, entry.createdAtMs),
      toMs: Math.min(endMs, overMs),
      result: overMs > endMs ? 'running' : ending,
      attempts: shown.flatMap((seat) => attemptsOf(seat, endMs)),
    };
  });
}

export function skippedRunsMs({ replay, endMs }: Run, log: WorkloadLog): number[] {
  if (log.kind !== 'CronJob') return [];
  const { timesMs, values } = replay.cluster.decisions.of(log.latest).actions;
  const skips = (index: number): boolean | undefined =>
    values[index]?.some(({ rule }) => rule === 'skipScheduledJob' || rule === 'missScheduledJob');
  return timesMs.filter((atMs, index) => atMs <= endMs && skips(index)).slice(-MOST_JOBS);
}
