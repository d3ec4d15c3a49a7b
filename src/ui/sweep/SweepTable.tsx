import type { ReactNode } from 'react';
import { type Changes, MEASURES, type Result } from '../../experiments/figures';
import { measureOf } from '../../experiments/sweep/spread';
import type { Sweep } from '../../experiments/sweep/sweep';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { formatSetting, settingLabel } from '../controls/display';
import { describeRefusal, formatMeasure } from '../experiments/words';
import { Dialog } from '../widgets/Dialog';
import styles from '../widgets/table.module.css';
import { columnsOf } from './grid';

interface SweepTableProps {
  sweep: Sweep;
  runs: readonly Changes[];
  resultOf: (changes: Changes) => Result | undefined;
  onClose: () => void;
}

export function SweepTable({ sweep, runs, resultOf, onClose }: SweepTableProps): ReactNode {
  const t = useMessages(sweepMessages);
  const words = useMessages(experimentMessages);
  const settings = columnsOf(sweep);
  const headings = [...settings.map(settingLabel), words('outcome'), ...MEASURES.map((id) => words(`measure.${id}`))];
  return (
    <Dialog wide title={t('tableTitle')} onClose={onClose}>
      <div role="region" aria-label={t('tableTitle')} tabIndex={0} className={styles.scroller}>
        <table className={styles.figures}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map((run, index) => {
              const result = resultOf(run);
              const values: Changes = { seed: sweep.scenario.seed, ...run };
              return (
                <tr key={index}>
                  {settings.map((id) => (
                    <th key={id} scope="row">
                      {formatSetting(id, values[id] ?? null)}
                    </th>
                  ))}
                  <td>{result ? words(`outcome.${result.outcome}`) : t('pending')}</td>
                  {result?.outcome === 'refused' ? (
                    <td colSpan={MEASURES.length}>{describeRefusal(result.problems)}</td>
                  ) : (
                    MEASURES.map((id) => <td key={id}>{result && formatMeasure(id, measureOf(result, id))}</td>)
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
