import { Check, CirclePause, type LucideIcon, RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { rollsOut, runsJobs } from '../../kube/workloadKinds';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import type { WorkloadStatus } from '../../scenario/frame';
import { usePlayerState } from '../../state/playerContext';
import { Hint } from '../widgets/Hint';
import { resourceName, shownState } from './kinds';
import { countAll } from './podCounts';
import styles from './Status.module.css';

const ICONS: Record<WorkloadStatus['state'], LucideIcon> = {
  complete: Check,
  progressing: RefreshCw,
  waiting: CirclePause,
  stalled: TriangleAlert,
  failed: TriangleAlert,
};

export function StateBadge({ workload, updated = false }: { workload: WorkloadStatus; updated?: boolean }): ReactNode {
  const t = useMessages(stageMessages);
  const { kind, paused } = workload;
  const state = shownState(workload);
  const Icon = ICONS[state];
  function word(): string {
    if (paused && state === 'waiting') return t(runsJobs(kind) ? 'state.suspended' : 'state.paused');
    if (state === 'complete' && kind === 'CronJob') return t('state.scheduled');
    if (state === 'progressing' && updated) return t('state.rolling');
    return t(state === 'complete' && !updated && kind !== 'Job' ? 'state.running' : `state.${state}`);
  }
  return (
    <span className={styles.badge} data-state={state}>
      <Icon aria-hidden />
      {word()}
    </span>
  );
}

/** How the workload is doing, and its row of `kubectl get` with each column explained. */
export function Status({ workload }: { workload: WorkloadStatus }): ReactNode {
  const t = useMessages(stageMessages);
  const { kind, state, desired, ready, upToDate, available } = workload;
  const updated = usePlayerState(({ frame }) => rollsOut(kind) && (frame?.lanes.length ?? 0) > 1);
  const oldPods = usePlayerState(({ frame }) =>
    frame?.lanes.some((lane) => !lane.current && countAll(lane.counts) > 0),
  );
  const active = usePlayerState(({ frame }) => frame?.lanes.filter((lane) => lane.result === 'running').length) ?? 0;
  const values = { desired, ready, upToDate, available, availableUpToDate: workload.availableUpToDate, active };
  const rolling = updated && state !== 'complete' && (oldPods || upToDate < desired || available === 0);

  function headline(): string {
    if (runsJobs(kind)) return t(kind === 'Job' ? 'headline.job' : 'headline.cronJob', values);
    return t(rolling ? 'headline.rolling' : 'headline.steady', values);
  }
  const column = (name: string, value: string | number, hint: string): ReactNode => (
    <Hint hint={hint}>
      <span className={styles.column}>{name}</span> <strong>{value}</strong>
    </Hint>
  );

  return (
    <div className={styles.status}>
      <h2 className={styles.headline}>
        <StateBadge workload={workload} updated={state === 'complete' ? updated : rolling} />
        {headline()}
      </h2>
      <div className={styles.row}>
        <span className={styles.name} title={resourceName(workload)}>
          {resourceName(workload)}
        </span>
        {kind === 'Job' && column('COMPLETIONS', `${available}/${desired}`, t('explain.completions', values))}
        {workload.schedule && column('SCHEDULE', workload.schedule, t('explain.schedule'))}
        {workload.schedule && column('ACTIVE', active, t('explain.active'))}
        {!runsJobs(kind) && column('READY', `${ready}/${desired}`, t('explain.ready', values))}
        {rollsOut(kind) && column('UP-TO-DATE', upToDate, t('explain.upToDate', values))}
        {rollsOut(kind) && column('AVAILABLE', available, t('explain.available', values))}
      </div>
    </div>
  );
}
