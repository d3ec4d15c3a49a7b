import { expect, test } from 'vitest';
import { workload } from '../../scenario/starters/manifests';
import { STARTERS } from '../../scenario/starters/starters';
import { open, TestEngine } from '../../worker/testEngine';
import { fittingPicture, picturesOf } from './choice';

const SEES_ALL = { picked: false, knownMs: Infinity };

test.each([
  { id: 'rolling', picture: 'lanes' },
  { id: 'quota', picture: 'lanes' },
  { id: 'noRoom', picture: 'nodes' },
  { id: 'drain', picture: 'nodes' },
  { id: 'nodeFailure', picture: 'nodes' },
  { id: 'daemonSet', picture: 'slots' },
  { id: 'statefulSet', picture: 'slots' },
  { id: 'cronJob', picture: 'slots' },
  { id: 'canary', picture: 'workloads' },
  { id: 'blueGreen', picture: 'workloads' },
] as const)('$id calls for $picture, and can be seen by node', async ({ id, picture }) => {
  const overview = await new TestEngine(STARTERS[id]).run();
  expect(fittingPicture(overview, SEES_ALL)).toBe(picture);
  expect(picturesOf(overview)).toEqual(expect.arrayContaining([picture, 'nodes']));
});

test('with the future hidden, the picture does not give away that a Pod will not fit', async () => {
  const overview = await new TestEngine(STARTERS.noRoom).run();
  expect([4_000, 6_000].map((knownMs) => fittingPicture(overview, { picked: false, knownMs }))).toEqual([
    'lanes',
    'nodes',
  ]);
});

test('a file of several workloads opens on all of them, until one is picked', async () => {
  const text = ['shop', 'cart'].map((name) => workload({ name, spec: ['replicas: 1'] })).join('---\n');
  const overview = await new TestEngine(STARTERS.empty).run(open(text));
  expect([false, true].map((picked) => fittingPicture(overview, { ...SEES_ALL, picked }))).toEqual([
    'workloads',
    'lanes',
  ]);
});
