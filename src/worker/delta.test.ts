import { expect, test } from 'vitest';
import { STARTERS } from '../scenario/starters/starters';
import { applyDelta, deltaOf } from './delta';
import { TestEngine } from './testEngine';

const PARTS = ['nodes', 'quotas', 'budgets', 'autoscaler', 'workloads'];

test.each([
  { name: 'a field that goes', before: { a: [1], b: 2 }, after: { a: [1] } },
  { name: 'a list that appears', before: { a: undefined }, after: { a: [{ id: 'x' }] } },
  { name: 'a list of numbers', before: [5, 6, 7], after: [5, 0, 7, 1] },
  {
    name: 'items that change places',
    before: [{ id: 'a' }, { id: 'b' }],
    after: [{ id: 'b' }, { id: 'c' }, { id: 'a' }],
  },
  { name: 'a list in place of an object', before: { a: { b: [] } }, after: { a: [[]] } },
])('$name is rebuilt from its delta', ({ before, after }) => {
  expect(applyDelta(before, structuredClone(deltaOf(before, after)))).toStrictEqual(after);
});

test('an item that only moves is not sent, and keeps its identity', () => {
  const before = [{ id: 'a' }, { id: 'b', stage: 'ready' }];
  const delta = deltaOf(before, [{ id: 'b', stage: 'ready' }]);
  expect(delta).toEqual({ items: [1] });
  expect(applyDelta(before, delta)[0]).toBe(before[1]);
});

test.each(Object.keys(STARTERS))('the frames of %s add up, also when an answer goes missing', async (starter) => {
  const [sender, witness] = [new TestEngine(STARTERS[starter]), new TestEngine(STARTERS[starter])];
  await Promise.all([sender.run(), witness.run()]);
  let shown;
  for (const [turn, seconds] of [0, 5, 5.2, 6, 9, 14, 40, 7, 0].entries()) {
    if (turn === 4) continue;
    shown = applyDelta(shown, structuredClone(sender.api.frame(sender.at(seconds), PARTS, turn)));
    expect(shown).toEqual(witness.frame(seconds, PARTS));
  }
});
