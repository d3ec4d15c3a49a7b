import type { MessageKey, Translate } from '../../locales/catalogue';
import type { chartMessages } from '../../locales/en/charts';
import { sum } from '../../scenario/sum';
import type { FailureCause, PodPoint, Revision, TrafficPoint } from '../../scenario/overview';
import { revisionColour } from '../revisionColour';

/** One layer of a stacked chart, or a dashed line across it. */
export interface Series {
  key: string;
  label: string;
  colour: string;
  look: 'solid' | 'tinted' | 'hatched' | 'line';
  /** Which way the stripes of a hatched layer run. It tells one red layer from another. */
  hatchDeg?: number;
  /** For a line in another unit than the layers: it is drawn at this many times its values, solid and numbered. */
  scale?: number;
  /** What the legend calls it, if not `label`. Series that share a name are listed once. */
  legend?: string;
  /** One for each of the chart's times. */
  values: (number | undefined)[];
}

/** Values that hold from each time until the next. */
export interface ChartData {
  timesMs: number[];
  series: Series[];
}

type Words = Translate<MessageKey<typeof chartMessages>>;
type Namer = (revision: Revision) => string;

const CAUSES: readonly FailureCause[] = ['noEndpoints', 'notListening', 'stopped', 'overloaded', 'appError'];
const HATCH_DEGS = [0, 135, 45, 22, 158];

export function podsData(
  points: readonly PodPoint[],
  revisions: readonly Revision[],
  nameOf: Namer,
  t: Words,
): ChartData {
  const byRevision = (group: 'available' | 'starting'): Series[] =>
    revisions.map((revision, column) => ({
      key: `${group} ${revision.id}`,
      label: t(`group.${group}`, { name: nameOf(revision) }),
      legend: group === 'available' ? nameOf(revision) : t('starting'),
      colour: revisionColour(revision.colour),
      look: group === 'available' ? 'solid' : 'tinted',
      values: points.map((point) => point[group][column] ?? 0),
    }));
  const whole = (key: 'failing' | 'terminating', colour: string, look: Series['look']): Series => ({
    key,
    label: t(key),
    colour,
    look,
    values: points.map((point) => sum(point[key])),
  });
  const bound = (key: 'floor' | 'ceiling'): Series => ({
    key,
    label: t(key),
    colour: 'var(--text)',
    look: 'line',
    values: points.map((point) => point[key]),
  });
  return chartData(points, [
    ...byRevision('available'),
    ...byRevision('starting'),
    whole('failing', 'var(--bad-fill)', 'hatched'),
    whole('terminating', 'var(--leaving)', 'solid'),
    bound('floor'),
    bound('ceiling'),
  ]);
}

export function trafficData(
  points: readonly TrafficPoint[],
  revisions: readonly Revision[],
  nameOf: Namer,
  t: Words,
): ChartData {
  const served = revisions.map(
    (revision, column): Series => ({
      key: revision.id,
      label: nameOf(revision),
      colour: revisionColour(revision.colour),
      look: 'solid',
      values: points.map((point) => point.served[column] ?? 0),
    }),
  );
  const failed = CAUSES.map(
    (cause, index): Series => ({
      key: cause,
      hatchDeg: HATCH_DEGS[index],
      label: t(`cause.${cause}`),
      colour: 'var(--bad-fill)',
      look: 'hatched',
      values: points.map((point) => point.failed[cause] ?? 0),
    }),
  );
  return chartData(points, [...served, ...failed]);
}

/** Layers that are never there are left out, and so are lines that are never set. */
export function chartData(points: readonly { atMs: number }[], series: Series[]): ChartData {
  return {
    timesMs: points.map((point) => point.atMs),
    series: series.filter(({ values, look }) =>
      values.some((value) => (look === 'line' ? value !== undefined : value)),
    ),
  };
}

/** The height of the stack at its highest, or of a line above that. */
export function highest({ timesMs, series }: ChartData): number {
  const layers = series.filter(({ look }) => look !== 'line');
  const lines = series
    .filter(({ look }) => look === 'line')
    .flatMap(({ values, scale = 1 }) => values.map((value = 0) => value * scale));
  return Math.max(1, ...lines, ...timesMs.map((_, row) => sum(layers.map(({ values }) => values[row] ?? 0))));
}

const BLIP_MS = 80;

/** The rows worth drawing. The moment that a controller takes to react would be a hairline, but any failure is kept. */
export function steadyRows({ timesMs, series }: ChartData): { atMs: number; row: number }[] {
  const failures = series.filter(({ look }) => look === 'hatched');
  const kept: { atMs: number; row: number }[] = [];
  for (const [row, atMs] of [...timesMs.entries()].reverse()) {
    const next = kept.at(-1);
    const failsMore = next && failures.some(({ values }) => (values[row] ?? 0) > (values[next.row] ?? 0));
    if (!next || row === 0 || failsMore || next.atMs - atMs >= BLIP_MS) kept.push({ atMs, row });
  }
  return kept.reverse();
}
