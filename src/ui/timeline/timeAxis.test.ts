import { expect, test } from 'vitest';
import { axisTicks, timeAxis } from './timeAxis';

test('without idle stretches, place is in proportion to time', () => {
  const axis = timeAxis(0, 40_000, []);
  expect([0, 10_000, 40_000, 99_000].map((ms) => axis.toX(ms))).toEqual([0, 0.25, 1, 1]);
  expect(axisTicks(axis, 0.1)).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40].map((seconds) => seconds * 1000));
});

test('a ten-minute deadline leaves most of the axis to the rollout', () => {
  const axis = timeAxis(0, 620_000, [{ fromMs: 20_000, toMs: 610_000 }]);
  expect(axis.toX(610_000) - axis.toX(20_000)).toBeLessThan(0.1);
  for (const ms of [0, 7_000, 20_000, 300_000, 615_000]) expect(axis.toMs(axis.toX(ms))).toBeCloseTo(ms);
  expect(axisTicks(axis, 0.1).filter((ms) => ms > 20_000 && ms < 610_000)).toEqual([]);
});

test('many idle stretches together take less than half of the axis', () => {
  const idle = Array.from({ length: 100 }, (_, run) => ({ fromMs: run * 60_000 + 5_000, toMs: (run + 1) * 60_000 }));
  const squeezed = timeAxis(0, 6_000_000, idle).stretches.filter((stretch) => stretch.squeezed);
  expect(squeezed).toHaveLength(100);
  expect(squeezed.reduce((width, { fromX, toX }) => width + toX - fromX, 0)).toBeLessThan(0.5);
});
