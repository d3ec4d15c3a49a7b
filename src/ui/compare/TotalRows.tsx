import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Measure, moreIsBetter } from '../../experiments/figures';
import { chartMessages } from '../../locales/en/charts';
import { compareMessages } from '../../locales/en/compare';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import type { WorkloadSummary } from '../../scenario/overview';
import { type Entrant, letterOf } from '../../state/lineup';
import { formatMeasure } from '../experiments/words';
import { focusedWorkload } from '../focusedWorkload';
import styles from './Summary.module.css';

interface Total {
  id: Measure | 'mixed';
  of: (workload: WorkloadSummary) => number | undefined;
}

const TOTALS: readonly Total[] = [
  { id: 'seconds', of: ({ outcome, totals }) => (outcome === 'complete' ? totals.seconds : undefined) },
  { id: 'minAvailable', of: ({ totals }) => totals.minAvailable },
  { id: 'maxPods', of: ({ totals }) => totals.maxPods },
  { id: 'failedRequests', of: ({ totals }) => totals.requests.failed },
  { id: 'mixed', of: ({ totals }) => totals.mixedSeconds },
  { id: 'extraCpuSeconds', of: ({ totals }) => totals.extraCpuSeconds },
  { id: 'badVersionRequests', of: ({ totals }) => totals.badVersionRequests },
];

/** A run that is refused has no totals: those of its last good run would be taken for its own. */
function workloadOf({ overview, problems }: Entrant): WorkloadSummary | undefined {
  return problems.length > 0 ? undefined : focusedWorkload(overview);
}

/** Rounded as it is shown, so that a difference is that of the figures beside it. */
const shown = (amount: number): number => Math.round(amount * 10) / 10;

/** Each total, and how far it is from that of the first run. */
export function TotalRows({ entrants, first }: { entrants: readonly Entrant[]; first: Entrant }): ReactNode {
  const t = useMessages(compareMessages);
  const words = useMessages(experimentMessages);
  const chartWords = useMessages(chartMessages);
  const hideFuture = useStore(first.player.store, (state) => state.hideFuture);
  const hidden = useStore(first.player.playback.store, ({ atMs, track }) => hideFuture && atMs < track.endMs);
  const workloads = entrants.map(workloadOf);
  const [base] = workloads;

  function cell({ id, of }: Total, workload: WorkloadSummary | undefined, index: number): ReactNode {
    if (hidden) return chartWords('hidden');
    if (!workload) return entrants[index]?.problems.length ? words('outcome.refused') : undefined;
    const [amount, baseAmount] = [of(workload), base && of(base)];
    if (amount === undefined) return words(`outcome.${workload.outcome}`);
    const measure = id === 'mixed' ? 'seconds' : id;
    const change = shown(shown(amount) - shown(baseAmount ?? amount));
    const verdict = change > 0 === moreIsBetter(measure) ? 'better' : 'worse';
    return (
      <>
        {formatMeasure(measure, amount)}{' '}
        {change !== 0 && (
          <span className={styles.change} data-verdict={verdict}>
            {change > 0 ? '+' : '−'}
            {formatMeasure(measure, Math.abs(change))}
            <span className="visually-hidden" data-no-export>
              , {t(verdict, { letter: letterOf(0) })}
            </span>
          </span>
        )}
      </>
    );
  }

  const shipsBad = !hidden && workloads.some((workload) => workload?.totals.badVersionRequests);
  return (
    <tbody>
      {TOTALS.filter(({ id }) => id !== 'badVersionRequests' || shipsBad).map((total) => (
        <tr key={total.id}>
          <th scope="row">{total.id === 'mixed' ? t('mixed') : words(`measure.${total.id}`)}</th>
          {workloads.map((workload, index) => (
            <td key={index}>{cell(total, workload, index)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}
