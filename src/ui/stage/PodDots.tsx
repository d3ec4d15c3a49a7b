import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { useTheme } from '../theme';
import { DotPainter } from './dotPainter';
import type { PodsProps } from './PodIcons';
import styles from './Pods.module.css';
import { dotRows } from './podGrid';

/** Hundreds of Pods on one canvas. */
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
  const columns = Math.ceil(slots / rows);
  const size = { width: columns * cellPx, height: rows * cellPx };
  const painter = useRef<DotPainter>(null);

  useLayoutEffect(() => {
    painter.current = canvas.current && new DotPainter(canvas.current, rows, columns, cellPx);
  }, [rows, columns, cellPx, theme]);
  useLayoutEffect(() => painter.current?.paint(pods, colour, selectedPod));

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
