/** Damaged and awkward input, through the worker's API. */
import { afterAll, expect, test } from 'vitest';
import { dice, fuzzSeeds } from '../engine/testDice';
import { STARTERS } from '../scenario/starters/starters';
import { packLink } from '../share/link';
import { unpackLink } from '../share/unpackLink';
import type { Update } from './engineApi';
import { act, open, TestEngine } from './testEngine';

const SEEDS = fuzzSeeds(100);
const INHERITED_NAMES = ['__proto__', 'constructor', 'toString'];
const ODD_WORDS = [
  ...INHERITED_NAMES,
  '',
  'null',
  '-1',
  '0',
  '1.5',
  '1e99',
  '.nan',
  '.inf',
  '[]',
  '{}',
  '[[]]',
  '*a',
  '"',
];
const ODD_VALUES: unknown[] = JSON.parse(
  '[null, true, -1, 0, 0.5, 1e99, "", "constructor", "__proto__", [], [[]], [null], {}, {"__proto__": {"polluted": 1}}]',
);

afterAll(() => expect([Object.keys(Object.prototype), Object.keys(Object)]).toEqual([[], []]));

function expectAnswer(engine: TestEngine, update: Update): void {
  if (update.status !== 'ran') return expect(update).toHaveProperty('problems.0.code');
  expect(engine.frame(6, ['nodes', 'quotas', 'budgets', 'autoscaler', 'workloads']).atMs).toBe(6000);
}

test.each(SEEDS)('a scenario file with a wrong word plays, or is refused with a problem, seed %i', async (seed) => {
  const { below, pick } = dice(seed);
  const engine = new TestEngine(STARTERS.empty);
  const text = engine.api.scenarioYaml(pick(Object.values(STARTERS)));
  const { 0: word, index } = pick([...text.matchAll(/[\w./-]+/g)]);
  const odd = pick(ODD_WORDS);
  const damaged = below(3) ? text.slice(0, index) + odd + text.slice(index + word.length) : text.replaceAll(word, odd);
  expectAnswer(engine, await engine.update(open(damaged)));
});

test.each(SEEDS)('a link with a wrong value plays, or is refused with a problem, seed %i', async (seed) => {
  const { below, pick } = dice(seed);
  const document: unknown = JSON.parse(JSON.stringify(pick(Object.values(STARTERS))), (key, value: unknown) =>
    key !== '' && below(40) === 0 ? pick(ODD_VALUES) : value,
  );
  const { shared } = unpackLink(packLink({ kind: 'scenario', document }));
  const engine = new TestEngine(shared?.document as TestEngine['scenario']);
  expectAnswer(engine, await engine.update());
});

test.each(Object.entries(STARTERS))('in %s, `constructor` is a name like any other', async (_, starter) => {
  const outcomes = async (name: string): Promise<string[]> => {
    const renamed = JSON.stringify(starter).replaceAll(/\b(web|nginx)\b|\bapp(?=[:=])/g, name);
    const engine = new TestEngine(JSON.parse(renamed));
    const { workloads } = await engine.run(act(1, { type: 'addNode' }));
    return workloads.map(({ outcome }) => outcome);
  };
  expect(await outcomes('constructor')).toEqual(await outcomes('contractors'));
});
