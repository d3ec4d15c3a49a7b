import type { ReactNode } from 'react';
import { stageMessages } from '../../../locales/en/stage';
import { useMessages } from '../../../locales/useMessages';
import type { PodView } from '../../../scenario/frame';
import { PodDots } from '../../stage/PodDots';
import { dotRows, type PodGrid, slotPosition } from '../../stage/podGrid';
import { useSize } from '../../useSize';
import styles from './Slots.module.css';

const HEIGHT_REM = 6.25;
const LARGEST_DOT_PX = 30;

interface SlotDotsProps {
  name: string;
  pods: readonly PodView[];
  slots: number;
  /** A line is drawn before this slot. */
  divideAt?: number;
}

export function SlotDots({ name, pods, slots, divideAt }: SlotDotsProps): ReactNode {
  const t = useMessages(stageMessages);
  const [ref, { widthPx, remPx }] = useSize();
  const heightPx = HEIGHT_REM * remPx;
  let cellPx = LARGEST_DOT_PX;
  while (cellPx > 2 && Math.floor(widthPx / cellPx) * Math.floor(heightPx / cellPx) < slots) cellPx--;
  const grid: PodGrid = {
    style: 'dots',
    columns: Math.max(1, Math.floor(widthPx / cellPx)),
    cellWidthPx: cellPx,
    cellHeightPx: cellPx,
    heightPx,
  };
  const bottom = dotRows(grid, slots) * cellPx;
  // Dots fill column by column, so the line steps aside in the column that it divides.
  const { x, y } = slotPosition(grid, divideAt ?? 0, slots);
  return (
    <div ref={ref} className={styles.dots} style={{ height: heightPx }}>
      {widthPx > 0 && (
        <div>
          <PodDots {...{ pods, grid, slots }} label={t('lane.inspect', { name })} />
          {divideAt ? (
            <svg aria-hidden>
              <path d={y === 0 ? `M${x} -4V${bottom + 4}` : `M${x + cellPx} -4V${y}H${x}V${bottom + 4}`} />
            </svg>
          ) : null}
        </div>
      )}
    </div>
  );
}
