import { createContext, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { FramePart } from '../scenario/frame';
import type { Moment } from '../worker/engineApi';
import type { Engine } from './engineClient';
import type { PlaybackState } from './playback';
import type { Player } from './player';
import type { PlayerState } from './playerState';

/** Every part of the screen shows the player that it is mounted under. */
export const PlayerContext = createContext<Player | undefined>(undefined);

export function usePlayer(): Player {
  const player = use(PlayerContext);
  if (!player) throw new Error('This component must be inside a PlayerContext');
  return player;
}

export function usePlayerState<T>(select: (state: PlayerState) => T): T {
  return useStore(usePlayer().store, select);
}

export function usePlayback<T>(select: (state: PlaybackState) => T): T {
  return useStore(usePlayer().playback.store, select);
}

/** Has the worker put a costly part into each frame while the component is mounted. */
export function useFramePart(part: FramePart): void {
  const player = usePlayer();
  useEffect(() => player.frames.include(part), [player, part]);
}

const ASK_EVERY_MS = 200;

/** An answer about the playhead's moment that follows playback a few times a second. `question` must be memoised. */
export function useAnswer<T>(question: (engine: Engine, moment: Moment) => Promise<T>): T | undefined {
  const player = usePlayer();
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let mounted = true;
    let asking = false;
    let stale = false;
    let lastJson: string | undefined = '';
    const refresh = async (): Promise<void> => {
      stale = true;
      if (asking) return;
      asking = true;
      while (stale && mounted) {
        stale = false;
        const next = await player.ask(question);
        const json = JSON.stringify(next);
        if (mounted && json !== lastJson) setAnswer(next);
        lastJson = json;
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      }
      asking = false;
    };
    void refresh();
    const unsubscribe = player.store.subscribe((now, before) => {
      if (now.frame !== before.frame) void refresh();
    });
    return () => {
      mounted = false;
      unsubscribe();
    };
  }, [player, question]);
  return answer;
}
