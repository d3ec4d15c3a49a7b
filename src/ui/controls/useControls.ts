import { useMemo, useRef, useState } from 'react';
import {
  type ControlValues,
  isManifestSetting,
  isSettingId,
  type SettingId,
  type SettingValue,
} from '../../scenario/edit/settings';
import { useDraftState, useDrafts, useReview } from '../../state/draftContext';
import { usePlayerState } from '../../state/playerContext';
import { toastRefusal } from '../editor/toastRefusal';

/** The scenario's settings, with those of the manifest as the open draft has them. */
export function useControls(): ControlValues {
  const drafts = useDrafts();
  const controls = usePlayerState((state) => state.controls);
  const hasDraft = useDraftState(() => drafts.edited && drafts.tab.version !== undefined);
  const review = useReview();
  // A misspelt or half-typed field would read as one that is left out, and send its slider to the default.
  const isReadable = review?.problems.every(({ code }) => ['invalid', 'limit', 'duplicateKey'].includes(code));
  const typed = hasDraft && isReadable ? review?.controls : undefined;
  return useMemo(() => {
    const merged = { ...controls };
    for (const id of Object.keys(controls).filter(isSettingId).filter(isManifestSetting)) {
      const control = typed?.[id];
      if (control) merged[id] = { ...control, changedAgainAtMs: controls[id]?.changedAgainAtMs };
    }
    return merged;
  }, [controls, typed]);
}

/** Shows a new value at once, and the worker's when it has caught up, so that a thumb never lags behind the pointer. */
export function useSetting(
  id: SettingId,
  settled: SettingValue,
  image?: string,
): [SettingValue, (value: SettingValue) => void] {
  const drafts = useDrafts();
  const [pending, setPending] = useState<{ value: SettingValue }>();
  const latest = useRef(pending);
  const change = async (value: SettingValue): Promise<void> => {
    const mine = (latest.current = { value });
    setPending(mine);
    const result = await drafts.set(id, value, image);
    if (latest.current !== mine) return;
    setPending(undefined);
    toastRefusal(drafts.player, result);
  };
  return [pending ? pending.value : settled, (value) => void change(value)];
}
