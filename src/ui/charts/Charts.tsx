import { type ReactNode, useMemo } from 'react';
import { rollsOut } from '../../kube/workloadKinds';
import { chartMessages } from '../../locales/en/charts';
import { useMessages } from '../../locales/useMessages';
import type { FocusOverview, Overview, Revision } from '../../scenario/overview';
import { usePlayerState } from '../../state/playerContext';
import { focusedWorkload } from '../focusedWorkload';
import { focusedKind, sharesService } from '../pictures/choice';
import { shortImage } from '../stage/kinds';
import { useTimeAxis } from '../timeline/useTimeAxis';
import { lazyPart } from '../widgets/lazyPart';
import { Chart } from './Chart';
import styles from './Charts.module.css';
import { podsData, trafficData } from './series';
import { Totals } from './Totals';
import { useKnownPoints } from './useKnownPoints';

const JobChart = lazyPart(async () => (await import('../pictures/charts/JobChart')).JobChart);
const BudgetChart = lazyPart(async () => (await import('../pictures/charts/PolicyCharts')).BudgetChart);
const AutoscalerCharts = lazyPart(async () => (await import('../pictures/charts/PolicyCharts')).AutoscalerCharts);

/** The totals, and a chart for each thing that the run has to show along the time axis. */
export function Charts({ totals = true }: { totals?: boolean }): ReactNode {
  const t = useMessages(chartMessages);
  const overview = usePlayerState((state) => state.overview);
  const workload = focusedWorkload(overview);
  if (!overview?.focus || !workload) return <p className={styles.nothing}>{t('nothing')}</p>;
  return (
    <section aria-label={t('charts')} className={styles.charts}>
      {totals && <Totals workload={workload} />}
      <FocusCharts focus={overview.focus} overview={overview} />
    </section>
  );
}

function FocusCharts({ focus, overview }: { focus: FocusOverview; overview: Overview }): ReactNode {
  const { workloads } = overview;
  const t = useMessages(chartMessages);
  const shared = sharesService(overview);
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
      const image = shortImage(revision.image);
      const shared = all.some(
        (other) => other.id !== revision.id && other.workload === revision.workload && other.image === revision.image,
      );
      const name = shared ? t('revision', { revision: revision.revision }) : image;
      return several ? `${owner?.name} · ${name}` : name;
    };
  }, [focus, workloads, t]);
  const podsAside = shared || focus.autoscaler !== undefined;
  const pods = useMemo(() => {
    const data = podsData(podPoints, focus.revisions, nameOf, t);
    // A low chart has no room for the floor and ceiling, and the gauge shows them all the same.
    return podsAside ? { ...data, series: data.series.filter(({ look }) => look !== 'line') } : data;
  }, [podPoints, focus, nameOf, t, podsAside]);
  const traffic = useMemo(
    () => focus.traffic && trafficData(trafficPoints, focus.traffic.revisions, nameOf, t),
    [trafficPoints, focus, nameOf, t],
  );

  if (focus.jobs) {
    const skippedMs = focusedKind(overview) === 'CronJob' ? focus.skippedMs : undefined;
    return <JobChart jobs={focus.jobs} skippedMs={skippedMs} axis={axis} />;
  }
  // Where other charts need the room, this one is shown only if requests fare differently.
  const crowded = focus.autoscaler !== undefined || focus.budgets.length > 0;
  const requests = traffic && (!crowded || traffic.series.length > 1) && (
    <Chart title={t('requests')} data={traffic} axis={axis} weight={shared ? 3 : 1} />
  );
  // With no ceiling over them, steady Pods would fill the chart as one slab.
  const headroom = rollsOut(focusedKind(overview)) ? 0 : 1;
  const name = focusedWorkload(overview)?.name;
  return (
    <>
      {shared && requests}
      {focus.autoscaler && <AutoscalerCharts points={focus.autoscaler.points} axis={axis} />}
      <Chart
        title={workloads.length > 1 ? t('podsOf', { name }) : t('pods')}
        data={pods}
        axis={axis}
        weight={podsAside ? 1.5 : 3}
        headroom={headroom}
      />
      {focus.budgets.map((budget) => (
        <BudgetChart key={budget.name} budget={budget} axis={axis} />
      ))}
      {!shared && requests}
    </>
  );
}
