import { expect, test } from 'vitest';
import { type Attempt, countAt, inRows, knownAt } from './attemptBars';

const ATTEMPTS: Attempt[] = [
  { label: 'a', fromMs: 0, toMs: 5, result: 'failed' },
  { label: 'b', fromMs: 0, toMs: 9, result: 'succeeded' },
  { label: 'c', fromMs: 7, toMs: 12, result: 'succeeded' },
];

test('an attempt takes the first row that is free', () => {
  expect(inRows(ATTEMPTS).map(({ row }) => row)).toEqual([0, 1, 0]);
});

test('what is known at a time says nothing of how or when a running attempt ends', () => {
  expect(knownAt(ATTEMPTS, 6)).toEqual([ATTEMPTS[0], { label: 'b', fromMs: 0, toMs: Infinity, result: 'running' }]);
});

test('an attempt counts as running until it ends, and under its result from then on', () => {
  const results = ['running', 'succeeded', 'failed'] as const;
  expect(results.map((result) => countAt(ATTEMPTS, result, 8))).toEqual([2, 0, 1]);
});
