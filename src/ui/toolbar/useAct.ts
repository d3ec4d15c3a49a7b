import { useCallback } from 'react';
import type { ActionPreview, ButtonAction } from '../../scenario/edit/edits';
import { useAnswer, usePlayer } from '../../state/playerContext';
import { toastRefusal } from '../editor/toastRefusal';

/** Adds a button's step at the playhead, and says so if it is refused. */
export function useAct(): (action: ButtonAction) => void {
  const player = usePlayer();
  return async (action) => toastRefusal(player, await player.act(action));
}

/** What each action would do at the playhead, or undefined until the worker has said. */
export function usePreviews(actions: ButtonAction[]): (ActionPreview | undefined)[] | undefined {
  // Callers write their actions inline, so the question is remembered by their value.
  const json = JSON.stringify(actions);
  return useAnswer(useCallback((engine, moment) => engine.previewActions(moment, JSON.parse(json)), [json]));
}
