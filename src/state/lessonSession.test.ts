import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInLesson } from '../lessons/course/builtIn';
import { createEngine } from '../worker/engine';
import type { Attempt } from './attempts';
import { EngineClient } from './engineClient';
import { LessonSession } from './lessonSession';
import { Player } from './player';
import { WORK_VERSION } from './workSlots';

vi.mock('./lessonClient', () => ({ askLessons: async () => ({ value: { endMs: 1 } }) }));

function newPlayer(): Player {
  for (const name of ['requestAnimationFrame', 'addEventListener', 'removeEventListener']) vi.stubGlobal(name, () => 0);
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(createEngine(), port2);
  return new Player(new EngineClient(() => Object.assign(port1, { terminate: () => port1.close() })));
}

const left = builtInLesson('recreate');
const work = { version: WORK_VERSION, scenario: { ...left.scenario, title: 'Half done' } } as const;
const earlier: Attempt = { stage: 'fix', hintsShown: 0, solutionShown: false, atMs: 0, passed: false, work };

test('work that a failing worker cannot open is still kept', async () => {
  const player = newPlayer();
  vi.spyOn(player.engine, 'call').mockRejectedValue(new Error('cannot be fetched'));
  const kept = await new Promise((keep) => new LessonSession(player, left, { earlier, keep }).attach());
  expect(kept).toMatchObject({ work });
});

test('a lesson that is left while it loads does not put its work into the next', async () => {
  const player = newPlayer();
  const next = builtInLesson('percentages');
  const leave = new LessonSession(player, left, { earlier }).attach();
  await new Promise((resolve) => player.store.subscribe(({ hideFuture }) => hideFuture && resolve(undefined)));
  leave();

  const session = new LessonSession(player, next);
  session.attach();
  await vi.waitFor(() => expect(session.state.stage).toBe('predict'), { timeout: 20_000 });
  await player.edit([]);
  expect(player.state.scenario.title).toBe(next.scenario.title);
});
