import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { compareMessages } from '../../locales/en/compare';
import { useMessages } from '../../locales/useMessages';
import type { Lineup } from '../../state/lineup';
import { PlayerContext, usePlayer } from '../../state/playerContext';
import { comparisonOf } from '../../state/savedComparison';
import { Shortcuts } from '../actions/Shortcuts';
import { type Shareable, useShareable } from '../share/shareStore';
import { lazyPart } from '../widgets/lazyPart';
import { Board, PlayBar } from './Board';
import { ChangePanel } from './ChangePanel';
import styles from './Compare.module.css';
import { CompareTools, RunTools } from './CompareTools';
import { Welcome } from './Welcome';

const ComparePictures = lazyPart(async () => (await import('./ComparePictures')).ComparePictures);

export function CompareView(): ReactNode {
  const saved = comparisonOf(usePlayer());
  const { lineup } = saved;
  const isEmpty = useStore(lineup.store, ({ entrants }) => entrants.length === 0);
  const [restored, setRestored] = useState(false);
  useEffect(() => {
    void saved.restored.then(() => setRestored(true));
    saved.lineup.playback.set({ resting: false });
    return () => saved.lineup.playback.set({ resting: true });
  }, [saved]);
  return isEmpty ? restored && <Welcome /> : <Comparing lineup={lineup} />;
}

function Comparing({ lineup }: { lineup: Lineup }): ReactNode {
  const t = useMessages(compareMessages);
  const { title, entrants, editing } = useStore(lineup.store);
  const offer = useCallback((): Shareable => {
    const { atMs, playing, ended, speed } = lineup.playback.store.getState();
    const view = playing || ended ? { speed } : { speed, atMs: Math.floor(atMs), paused: true };
    const document = lineup.comparison;
    const pictures = <ComparePictures comparison={document} atMs={atMs} />;
    return { kind: 'comparison', document, view, pictures };
  }, [lineup]);
  useShareable(offer);
  return (
    <div className={styles.view} data-editing={editing !== undefined}>
      <main className={styles.main}>
        <header className={styles.top}>
          <h2>{title || t('untitled')}</h2>
          <CompareTools />
        </header>
        <div className={styles.scroller}>
          <Board lineup={lineup} Tools={RunTools} />
        </div>
        <PlayBar lineup={lineup} />
      </main>
      {editing && <ChangePanel lineup={lineup} player={editing} />}
      <PlayerContext value={editing ?? entrants[0]?.player}>
        <Shortcuts />
      </PlayerContext>
    </div>
  );
}
