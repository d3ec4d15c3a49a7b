import type { Size } from '../useSize';

/** How a lane draws its Pods: with a caption each, as plain icons, as dots on a canvas, or as one bar. */
export interface PodGrid {
  style: 'captioned' | 'icons' | 'dots' | 'bar';
  columns: number;
  cellWidthPx: number;
  cellHeightPx: number;
  /** Of the whole lane's Pods, tally included. It depends on the width alone, so more replicas push nothing aside. */
  heightPx: number;
}

const CAPTIONED = { minWidthRem: 3.25, maxWidthRem: 4.25, heightRem: 3.5 };
const TALLY_REM = 1.125;
/** The smallest target that WCAG allows. */
const SMALLEST_ICON_PX = 24;
const LARGEST_ICON_REM = 2.375;
const SMALLEST_DOT_PX = 4;
/** Below this width a lane gets a second row. */
const NARROW_REM = 30;

export function podGrid(
  slots: number,
  { widthPx, remPx }: Pick<Size, 'widthPx' | 'remPx'>,
  rows = widthPx < NARROW_REM * remPx ? 2 : 1,
): PodGrid {
  const cellHeightPx = CAPTIONED.heightRem * remPx;
  const fitting = Math.floor(widthPx / (CAPTIONED.minWidthRem * remPx));
  if (slots <= fitting * rows) {
    const usedRows = slots <= fitting ? 1 : rows;
    const columns = Math.max(1, Math.ceil(slots / usedRows));
    const cellWidthPx = Math.min(CAPTIONED.maxWidthRem * remPx, widthPx / columns);
    return { style: 'captioned', columns, cellWidthPx, cellHeightPx, heightPx: usedRows * cellHeightPx };
  }
  const heightPx = rows * cellHeightPx;
  const roomPx = heightPx - TALLY_REM * remPx;
  for (let cellPx = Math.floor(LARGEST_ICON_REM * remPx); cellPx >= SMALLEST_DOT_PX; cellPx--) {
    const columns = Math.floor(widthPx / cellPx);
    if (columns * Math.floor(roomPx / cellPx) < slots) continue;
    return {
      style: cellPx >= SMALLEST_ICON_PX ? 'icons' : 'dots',
      columns,
      cellWidthPx: cellPx,
      cellHeightPx: cellPx,
      heightPx,
    };
  }
  return { style: 'bar', columns: 1, cellWidthPx: widthPx, cellHeightPx: roomPx, heightPx };
}

/** The top left corner of a slot. Dots fill column by column, so that a lane reads as a bar that grows. */
export function slotPosition(grid: PodGrid, slot: number, slots: number): { x: number; y: number } {
  if (grid.style === 'dots') {
    const rows = dotRows(grid, slots);
    return { x: Math.floor(slot / rows) * grid.cellWidthPx, y: (slot % rows) * grid.cellHeightPx };
  }
  return { x: (slot % grid.columns) * grid.cellWidthPx, y: Math.floor(slot / grid.columns) * grid.cellHeightPx };
}

export function dotRows(grid: PodGrid, slots: number): number {
  return Math.ceil(slots / grid.columns);
}
