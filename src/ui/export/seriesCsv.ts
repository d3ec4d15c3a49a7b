import { translator } from '../../locales/catalogue';
import { chartMessages } from '../../locales/en/charts';
import { exportMessages } from '../../locales/en/export';
import type { FocusOverview, Revision } from '../../scenario/overview';
import type { CsvRows } from '../../share/csv';
import { type ChartData, podsData, trafficData } from '../charts/series';

const t = translator(exportMessages);
const chartWords = translator(chartMessages);

/** A column for each series, and a row for each time at which any of them changes. */
export function chartsCsv(charts: readonly ChartData[]): CsvRows {
  const timesMs = [...new Set(charts.flatMap((chart) => chart.timesMs))].sort((a, b) => a - b);
  const rows = timesMs.map((atMs) => [
    atMs / 1000,
    ...charts.flatMap((chart) => {
      const row = chart.timesMs.findLastIndex((ms) => ms <= atMs);
      return chart.series.map(({ values }) => values[row] && Math.round(1000 * values[row]) / 1000);
    }),
  ]);
  return [[t('seconds'), ...charts.flatMap(({ series }) => series.map(({ label }) => label))], ...rows];
}

/** The Pods and the requests of a run. `prefix` tells the columns of several runs apart. */
export function chartsOf(focus: FocusOverview | undefined, prefix = ''): ChartData[] {
  if (!focus) return [];
  const nameOf = ({ name, image }: Revision): string => `${name} (${image})`;
  const labelled = (data: ChartData, label: (name: string) => string): ChartData => ({
    ...data,
    series: data.series.map((series) => ({ ...series, label: prefix + label(series.label) })),
  });
  const { pods, revisions, traffic } = focus;
  return [
    labelled(podsData(pods, revisions, nameOf, chartWords), String),
    ...(traffic
      ? [
          labelled(trafficData(traffic.points, traffic.revisions, nameOf, chartWords), (name) =>
            t('requests', { name }),
          ),
        ]
      : []),
  ];
}
