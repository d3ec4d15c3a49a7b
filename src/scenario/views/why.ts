/** What the controllers recorded about a moment, and what ails the Pods. */
import type { Entry } from '../../engine/core/entry';
import type { Action, Decisions } from '../../engine/decisions';
import { readEvents } from '../../engine/events/readEvents';
import type { PodTrouble } from '../../engine/pods/podEntry';
import { isActive } from '../../engine/pods/podTracker';
import { conditionOf } from '../run/progress';
import type { Run } from '../run/run';
import { podIdOf, type Seat, type WorkloadLog } from '../run/workloadLog';
import type { Why } from '../frame';

/** Enough to tell the commonest trouble among thousands. */
const SAMPLE = 200;

export function whyAt(run: Run, log: WorkloadLog, entry: Entry, atMs: number): Why {
  const { actions, waits } = run.replay.cluster.decisions.of(entry);
  const index = actions.indexAt(atMs);
  const actedAtMs = actions.timesMs[index];
  // What set the cluster up before 0 s is no part of the story.
  const acted = actedAtMs !== undefined && actedAtMs >= 0;
  return {
    actions: acted ? withCause(actions, index) : [],
    actedAtMs: acted ? actedAtMs : undefined,
    // Paused at 0 s, a CronJob's controller has not had its first look yet, and would seem to have no schedule.
    wait: waits.at(atMs) ?? (log.kind === 'CronJob' ? waits.at(atMs + REACTION_MS) : undefined),
    trouble: troubleAt(run, log, atMs),
  };
}

/** A controller reacts within this long, and would otherwise hide what it reacted to. */
const REACTION_MS = 500;
const CAUSES: readonly Action['rule'][] = [
  'autoscale',
  'autoscaleToBounds',
  'evictPod',
  'evictFromTaintedNode',
  'replaceScheduledJob',
  'startScheduledJob',
];

/** The actions of one moment, after the one from outside the controller that set them off. */
function withCause({ timesMs, values }: Decisions['actions'], index: number): Action[] {
  // A drain is refused Pod by Pod, each time for the same reason.
  const own = (values[index] ?? []).filter(
    ({ rule }, at, all) => rule !== 'refuseEviction' || all[at + 1]?.rule !== rule,
  );
  const sinceMs = (timesMs[index] ?? 0) - REACTION_MS;
  for (let earlier = index - 1; (timesMs[earlier] ?? -Infinity) >= sinceMs; earlier--) {
    const causes = values[earlier]?.filter(({ rule }) => CAUSES.includes(rule)) ?? [];
    if (causes.length > 0) return [...causes.slice(-1), ...own];
  }
  return own;
}

/** A Pod that is starting again after a crash still has that trouble. */
function troubleOf({ pod: { standing } }: Seat, atMs: number): PodTrouble | undefined {
  const now = standing.indexAt(atMs);
  const { stage, trouble } = standing.values[now] ?? {};
  if (!isActive(stage) || stage === 'available' || stage === 'working') return undefined;
  const earlier = standing.values.slice(Math.max(0, now - 3), now).findLast((each) => each.stage === 'failing');
  return trouble ?? earlier?.trouble;
}

function troubleAt(run: Run, log: WorkloadLog, atMs: number): Why['trouble'] {
  const { troubled } = log.tally.countsAt(atMs);
  if (troubled === 0) return undefined;
  const byTrouble = new Map<PodTrouble, Seat[]>();
  let found = 0;
  for (const lane of log.lanes.filter(({ tally }) => tally.countsAt(atMs).troubled > 0)) {
    for (const seat of lane.seats) {
      const trouble = found < SAMPLE && seat.fromMs <= atMs && atMs < seat.toMs && troubleOf(seat, atMs);
      if (!trouble) continue;
      byTrouble.set(trouble, [...(byTrouble.get(trouble) ?? []), seat]);
      found++;
    }
  }
  const [trouble, [seat] = []] = [...byTrouble].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (!trouble || !seat) return undefined;
  const { name, object } = seat.pod;
  // One cause goes by several names in turn (ErrImagePull, then ImagePullBackOff), so all the troubled are counted.
  return {
    trouble,
    count: troubled,
    pod: name,
    podId: podIdOf(seat),
    image: object.spec.containers[0]?.image ?? '',
    ...messageOf(run, seat, trouble, atMs),
  };
}

function messageOf(
  { replay }: Run,
  { pod: entry }: Seat,
  trouble: PodTrouble,
  atMs: number,
): { message: string; image?: string } {
  const pod = entry.at(atMs) ?? entry.object;
  if (trouble === 'Unschedulable') return { message: conditionOf(pod, 'PodScheduled')?.message ?? '' };
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status;
  const waiting = [...initContainerStatuses, ...containerStatuses].find(({ state }) => state?.waiting?.message);
  if (waiting?.state?.waiting?.message) return { message: waiting.state.waiting.message, image: waiting.image };
  const warning = readEvents(replay.cluster, { atMs, about: entry }).findLast(({ type }) => type === 'Warning');
  return { message: warning?.message ?? conditionOf(pod, 'Ready')?.message ?? '' };
}
