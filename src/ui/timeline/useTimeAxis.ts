import { type PointerEvent, useMemo, useRef } from 'react';
import { usePlayback, usePlayer, usePlayerState } from '../../state/playerContext';
import { type TimeAxis, timeAxis } from './timeAxis';

const SHORTEST_MS = 10_000;
/** Where the axis follows the playhead, it grows by this much at first, and by twice as much each time after. */
const GROWTH_MS = 20_000;

function grownEnd(fromMs: number, atMs: number): number {
  return fromMs + GROWTH_MS * 2 ** Math.max(0, Math.ceil(Math.log2((atMs - fromMs) / GROWTH_MS)));
}

/** The axis that the charts and the timeline share. With the future hidden, it depends on the past alone. */
export function useTimeAxis(): TimeAxis {
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const { startMs, endMs: storyEndMs, idle } = usePlayback((state) => state.track);
  const endMs = usePlayback(({ atMs }) => {
    const shownEndMs = Math.max(storyEndMs, startMs + SHORTEST_MS);
    if (!hideFuture) return atMs <= shownEndMs + 1 ? shownEndMs : grownEnd(shownEndMs, atMs);
    const lastIdleMs = idle.findLast((span) => span.fromMs < atMs)?.toMs ?? 0;
    return grownEnd(lastIdleMs, Math.max(lastIdleMs, atMs));
  });
  const idleKnown = usePlayback(({ atMs }) => idle.filter((span) => !hideFuture || span.fromMs < atMs).length);
  return useMemo(() => timeAxis(startMs, endMs, idle.slice(0, idleKnown)), [startMs, endMs, idle, idleKnown]);
}

/** Where the pointer is along the element that handles the event, from 0 to 1. */
export function pointerX({ currentTarget, clientX }: PointerEvent<HTMLElement>): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.min(1, Math.max(0, (clientX - left) / width));
}

type PointerHandler = (event: PointerEvent<HTMLElement>) => void;

/** Handlers that let an element as wide as the axis move the playhead. Playback rests for as long as it is held. */
export function useScrub(
  axis: TimeAxis,
): Record<'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture', PointerHandler> {
  const { playback } = usePlayer();
  // The axis may grow during the drag, and the playhead must not run away with it.
  const held = useRef<TimeAxis>(undefined);
  const onPointerMove: PointerHandler = (event) => {
    if (held.current) playback.seek(Math.round(held.current.toMs(pointerX(event))));
  };
  return {
    onPointerMove,
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = axis;
      playback.set({ resting: true });
      onPointerMove(event);
    },
    onLostPointerCapture() {
      held.current = undefined;
      playback.set({ resting: false });
    },
  };
}
