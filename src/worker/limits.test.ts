import { expect, test } from 'vitest';
import { template } from '../engine/testCluster';
import { LIMITS } from '../kube/limits';
import type { Edit } from '../scenario/edit/edits';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { open, set, TestEngine } from './testEngine';
import { manifests, PAST_LIMITS, ships, story, times, web } from './testLimits';

const waits = (length: number, wait: number): Edit =>
  open(
    story(
      [],
      times(length, () => ({ wait })),
    ),
  );

test.each([
  ...PAST_LIMITS.map(({ name, limit, text }) => ({ name, limit, edits: () => [open(text())] })),
  { name: 'a slider', limit: 'replicas', edits: () => set({ replicas: LIMITS.replicas + 1 }) },
  { name: 'a slider', limit: 'nodes', edits: () => set({ nodes: LIMITS.nodes + 1 }) },
])('$name past the limit on $limit is refused, and the last run stays', async ({ limit, edits }) => {
  const engine = new TestEngine(DEFAULT_SCENARIO);
  await engine.run();
  expect(await engine.update(...edits())).toMatchObject({ status: 'refused', problems: [{ limit }] });
  expect(engine.frame(0).workload?.available).toBe(10);
});

const ONE_AT_A_TIME = { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };

test.each([
  { name: 'as many steps as allowed', edits: [waits(LIMITS.steps, 1)] },
  { name: 'as many days as allowed', edits: [waits(LIMITS.simulatedDays, 86_400)] },
  { name: 'as many nodes as allowed', edits: set({ nodes: LIMITS.nodes }) },
  { name: 'a surge of a billion', edits: set({ maxSurge: 1e9 }) },
  {
    name: 'a hundred rollouts that cut each other short',
    edits: [open(story([web(600, ONE_AT_A_TIME)], ships(100, 5)))],
  },
  {
    name: 'many small steps during a large rollout',
    edits: [
      open(
        story(
          [web(2_000)],
          [
            ...ships(1, 0),
            ...times(900, (index) => ({ at: 1 + index, kubectl: `label deploy/web n=${index} --overwrite` })),
          ],
        ),
      ),
    ],
  },
  { name: 'a hundred versions while paused', edits: [open(story([web(600, { paused: true })], ships(100, 600)))] },
  {
    name: 'a month of one Pod’s crashes',
    edits: [open(story([web(1)], [{ wait: 29 * 86_400 }], { apps: [{ image: '*', crashAfterSeconds: 1 }] }))],
  },
  {
    name: 'two hours of crashes, a repair and a quiet month',
    edits: [
      open(
        story([web(100)], [{ at: 7_200, kubectl: 'set image deploy/web app=app:2' }, { wait: 29 * 86_400 }], {
          apps: [{ image: 'app:1', crashAfterSeconds: 1 }],
        }),
      ),
    ],
  },
])('a story with $name runs', async ({ edits }) => {
  expect((await new TestEngine(DEFAULT_SCENARIO).update(...edits)).status).toBe('ran');
});

// A pattern that backtracks would take minutes over each of these, and so end the test.
test.each([
  { name: 'an image', container: { image: `app:${'a'.repeat(200_000)}` } },
  { name: 'a shell’s flag', container: { command: ['sh', `-${'c'.repeat(200_000)}!`] } },
  { name: 'a quantity', container: { resources: { requests: { memory: `1${' '.repeat(200_000)}!` } } } },
])('a very long word for $name gets an answer', async ({ container }) => {
  const edit = open(manifests(web(1, { template: template(container) })));
  expect((await new TestEngine(DEFAULT_SCENARIO).update(edit)).status).toMatch(/^(ran|refused)$/);
});
