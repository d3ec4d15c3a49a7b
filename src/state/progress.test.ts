import { afterEach, expect, test, vi } from 'vitest';
import { addProgress, clearProgress, mergeProgress, type Progress, parseProgress, useProgress } from './progress';

const NONE: Progress = { progress: 1, lessons: {}, drills: {} };

afterEach(() => {
  vi.unstubAllGlobals();
  clearProgress();
});

test('the first prediction stands, and a lesson done alone stays so', () => {
  const merged = [
    { prediction: 'wrong' as const },
    { done: 'withSolution' as const },
    { prediction: 'right' as const, done: 'alone' as const },
    { done: 'withSolution' as const },
  ].reduce<Progress>((progress, undo) => mergeProgress(progress, { lessons: { undo } }), NONE);
  expect(merged.lessons).toEqual({ undo: { prediction: 'wrong', done: 'alone' } });
});

test('a drill keeps its most checks, and then its best time', () => {
  const sitting = (passed: number, seconds: number) => ({ drills: { cron: { passed, checks: 6, seconds, seed: 1 } } });
  const merged = [sitting(4, 50), sitting(6, 300), sitting(6, 200), sitting(5, 10)].reduce(mergeProgress, NONE);
  expect(merged.drills.cron).toMatchObject({ passed: 6, seconds: 200 });
});

test.each([
  { name: 'no JSON', text: '{' },
  { name: 'a later version', text: JSON.stringify({ ...NONE, progress: 2 }) },
  { name: 'an unknown status', text: JSON.stringify({ ...NONE, lessons: { undo: { done: true } } }) },
])('a file with $name is not progress', ({ text }) => {
  expect(parseProgress(text)).toBeUndefined();
});

test('with storage blocked, progress lasts for the visit and says that it is not kept', () => {
  addProgress({ lessons: { undo: { done: 'alone' } } });
  expect(useProgress.getState()).toMatchObject({ isKept: false, progress: { lessons: { undo: { done: 'alone' } } } });
});

test('what another tab has stored is kept', () => {
  let text = JSON.stringify({ ...NONE, lessons: { pause: { done: 'alone' } } });
  vi.stubGlobal('localStorage', { getItem: () => text, setItem: (_: string, value: string) => (text = value) });
  addProgress({ lessons: { undo: { done: 'alone' } } });
  expect(Object.keys(parseProgress(text)?.lessons ?? {})).toEqual(['pause', 'undo']);
});
