import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { PodView } from '../../scenario/view';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { revisionToken } from '../revisionColour';
import { readToken, useTheme } from '../theme';
import type { PodsProps } from './PodIcons';
import styles from './Pods.module.css';
import { GROUP_OF_STAGE } from './podCounts';
import { dotRows, slotPosition } from './podGrid';

/** Hundreds of Pods on one canvas, which is painted only when one of them changes. */
export function PodDots({
  pods,
  grid,
  slots,
  colour,
  label,
}: PodsProps & { colour?: number; label: string }): ReactNode {
  const player = usePlayer();
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme((state) => state.theme);
  const selectedPod = usePlayerState((state) => state.selectedPod);
  const cellPx = grid.cellWidthPx;
  const rows = dotRows(grid, slots);
  const size = { width: Math.ceil(slots / rows) * cellPx, height: rows * cellPx };

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.canvas.width = size.width * devicePixelRatio;
    context.canvas.height = size.height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    const dots = pods.map((pod) => ({ pod, ...slotPosition(grid, pod.slot, slots) }));
    for (const own of new Set(pods.map((pod) => pod.colour))) {
      const alike = dots.filter(({ pod }) => pod.colour === own);
      paintDots(context, alike, cellPx, readToken(revisionToken(own ?? colour)));
    }
    const selected = dots.find(({ pod }) => pod.id === selectedPod);
    context.strokeStyle = readToken('--text');
    if (selected) context.strokeRect(selected.x + 0.5, selected.y + 0.5, cellPx - 1, cellPx - 1);
  }, [pods, grid, slots, colour, theme, selectedPod, cellPx, size.width, size.height]);

  function inspect(event: MouseEvent<HTMLElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const slot = Math.floor((event.clientX - box.x) / cellPx) * rows + Math.floor((event.clientY - box.y) / cellPx);
    const byKeyboard = event.detail === 0;
    player.selectPod(pods.find((pod) => byKeyboard || pod.slot === slot)?.id);
  }

  return (
    <button type="button" className={styles.dots} aria-label={label} onClick={inspect}>
      <canvas ref={canvas} style={size} />
    </button>
  );
}

/** The shapes of PodGlyph, made simple: a disc, a ring, a red diamond, and a small faint disc. */
function paintDots(
  context: CanvasRenderingContext2D,
  dots: { pod: PodView; x: number; y: number }[],
  cellPx: number,
  colour: string,
): void {
  const half = cellPx / 2;
  const radius = half * 0.84;
  const lineWidth = Math.max(1, cellPx / 9);
  const paths = { solid: new Path2D(), ring: new Path2D(), bad: new Path2D(), faint: new Path2D() };
  for (const { pod, x, y } of dots) {
    const circle = (path: Path2D, r: number): void => {
      path.moveTo(x + half + r, y + half);
      path.arc(x + half, y + half, r, 0, 2 * Math.PI);
    };
    const group = GROUP_OF_STAGE[pod.stage];
    if (group === 'failing' || pod.stage === 'failed') {
      paths.bad.moveTo(x + half, y);
      paths.bad.lineTo(x + cellPx, y + half);
      paths.bad.lineTo(x + half, y + cellPx);
      paths.bad.lineTo(x, y + half);
    } else if (group === 'available') circle(paths.solid, radius);
    else if (group === 'starting') circle(paths.ring, radius - lineWidth / 2);
    else circle(paths.faint, radius * 0.7);
    if (pod.stage === 'ready') circle(paths.solid, radius / 2.5);
  }
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth });
  context.fill(paths.solid);
  context.stroke(paths.ring);
  context.globalAlpha = 0.35;
  context.fill(paths.faint);
  context.globalAlpha = 1;
  context.fillStyle = readToken('--bad-fill');
  context.fill(paths.bad);
}
