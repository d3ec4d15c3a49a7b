import { type ReactNode, useMemo } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { AutoscalerPoint, FocusOverview } from '../../../scenario/overview';
import { Chart } from '../../charts/Chart';
import { chartData } from '../../charts/series';
import { useKnownPoints } from '../../charts/useKnownPoints';
import type { TimeAxis } from '../../timeline/timeAxis';

export function BudgetChart({
  budget: { name, points: all },
  axis,
}: {
  budget: FocusOverview['budgets'][number];
  axis: TimeAxis;
}): ReactNode {
  const t = useMessages(pictureMessages);
  const points = useKnownPoints(all);
  const data = useMemo(
    () => ({
      timesMs: points.map(({ atMs }) => atMs),
      series: [
        {
          key: 'allowed',
          label: t('allowed'),
          colour: 'var(--good)',
          look: 'tinted' as const,
          values: points.map(({ allowed }) => allowed),
        },
      ],
    }),
    [points, t],
  );
  return <Chart title={t('budgetChart', { name })} data={data} axis={axis} weight={1} />;
}

/** The replicas' line peaks this far up the load's scale, so that it stays clear of the edge. */
const REPLICAS_HEIGHT = 0.75;

/** The load with the replicas that follow it, and the measure that ties the two together. */
export function AutoscalerCharts({
  points: all,
  axis,
}: {
  points: readonly AutoscalerPoint[];
  axis: TimeAxis;
}): ReactNode {
  const t = useMessages(pictureMessages);
  const points = useKnownPoints(all);
  const [load, cpu] = useMemo(() => {
    const values = (field: keyof AutoscalerPoint): (number | undefined)[] => points.map((point) => point[field]);
    const peak = (field: 'requestsPerSecond' | 'replicas'): number =>
      Math.max(1, ...points.map((point) => point[field]));
    const scale = (REPLICAS_HEIGHT * peak('requestsPerSecond')) / peak('replicas');
    return [
      chartData(points, [
        {
          key: 'load',
          label: t('load'),
          colour: 'var(--revision-2)',
          look: 'tinted',
          values: values('requestsPerSecond'),
        },
        {
          key: 'replicas',
          label: t('replicas'),
          colour: 'var(--text)',
          look: 'line',
          scale,
          values: values('replicas'),
        },
      ]),
      chartData(points, [
        { key: 'cpu', label: t('cpuUsed'), colour: 'var(--revision-3)', look: 'tinted', values: values('utilization') },
        { key: 'target', label: t('target'), colour: 'var(--text)', look: 'line', values: values('target') },
      ]),
    ];
  }, [points, t]);
  return (
    <>
      <Chart title={t('loadChart')} data={load} axis={axis} weight={3} />
      {cpu.series.length > 0 && <Chart title={t('cpuChart')} data={cpu} axis={axis} weight={1.5} />}
    </>
  );
}
