import { type ReactNode, useCallback, useMemo } from 'react';
import type { Sweep } from '../../experiments/sweep/sweep';
import { useResults } from '../experiments/useResults';
import { RunProgress } from '../experiments/RunProgress';
import bench from '../experiments/Workbench.module.css';
import { PictureExports } from '../export/PictureExports';
import { gridOf, rowsOf } from './grid';
import { SweepPicture } from './SweepPicture';

const ignore = (): void => undefined;

/** The view behind the dialog goes on with the sweep, and the picture waits until that is whole. */
export function SweepPictures({ sweep }: { sweep: Sweep }): ReactNode {
  const { results, resultOf } = useResults(sweep);
  const grid = useMemo(() => gridOf(sweep), [sweep]);
  const scene = useCallback(async () => {
    const element = (
      <div className={bench.card}>
        <h3>{sweep.title}</h3>
        <SweepPicture sweep={sweep} grid={grid} onPick={ignore} onPoint={ignore} />
      </div>
    );
    return { element };
  }, [sweep, grid]);
  const runs = grid.flatMap((cell) => cell.runs);
  if (!runs.every(resultOf)) return <RunProgress results={results} cells={runs} />;
  return <PictureExports name={sweep.title} scene={scene} csv={() => rowsOf(sweep, resultOf)} />;
}
