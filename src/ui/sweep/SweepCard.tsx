import { Download, Table2 } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Result, Subject } from '../../experiments/figures';
import { PRINTED_MEASURES } from '../../experiments/sweep/rows';
import { measureOf } from '../../experiments/sweep/spread';
import type { Sweep } from '../../experiments/sweep/sweep';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { toCsv } from '../../share/csv';
import { useResults, useRunning } from '../experiments/useResults';
import { RunDialog, type Watched } from '../experiments/RunDialog';
import { RunProgress } from '../experiments/RunProgress';
import bench from '../experiments/Workbench.module.css';
import { describeChanges, describeRefusal, formatMeasure } from '../experiments/words';
import { download } from '../export/download';
import { Button } from '../widgets/Button';
import { toast } from '../widgets/toast';
import { gridOf, rowsOf, titleOf } from './grid';
import styles from './Sweep.module.css';
import { SweepPicture } from './SweepPicture';
import { SweepTable } from './SweepTable';

/** Runs a sweep, and shows it as it fills in. */
export function SweepCard({ sweep, onOpenInPlay }: { sweep: Sweep; onOpenInPlay?: (run: Subject) => void }): ReactNode {
  const t = useMessages(sweepMessages);
  const words = useMessages(experimentMessages);
  const { scenario, focus, vary, seeds, measure } = sweep;
  const grid = useMemo(() => gridOf({ scenario, vary, seeds }), [scenario, vary, seeds]);
  const runs = useMemo(() => grid.flatMap((cell) => cell.runs), [grid]);
  const { results, resultOf } = useResults(sweep);
  useRunning(results, runs, runs);
  const [watched, setWatched] = useState<Watched>();
  const [pointed, setPointed] = useState(-1);
  const [tableOpen, setTableOpen] = useState(false);

  const pick = useCallback(
    (index: number) => {
      const { changes = {} } = grid[index] ?? {};
      const result = results.store.getState().resultOf(changes);
      if (result?.outcome === 'refused') toast({ text: describeRefusal(result.problems) });
      else setWatched({ scenario, focus, changes, title: describeChanges(changes) });
    },
    [grid, results, scenario, focus],
  );

  function figuresOf(result: Result): string {
    if (result.outcome === 'refused') return describeRefusal(result.problems);
    const figures = PRINTED_MEASURES.map(
      (id) => `${words(`measure.${id}`)} ${formatMeasure(id, measureOf(result, id))}`,
    );
    return [...(result.outcome === 'complete' ? [] : [words(`outcome.${result.outcome}`)]), ...figures].join(' · ');
  }
  const cell = grid[pointed];
  const result = cell && resultOf(cell.changes);
  return (
    <section aria-label={titleOf(sweep)} className={bench.card}>
      <header className={bench.heading}>
        <div>
          <h3>{titleOf(sweep)}</h3>
          <p className={bench.hint}>{words(`about.${measure}`)}</p>
        </div>
        <div className={bench.actions}>
          <RunProgress results={results} cells={runs} />
          <Button size="small" icon={Table2} onClick={() => setTableOpen(true)}>
            {t('showTable')}
          </Button>
          <Button size="small" icon={Download} onClick={() => download('sweep.csv', toCsv(rowsOf(sweep, resultOf)))}>
            {t('saveCsv')}
          </Button>
        </div>
      </header>
      <SweepPicture sweep={sweep} grid={grid} onPick={pick} onPoint={setPointed} />
      <p className={styles.readout}>
        <strong>{t('pick')}</strong>
        {cell && result && t('cell', { settings: describeChanges(cell.changes), result: figuresOf(result) })}
      </p>
      {tableOpen && <SweepTable sweep={sweep} runs={runs} resultOf={resultOf} onClose={() => setTableOpen(false)} />}
      {watched && <RunDialog watched={watched} onClose={() => setWatched(undefined)} onOpenInPlay={onOpenInPlay} />}
    </section>
  );
}
