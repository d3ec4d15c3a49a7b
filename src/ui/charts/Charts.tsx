import { type ReactNode, useMemo } from 'react';
import { chartMessages } from '../../locales/en/charts';
import { useMessages } from '../../locales/useMessages';
import type { FocusOverview, Revision, WorkloadSummary } from '../../scenario/view';
import { usePlayback, usePlayerState } from '../../state/playerContext';
import { rollsOut } from '../stage/kinds';
import { useTimeAxis } from '../timeline/useTimeAxis';
import { Chart } from './Chart';
import styles from './Charts.module.css';
import { podsData, trafficData } from './series';
import { Totals } from './Totals';

/** The totals, and a chart for each thing that the run has to show along the time axis. */
export function Charts(): ReactNode {
  const t = useMessages(chartMessages);
  const overview = usePlayerState((state) => state.overview);
  const workload = overview?.workloads.find(({ id }) => id === overview.focus?.id);
  if (!overview?.focus || !workload) return <p className={styles.nothing}>{t('nothing')}</p>;
  return (
    <section aria-label={t('charts')} className={styles.charts}>
      <Totals workload={workload} />
      <FocusCharts focus={overview.focus} workloads={overview.workloads} />
    </section>
  );
}

/** The points that may be shown: with the future hidden, neither the scale nor the legend may give it away. */
export function useKnownPoints<Point extends { atMs: number }>(points: readonly Point[] | undefined): readonly Point[] {
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const count = usePlayback(({ atMs }) =>
    hideFuture ? points?.findLastIndex((point) => point.atMs <= atMs) : undefined,
  );
  return useMemo(() => points?.slice(0, count === undefined ? undefined : count + 1) ?? [], [points, count]);
}

function FocusCharts({ focus, workloads }: { focus: FocusOverview; workloads: WorkloadSummary[] }): ReactNode {
  const t = useMessages(chartMessages);
  const axis = useTimeAxis();
  const podPoints = useKnownPoints(focus.pods);
  const trafficPoints = useKnownPoints(focus.traffic?.points);

  const nameOf = useMemo(() => {
    const all = [...focus.revisions, ...(focus.traffic?.revisions ?? [])];
    const several = all.some(({ workload }) => workload !== focus.id);
    return (revision: Revision): string => {
      const owner = workloads.find(({ id }) => id === revision.workload);
      if (!rollsOut(owner?.kind)) return revision.name;
      // An undo renumbers a revision, so its image is the steadier name wherever that is its own.
      const image = revision.image.slice(revision.image.lastIndexOf('/') + 1);
      const shared = all.some(
        (other) => other.id !== revision.id && other.workload === revision.workload && other.image === revision.image,
      );
      const name = shared ? t('revision', { revision: revision.revision }) : image;
      return several ? `${owner?.name} · ${name}` : name;
    };
  }, [focus, workloads, t]);
  const pods = useMemo(() => podsData(podPoints, focus.revisions, nameOf, t), [podPoints, focus, nameOf, t]);
  const traffic = useMemo(
    () => focus.traffic && trafficData(trafficPoints, focus.traffic.revisions, nameOf, t),
    [trafficPoints, focus, nameOf, t],
  );

  return (
    <>
      <Chart title={t('pods')} data={pods} axis={axis} weight={3} />
      {traffic && <Chart title={t('requests')} data={traffic} axis={axis} weight={1} />}
    </>
  );
}
