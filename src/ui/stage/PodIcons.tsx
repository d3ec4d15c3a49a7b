import type { KeyboardEvent, ReactNode } from 'react';
import { stageMessages } from '../../locales/en/stage';
import { useMessages } from '../../locales/useMessages';
import type { PodView } from '../../scenario/frame';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { revisionColour } from '../revisionColour';
import styles from './Pods.module.css';
import { GROUP_OF_STAGE } from './podCounts';
import { PodGlyph } from './PodGlyph';
import { type PodGrid, slotPosition } from './podGrid';

export interface PodsProps {
  pods: readonly PodView[];
  grid: PodGrid;
  slots: number;
}

/** One button for each Pod. A lane is one tab stop, and the arrow keys move within it. */
export function PodIcons({ pods, grid, slots, refused }: PodsProps & { refused: number }): ReactNode {
  const t = useMessages(stageMessages);
  const taken = new Set(pods.map((pod) => pod.slot));
  const free = Array.from({ length: slots }, (_, slot) => slot).filter((slot) => !taken.has(slot));
  const place = (slot: number): { translate: string } => {
    const { x, y } = slotPosition(grid, slot, slots);
    return { translate: `${x}px ${y}px` };
  };
  return (
    <div
      className={styles.icons}
      data-style={grid.style}
      style={{ '--cell-width': `${grid.cellWidthPx}px`, '--cell-height': `${grid.cellHeightPx}px` }}
    >
      {free.map((slot, index) => (
        <span key={slot} className={styles.cell} style={place(slot)}>
          <span className={index < refused ? styles.refused : styles.vacant} />
          {index < refused && (
            <span className={styles.caption} data-trouble>
              {t('refused')}
            </span>
          )}
        </span>
      ))}
      {pods
        .toSorted((a, b) => a.slot - b.slot)
        .map((pod, index) => (
          <PodIcon key={pod.id} pod={pod} first={index === 0} {...place(pod.slot)} />
        ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
  event.preventDefault();
  const { previousElementSibling, nextElementSibling } = event.currentTarget;
  const neighbour = event.key === 'ArrowLeft' ? previousElementSibling : nextElementSibling;
  if (neighbour instanceof HTMLButtonElement) neighbour.focus();
}

function PodIcon({ pod, first, translate }: { pod: PodView; first: boolean; translate: string }): ReactNode {
  const t = useMessages(stageMessages);
  const player = usePlayer();
  const selected = usePlayerState((state) => state.selectedPod === pod.id);
  const { stage, trouble, sinceMs, untilMs } = pod;
  const group = GROUP_OF_STAGE[stage];
  const hasRing = untilMs !== undefined && (group === 'starting' || stage === 'working') && stage !== 'pending';
  const hasCountdown = untilMs !== undefined && (group === 'terminating' || stage === 'ready');
  // Only Pods with a ring or a countdown follow the clock, and no more finely than can be seen.
  const ring = usePlayerState(({ frame }) =>
    hasRing && frame ? Math.round((100 * (frame.atMs - sinceMs)) / Math.max(1, untilMs - sinceMs)) / 100 : undefined,
  );
  const seconds = usePlayerState(({ frame }) =>
    hasCountdown && frame ? Math.max(0, Math.ceil((untilMs - frame.atMs) / 1000)) : undefined,
  );

  const state = trouble ? t(`trouble.${trouble}`) : t(`stage.${stage}`);
  const readiness =
    stage === 'booting' || stage === 'initializing' ? `${pod.readyContainers}/${pod.containers}` : undefined;
  const label = t('pod', { name: pod.name, state: trouble ?? state });
  return (
    <button
      type="button"
      className={styles.pod}
      style={{ translate, ...(pod.colour !== undefined && { '--colour': revisionColour(pod.colour) }) }}
      data-stage={stage}
      tabIndex={first ? 0 : -1}
      title={label}
      aria-label={label}
      aria-pressed={selected}
      onClick={() => player.selectPod(selected ? undefined : pod.id)}
      onKeyDown={moveFocus}
    >
      <PodGlyph stage={stage} ring={ring} text={seconds === undefined ? readiness : t('countdown', { seconds })} />
      {pod.restarts > 0 && <span className={styles.restarts}>{pod.restarts}</span>}
      <span className={styles.caption} data-trouble={trouble}>
        {stage === 'available' ? <code>{shortName(pod)}</code> : state}
      </span>
    </button>
  );
}

/** The part that tells it from its siblings. A name as short as `web-0` is kept whole. */
function shortName({ name, index }: PodView): string {
  const suffix = name.slice(name.lastIndexOf('-') + 1);
  if (name.length <= 7) return name;
  return suffix === String(index) ? `…-${suffix}` : suffix;
}
