import { useCallback } from 'react';
import type { ActionPreview, ButtonAction } from '../../scenario/edit/edits';
import { useAnswer, usePlayer } from '../../state/playerContext';
import { toastRefusal } from '../editor/toastRefusal';

/** Adds a button's step at the playhead, and says so if it is refused. */
export function useAct(): (action: ButtonAction) => void {
  const player = usePlayer();
  return async (action) => toastRefusal(player, await player.act(action));
}

/** What an action would do at the playhead. It counts as possible until the worker has said otherwise. */
export function usePreview(action: ButtonAction): { preview?: ActionPreview; possible: boolean } {
  // Callers write their actions inline, so the question is remembered by their value.
  const json = JSON.stringify([action]);
  const answer = useAnswer(useCallback((engine, moment) => engine.previewActions(moment, JSON.parse(json)), [json]));
  return { preview: answer?.[0], possible: !answer || Boolean(answer[0]) };
}
