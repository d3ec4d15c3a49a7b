import { type ReactNode, useCallback } from 'react';
import type { Comparison } from '../../experiments/compare/comparison';
import { compareMessages } from '../../locales/en/compare';
import { useMessages } from '../../locales/useMessages';
import type { EngineClient } from '../../state/engineClient';
import { Lineup, letterOf } from '../../state/lineup';
import { PlayerContext, usePlayer } from '../../state/playerContext';
import { comparisonOf } from '../../state/savedComparison';
import { PictureExports } from '../export/PictureExports';
import pictureStyles from '../export/Pictures.module.css';
import { chartsCsv, chartsOf } from '../export/seriesCsv';
import type { Scene } from '../export/studio';
import { Clock } from '../timeline/Clock';
import { Board } from './Board';
import styles from './Compare.module.css';

export function ComparePictures({ comparison, atMs }: { comparison: Comparison; atMs: number }): ReactNode {
  const t = useMessages(compareMessages);
  const shown = comparisonOf(usePlayer()).lineup;
  const scene = useCallback(
    async (engine: EngineClient): Promise<Scene> => {
      const lineup = new Lineup(engine);
      await lineup.show(comparison, { atMs, paused: true });
      const players = lineup.entrants.map(({ player }) => player);
      const element = (
        <PlayerContext value={players[0]}>
          <div className={styles.embedded}>
            <Board lineup={lineup} />
          </div>
          <div className={pictureStyles.caption}>
            <span>{comparison.title}</span>
            <Clock />
          </div>
        </PlayerContext>
      );
      return { element, players };
    },
    [comparison, atMs],
  );
  const charts = (): ReturnType<typeof chartsOf> =>
    shown.entrants.flatMap(({ overview }, index) => chartsOf(overview?.focus, `${letterOf(index)}: `));
  return (
    <PictureExports moves name={comparison.title || t('untitled')} scene={scene} csv={() => chartsCsv(charts())} />
  );
}
