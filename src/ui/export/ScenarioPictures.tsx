import { type ReactNode, useCallback, useState } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import type { EngineClient } from '../../state/engineClient';
import { Player } from '../../state/player';
import { PlayerContext, usePlayer } from '../../state/playerContext';
import { Charts } from '../charts/Charts';
import { Axis } from '../embed/Axis';
import { ScenarioParts } from '../embed/ScenarioParts';
import { showScenario } from '../embed/showScenario';
import { useScenarioTitle } from '../header/useScenarioTitle';
import { Clock } from '../timeline/Clock';
import { StepMarkers } from '../timeline/StepMarkers';
import { Chips } from '../widgets/Chips';
import { PictureExports } from './PictureExports';
import styles from './Pictures.module.css';
import { chartsCsv, chartsOf } from './seriesCsv';
import type { Scene } from './studio';

const PARTS = ['lanes', 'why', 'totals', 'charts'] as const;
type Part = (typeof PARTS)[number];

export function ScenarioPictures({ atMs }: { atMs: number }): ReactNode {
  const t = useMessages(shareMessages);
  const source = usePlayer();
  const title = useScenarioTitle();
  const [parts, setParts] = useState<Part[]>([...PARTS]);
  const scene = useCallback(
    async (engine: EngineClient): Promise<Scene> => {
      const { scenario, focus, picture, hideFuture } = source.state;
      const player = new Player(engine);
      await showScenario(player, scenario, { atMs, focus, picture, hideFuture, paused: true });
      const element = (
        <PlayerContext value={player}>
          <Picture title={title} parts={parts} />
        </PlayerContext>
      );
      return { element, players: [player] };
    },
    [source, atMs, title, parts],
  );
  return (
    <PictureExports moves name={title} scene={scene} csv={() => chartsCsv(chartsOf(source.state.overview?.focus))}>
      <Chips
        label={t('parts')}
        ids={PARTS}
        chosen={parts}
        nameOf={(id) => t(`part.${id}`)}
        onChange={(chosen) => chosen.length > 0 && setParts(chosen)}
      />
    </PictureExports>
  );
}

/** The charts are not left to ScenarioParts, which would fetch them only after the picture has been taken. */
function Picture({ title, parts }: { title: string; parts: Part[] }): ReactNode {
  return (
    <>
      <ScenarioParts options={{ parts: parts.filter((part) => part !== 'charts'), sliders: [], buttons: [] }} />
      {parts.includes('charts') && (
        <div className={styles.charts}>
          <Charts totals={false} />
          <Axis Markers={StepMarkers} />
        </div>
      )}
      <div className={styles.caption}>
        <span>{title}</span>
        <Clock />
      </div>
    </>
  );
}
