import { useMemo } from 'react';
import { usePlayback, usePlayerState } from '../../state/playerContext';

/** The points that may be shown: with the future hidden, neither the scale nor the legend may give it away. */
export function useKnownPoints<Point extends { atMs: number }>(points: readonly Point[] | undefined): readonly Point[] {
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const count = usePlayback(({ atMs }) =>
    hideFuture ? points?.findLastIndex((point) => point.atMs <= atMs) : undefined,
  );
  return useMemo(() => points?.slice(0, count === undefined ? undefined : count + 1) ?? [], [points, count]);
}
