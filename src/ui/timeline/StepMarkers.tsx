import { TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { timelineMessages } from '../../locales/en/timeline';
import { formatClock } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { StepMarker } from '../../scenario/overview';
import { usePlayback, usePlayer, usePlayerState } from '../../state/playerContext';
import { Popover } from '../widgets/Popover';
import { describeStep } from './describeStep';
import { StepDetails } from './StepDetails';
import styles from './StepMarkers.module.css';
import { percent, type TimeAxis } from './timeAxis';

/** Steps closer together than this share a marker. */
const CLOSEST_REM = 2;
/** A marker this near the right end has its label on the left. */
const LABEL_REM = 7;
const DRAG_FROM_PX = 4;

interface Group {
  x: number;
  steps: [StepMarker, ...StepMarker[]];
}

function groupSteps(steps: readonly StepMarker[], axis: TimeAxis, closest: number): Group[] {
  const groups: Group[] = [];
  for (const step of steps.toSorted((a, b) => (a.startMs ?? axis.endMs) - (b.startMs ?? axis.endMs))) {
    const x = axis.toX(step.startMs ?? axis.endMs);
    const last = groups.at(-1);
    if (last && x - last.x < closest) last.steps.push(step);
    else groups.push({ x, steps: [step] });
  }
  return groups;
}

export function StepMarkers({ axis, widthRem }: { axis: TimeAxis; widthRem: number }): ReactNode {
  const steps = usePlayerState((state) => state.overview?.steps) ?? [];
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const knownMs = usePlayback(({ atMs }) =>
    hideFuture ? (steps.findLast(({ startMs = Infinity }) => startMs <= atMs)?.startMs ?? -1) : Infinity,
  );
  const shown = steps.filter(
    ({ startMs = Infinity, step }) => startMs <= knownMs && startMs >= axis.startMs && !('wait' in step),
  );
  const groups = groupSteps(shown, axis, CLOSEST_REM / widthRem);
  return (
    <div className={styles.markers}>
      {groups.map((group, index) => {
        const roomAfter = (groups[index + 1]?.x ?? 1) - group.x;
        const roomBefore = group.x - (groups[index - 1]?.x ?? 0) - (index > 0 ? LABEL_REM / widthRem : 0);
        const flipped = index === groups.length - 1 && roomAfter * widthRem < LABEL_REM && roomBefore > roomAfter;
        const room = flipped ? Math.min(roomBefore, LABEL_REM / widthRem) : roomAfter;
        return <Marker key={group.steps[0].index} {...{ group, axis, flipped, room }} />;
      })}
    </div>
  );
}

function Marker({
  group,
  axis,
  room,
  flipped,
}: {
  group: Group;
  axis: TimeAxis;
  room: number;
  flipped: boolean;
}): ReactNode {
  const t = useMessages(timelineMessages);
  const player = usePlayer();
  const drag = useRef({ fromPx: 0, moved: false });
  const [dragX, setDragX] = useState<number>();
  const [first, ...others] = group.steps;
  const { index, startMs = axis.endMs } = first;
  const moveTo = (atMs: number): void =>
    void player.edit({ type: 'moveStep', index, atMs: Math.max(0, Math.round(atMs / 100) * 100) });

  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    const byPx = clientX - drag.current.fromPx;
    if (!currentTarget.hasPointerCapture(pointerId) || !(drag.current.moved ||= Math.abs(byPx) >= DRAG_FROM_PX)) return;
    setDragX(Math.min(1, Math.max(0, group.x + byPx / (currentTarget.parentElement?.clientWidth ?? 1))));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') void player.edit({ type: 'deleteStep', index });
    else if (event.key === 'ArrowLeft') moveTo(startMs - 1000);
    else if (event.key === 'ArrowRight') moveTo(startMs + 1000);
    else return;
    event.preventDefault();
  }

  const movable = others.length === 0 && {
    onKeyDown,
    onPointerMove,
    onPointerDown: (event: PointerEvent<HTMLElement>) => {
      drag.current = { fromPx: event.clientX, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerUp: () => dragX !== undefined && moveTo(axis.toMs(dragX)),
    onLostPointerCapture: () => setDragX(undefined),
  };
  const failed = group.steps.some((step) => step.error !== undefined);
  const label = others.length > 0 ? t('steps', { count: group.steps.length }) : (first.label ?? describeStep(first));
  const name = t(failed ? 'failedMarker' : 'marker', { time: formatClock(startMs), label });
  return (
    <Popover
      label={name}
      side="top"
      trigger={
        <button
          type="button"
          aria-label={name}
          className={styles.marker}
          data-failed={failed}
          data-flipped={flipped}
          data-movable={others.length === 0}
          style={{ left: percent(dragX ?? group.x), '--room': percent(dragX === undefined ? room : 1) }}
          // The click that ends a drag opens nothing.
          onClick={(event) => drag.current.moved && event.detail > 0 && event.preventDefault()}
          {...movable}
        >
          {failed && <TriangleAlert aria-hidden />}
          <span>{dragX === undefined ? label : formatClock(axis.toMs(dragX))}</span>
        </button>
      }
    >
      <StepDetails steps={group.steps} />
    </Popover>
  );
}
