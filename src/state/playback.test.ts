import { beforeEach, expect, test, vi } from 'vitest';
import type { Overview } from '../scenario/overview';
import { Playback } from './playback';

beforeEach(() => void vi.stubGlobal('requestAnimationFrame', () => 0));

function playing(...runs: Partial<Overview>[]): Playback {
  const playback = new Playback();
  const empty = { startMs: 0, endMs: 30_000, more: false, workloads: [], steps: [], idle: [], supplied: [], notes: [] };
  for (const [key, run] of runs.entries()) playback.setRun(String(key), { ...empty, ...run });
  playback.play();
  return playback;
}

function advance(playback: Playback, realMs: number): number {
  for (let ms = 0; ms < realMs; ms += 100) playback.advance(100);
  return playback.atMs;
}

const QUIET = { endMs: 700_000, idle: [{ fromMs: 1_000, toMs: 600_000 }] };

test('it plays at its speed, stops at the end, and then starts again', () => {
  const playback = playing({});
  playback.set({ speed: 4 });
  expect(advance(playback, 2_000)).toBe(8_000);
  expect(advance(playback, 9_000)).toBe(30_000);
  expect(playback.store.getState()).toMatchObject({ playing: false, ended: true });
  playback.play();
  expect(playback.atMs).toBe(0);
});

test('it loops on request', () => {
  const playback = playing({ endMs: 1_000 });
  playback.set({ loop: true });
  expect(advance(playback, 1_500)).toBe(400);
});

test('an idle stretch goes by in a second, and what follows it is not skipped', () => {
  expect(advance(playing(QUIET), 3_000)).toBeCloseTo(601_000, -3);
});

test('with the terminal in use it skips nothing, and runs on past the end', () => {
  const playback = playing({ endMs: 5_000, idle: [{ fromMs: 1_000, toMs: 4_000 }] });
  playback.set({ speed: 10 });
  playback.setLive(true);
  expect(advance(playback, 8_000)).toBe(8_000);
});

test('on a shared clock, only what is idle in every run is skipped', () => {
  expect(playing(QUIET, { endMs: 50_000 }).store.getState().track).toMatchObject({
    endMs: 700_000,
    idle: [{ fromMs: 50_000, toMs: 600_000 }],
  });
});
