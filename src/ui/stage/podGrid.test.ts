import { expect, test } from 'vitest';
import { podGrid, slotPosition } from './podGrid';

test.each([
  { screen: 'laptop', widthPx: 720, slots: 10, style: 'captioned' },
  { screen: 'laptop', widthPx: 720, slots: 25, style: 'icons' },
  { screen: 'laptop', widthPx: 720, slots: 500, style: 'dots' },
  { screen: 'laptop', widthPx: 720, slots: 5_000, style: 'bar' },
  { screen: 'phone', widthPx: 318, slots: 10, style: 'captioned' },
  { screen: 'phone', widthPx: 318, slots: 500, style: 'dots' },
])('$slots Pods on a $screen are $style, and stay inside the lane', ({ widthPx, slots, style }) => {
  const grid = podGrid(slots, { widthPx, remPx: 16 });
  expect(grid.style).toBe(style);
  for (let slot = 0; slot < slots && style !== 'bar'; slot++) {
    const { x, y } = slotPosition(grid, slot, slots);
    expect(x + grid.cellWidthPx).toBeLessThanOrEqual(widthPx + 0.01);
    expect(y + grid.cellHeightPx).toBeLessThanOrEqual(grid.heightPx);
  }
});

test('on a wide screen a lane is as high for any number of Pods', () => {
  const heights = [1, 13, 14, 60, 900, 10_000].map((slots) => podGrid(slots, { widthPx: 720, remPx: 16 }).heightPx);
  expect(new Set(heights).size).toBe(1);
});
