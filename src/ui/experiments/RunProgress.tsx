import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Changes } from '../../experiments/figures';
import { commonMessages } from '../../locales/en/common';
import { experimentMessages } from '../../locales/en/experiments';
import { useMessages } from '../../locales/useMessages';
import type { WhatIfResults } from '../../state/whatIfResults';
import { Button } from '../widgets/Button';
import styles from './Workbench.module.css';

/** How many of the runs are in, with Cancel and Continue. A screen reader is told only how it ended. */
export function RunProgress({ results, cells }: { results: WhatIfResults; cells: readonly Changes[] }): ReactNode {
  const t = useMessages(experimentMessages);
  const common = useMessages(commonMessages);
  const { resultOf, halted } = useStore(results.store);
  const counts = { done: cells.filter(resultOf).length, total: cells.length };
  const finished = counts.done === counts.total;
  const ending = finished ? 'finished' : halted && (halted === 'failed' ? 'workerFailed' : 'stopped');
  return (
    <div className={styles.progress} data-no-export>
      {!ending && <span>{t('running', counts)}</span>}
      {!ending && <progress aria-label={t('progress')} value={counts.done} max={counts.total} />}
      <span role="status">{ending && t(ending, counts)}</span>
      {!finished && (
        <Button size="small" onClick={() => (halted ? results.resume() : results.cancel())}>
          {halted ? t('resume') : common('cancel')}
        </Button>
      )}
    </div>
  );
}
