/** The charts' series, cut down to a few hundred points without losing what matters in them. */
import type { Entry } from '../../engine/core/entry';
import type { Flow } from '../../engine/network/traffic';
import type { Service } from '../../kube/types';
import type { Run } from '../run/run';
import { podLabelsOf, workloadsBehind } from '../run/services';
import { availableIn, type Counts, forEachStretch, podsIn, startingIn, terminatingIn } from '../run/tally';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import { sum } from '../sum';
import type { PodPoint, Revision, TrafficOverview, TrafficPoint } from '../overview';
import { revisionOf } from './revisions';

const MOST_POINTS = 300;
const MOST_COLUMNS = 24;

/** The revisions of each column. No chart can show hundreds, so the oldest then share the first. */
function columnsOf(lanes: readonly LaneLog[]): LaneLog[][] {
  const shared = Math.max(1, lanes.length - MOST_COLUMNS + 1);
  return lanes.length === 0 ? [] : [lanes.slice(0, shared), ...lanes.slice(shared).map((lane) => [lane])];
}

export function columnRevisions(lanes: readonly LaneLog[], colourOf: (lane: LaneLog) => number): Revision[] {
  return columnsOf(lanes).flatMap(([lane]) => (lane ? revisionOf(lane, colourOf(lane)) : []));
}

