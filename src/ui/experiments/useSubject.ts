import { useMemo } from 'react';
import type { Subject } from '../../experiments/figures';
import { usePlayerState } from '../../state/playerContext';
import { focusedWorkload } from '../focusedWorkload';

/** The scenario and workload of the player in context. */
export function useSubject(): Subject {
  const scenario = usePlayerState((state) => state.scenario);
  const focus = usePlayerState((state) => state.overview?.focus?.id);
  return useMemo(() => ({ scenario, focus }), [scenario, focus]);
}

/** How many Pods its workload wants. */
export function useDesired(): number {
  return usePlayerState(({ overview }) => focusedWorkload(overview)?.totals.desired ?? 0);
}
