import { Redo2, Repeat, RotateCcw, SkipBack, SkipForward, Undo2 } from 'lucide-react';
import { SPEEDS } from '../../state/playback';
import type { Player } from '../../state/player';
import type { Action } from './action';

function shiftSpeed({ playback }: Player, by: 1 | -1): void {
  const { speed } = playback.store.getState();
  playback.set({ speed: SPEEDS[SPEEDS.findIndex((step) => step === speed) + by] ?? speed });
}

function nudge({ playback }: Player, byMs: number): void {
  const { atMs, track } = playback.store.getState();
  playback.seek(Math.min(atMs + byMs, Math.max(atMs, track.endMs)));
}

/** What can be done to any player, wherever it is mounted. */
export const PLAYER_ACTIONS = {
  togglePlay: { label: 'togglePlay', keys: [' ', 'K'], run: ({ playback }) => playback.toggle() },
  previousDecision: {
    label: 'previousDecision',
    icon: SkipBack,
    keys: ['ArrowLeft', ','],
    run: ({ playback }) => playback.stepDecision(-1),
  },
  nextDecision: {
    label: 'nextDecision',
    icon: SkipForward,
    keys: ['ArrowRight', '.'],
    run: ({ playback }) => playback.stepDecision(1),
  },
  back: { label: 'back', keys: ['Shift+ArrowLeft'], run: (player) => nudge(player, -1000) },
  forward: { label: 'forward', keys: ['Shift+ArrowRight'], run: (player) => nudge(player, 1000) },
  toStart: { label: 'toStart', keys: ['0'], run: ({ playback }) => playback.seek(0) },
  toEnd: {
    label: 'toEnd',
    keys: ['9'],
    enabled: (state) => !state.hideFuture,
    run: ({ playback }) => playback.seek(playback.store.getState().track.endMs),
  },
  slower: { label: 'slower', keys: ['['], run: (player) => shiftSpeed(player, -1) },
  faster: { label: 'faster', keys: [']'], run: (player) => shiftSpeed(player, 1) },
  toggleLoop: {
    label: 'toggleLoop',
    icon: Repeat,
    keys: ['L'],
    run: ({ playback }) => playback.set({ loop: !playback.store.getState().loop }),
  },
  toggleFuture: { label: 'toggleFuture', keys: ['H'], run: (player) => player.setHideFuture(!player.state.hideFuture) },
  undo: {
    label: 'undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    enabled: ({ past }) => past.length > 0,
    run: (player) => player.undo(),
  },
  redo: {
    label: 'redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    enabled: ({ future }) => future.length > 0,
    run: (player) => player.redo(),
  },
  reset: { label: 'reset', icon: RotateCcw, run: (player) => player.reset() },
} satisfies Record<string, Action>;