/** Runs of equal length, so that a busy second gets as many points as it deserves and an idle hour gets one. */
function inGroups<T>(items: readonly T[], most: number): T[][] {
  const size = Math.ceil(items.length / most);
  return Array.from({ length: size && Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Of each run of items, keeps the one that is lowest by one measure, the highest by another, and the last. */
export function keepExtremes<T>(items: readonly T[], low: (item: T) => number, high: (item: T) => number): T[] {
  if (items.length <= MOST_POINTS) return [...items];
  return inGroups(items, MOST_POINTS / 3).flatMap((group) => {
    const lowest = group.reduce((best, item) => (low(item) < low(best) ? item : best));
    const highest = group.reduce((best, item) => (high(item) > high(best) ? item : best));
    return group.filter((item) => item === lowest || item === highest || item === group.at(-1) || item === items[0]);
  });
}

export function podSeries({ replay, startMs, endMs }: Run, log: WorkloadLog): PodPoint[] {
  const changes: { atMs: number; available: number; pods: number }[] = [];
  forEachStretch(log.tally, startMs, endMs, (counts, atMs) =>
    changes.push({ atMs, available: availableIn(counts), pods: podsIn(counts) }),
  );
  const kept = keepExtremes(
    changes,
    ({ available }) => available,
    ({ pods }) => pods,
  ).map(({ atMs }) => atMs);
  const boundsMs = log.entries
    .flatMap((entry) => replay.cluster.decisions.of(entry).bounds.timesMs)
    .filter((atMs) => atMs > startMs && atMs <= endMs);
  const timesMs = [...new Set([startMs, ...kept, ...boundsMs.slice(-MOST_POINTS), endMs])].sort((a, b) => a - b);
  const columns = log.kind === 'CronJob' ? [[log]] : columnsOf(log.lanes);
  return timesMs.map((atMs) => {
    const counts = columns.map((column) => column.map(({ tally }) => tally.countsAt(atMs)));
    const each = (count: (counts: Counts) => number): number[] => counts.map((column) => sum(column.map(count)));
    const entry = log.entryAt(atMs);
    const bounds = entry && replay.cluster.decisions.of(entry).bounds.at(atMs);
    return {
      atMs,
      available: each(availableIn),
      starting: each(startingIn),
      failing: each(({ failing }) => failing),
      terminating: each(terminatingIn),
      floor: bounds?.floor,
      ceiling: bounds?.ceiling,
    };
  });
}

interface Stretch {
  atMs: number;
  lengthMs: number;
  flows: readonly Flow[];
}

/**
 * The longest stand alone: averaged with its neighbours, a calm stretch would smear their news over all of its time.
 * A stretch in which a layer of the chart first appears begins a group, so that no layer is drawn before its time.
 */
function groupStretches(stretches: readonly Stretch[], layerOf: (flow: Flow) => unknown): Stretch[][] {
  const alone = new Set(stretches.toSorted((a, b) => b.lengthMs - a.lengthMs).slice(0, MOST_POINTS / 6));
  const size = stretches.length <= MOST_POINTS ? 1 : Math.ceil((1.5 * stretches.length) / MOST_POINTS);
  const groups: Stretch[][] = [];
  let open: Stretch[] | undefined;
  const layers = new Set<unknown>();
  for (const stretch of stretches) {
    const known = layers.size;
    for (const flow of stretch.flows) layers.add(layerOf(flow));
    if (!open || open.length >= size || alone.has(stretch) || layers.size > known) groups.push((open = []));
    open.push(stretch);
    if (alone.has(stretch)) open = undefined;
  }
  return groups;
}

export function trafficOverview(
  run: Run,
  service: Entry<Service>,
  colourOf: (lane: LaneLog) => number,
): TrafficOverview {
  const { replay, startMs, endMs } = run;
  const backends = workloadsBehind(replay, service);
  const lanes = backends.flatMap((log) => log.lanes);
  const revisions = columnRevisions(lanes, colourOf);
  const lastColumn = revisions.length;
  const columns = new Map<Entry | undefined, number>(
    columnsOf(lanes).flatMap((shared, column) => shared.map(({ entry }) => [entry, column])),
  );
  const stretches: Stretch[] = [];
  forEachStretch(replay.cluster.traffic.flowsOf(service), startMs, endMs, (flows, atMs, lengthMs) =>
    stretches.push({ atMs, lengthMs, flows }),
  );

  // Pods that no workload owns answer too, as long as their labels match.
  const others = stretches.some(({ flows }) =>
    flows.some(({ outcome, revision }) => outcome === 'served' && !columns.has(revision)),
  );
  if (others) revisions.push({ id: '', workload: '', name: '', revision: 0, image: '', colour: lanes.length });

  /** Rates are averaged, so that the area under each is still the number of requests. */
  const pointOf = (group: Stretch[]): TrafficPoint => {
    const point: TrafficPoint = { atMs: group[0]?.atMs ?? startMs, served: revisions.map(() => 0), failed: {} };
    const totalMs = group.reduce((total, { lengthMs }) => total + lengthMs, 0);
    for (const { lengthMs, flows } of group) {
      for (const { revision, outcome, perSecond } of flows) {
        const rate = perSecond * (totalMs > 0 ? lengthMs / totalMs : 1);
        const column = columns.get(revision) ?? lastColumn;
        if (outcome === 'served') point.served[column] = (point.served[column] ?? 0) + rate;
        else if (rate > 0) point.failed[outcome] = (point.failed[outcome] ?? 0) + rate;
      }
    }
    return point;
  };
  const layerOf = ({ outcome, revision }: Flow): unknown => (outcome === 'served' ? columns.get(revision) : outcome);
  const points = groupStretches(stretches, layerOf).map(pointOf);
  if (points[0]?.atMs !== startMs) points.unshift(pointOf([]));
  const last = points.at(-1);
  if (last && last.atMs < endMs) points.push({ ...last, atMs: endMs });

  const keys = Object.keys(service.object.spec.selector ?? {});
  return {
    service: service.name,
    revisions,
    points,
    backends: backends.map((log) => {
      // The labels that the Service goes by, and any other that tells this workload from the rest.
      const isOwn = ([key, value]: [string, string]): boolean =>
        backends.some((other) => podLabelsOf(other)[key] !== value);
      return {
        workload: log.id,
        selector: Object.fromEntries(
          Object.entries(podLabelsOf(log)).filter((label) => keys.includes(label[0]) || isOwn(label)),
        ),
      };
    }),
  };
}
