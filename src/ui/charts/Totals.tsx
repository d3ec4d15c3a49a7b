import type { ReactNode } from 'react';
import { rollsOut, runsJobs } from '../../kube/workloadKinds';
import { chartMessages } from '../../locales/en/charts';
import { formatDuration, formatNumber } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { WorkloadSummary } from '../../scenario/overview';
import { usePlayback, usePlayerState } from '../../state/playerContext';
import { sharesService } from '../pictures/choice';
import styles from './Charts.module.css';

/** How the whole rollout goes. With the future hidden, the figures wait until the playhead has reached the end. */
export function Totals({ workload: { kind, initial, outcome, totals } }: { workload: WorkloadSummary }): ReactNode {
  const t = useMessages(chartMessages);
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const versions = usePlayerState(({ overview }) =>
    Math.max(overview?.focus?.revisions.length ?? 0, overview?.focus?.traffic?.revisions.length ?? 0),
  );
  const shared = usePlayerState(({ overview }) => overview !== undefined && sharesService(overview));
  const failedAttempts = usePlayerState(
    ({ overview }) =>
      overview?.focus?.jobs?.[0]?.attempts.filter(({ result }) => result === 'failed' || result === 'deleted').length ??
      0,
  );
  const hidden = usePlayback(({ atMs, track }) => hideFuture && atMs < track.endMs);
  const { seconds, minAvailable, desiredAtMin: desired, maxPods, requests, mixedSeconds, deadlineMissedAtMs } = totals;

  function durationLabel(): string {
    if (!rollsOut(kind)) return t(kind === 'CronJob' ? 'takesFirstJob' : 'takesOther');
    return t(deadlineMissedAtMs === undefined || hidden ? 'takes' : 'takesLate');
  }
  const total = (label: string, value: string, tone?: 'good' | 'bad' | false): ReactNode => (
    <div data-tone={!hidden && tone}>
      <dt>{label}</dt>
      <dd>{hidden ? t('hidden') : value}</dd>
    </div>
  );
  const duration = formatDuration(seconds * 1000);
  const failed = Math.round(requests.failed);
  return (
    <dl className={styles.totals}>
      {outcome !== 'complete' && !hidden
        ? total(
            seconds < 1 ? t('atOnce') : t('after', { duration }),
            t(`ends.${outcome}`),
            outcome !== 'waiting' && 'bad',
          )
        : (seconds > 0 || (versions > 1 && !shared)) && total(durationLabel(), duration)}
      {!runsJobs(kind) &&
        !shared &&
        (initial || versions > 1) &&
        total(
          t('fewestAvailable'),
          t('share', { part: minAvailable, whole: desired }),
          minAvailable === 0 && desired > 0 && 'bad',
        )}
      {!shared && total(t(runsJobs(kind) ? 'mostJobPods' : 'mostPods'), formatNumber(maxPods))}
      {kind === 'Job' && total(t('failedAttempts'), formatNumber(failedAttempts))}
      {requests.total > 0 &&
        total(
          t('requestsFailed'),
          t('share', { part: failed, whole: Math.round(requests.total) }),
          failed > 0 ? 'bad' : 'good',
        )}
      {rollsOut(kind) &&
        versions > 1 &&
        total(t(requests.total > 0 ? 'mixed' : 'mixedUnserved'), formatDuration(mixedSeconds * 1000))}
    </dl>
  );
}
