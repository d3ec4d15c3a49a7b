import { expect, test } from 'vitest';
import { STARTERS } from '../scenario/starters/starters';
import { act, set, TestEngine } from './testEngine';

test('a Pod keeps its slot on its node, and shares it with no other', async () => {
  const engine = new TestEngine(STARTERS.rolling);
  await engine.run();
  const slots = new Map<string, number>();
  for (let seconds = 0; seconds < 30; seconds += 0.5) {
    for (const { pods = [] } of engine.frame(seconds, ['nodes']).nodes?.nodes ?? []) {
      expect(new Set(pods.map(({ slot }) => slot)).size).toBe(pods.length);
      for (const { id, slot } of pods) expect(slots.get(id) ?? slots.set(id, slot).get(id)).toBe(slot);
    }
  }
  expect(slots.size).toBe(20);
});

test('a failed node is silent before it is NotReady', async () => {
  const engine = new TestEngine(STARTERS.nodeFailure);
  await engine.run();
  const states = [0, 20, 100, 399].map((seconds) => engine.frame(seconds, ['nodes']).nodes?.nodes[1]?.state);
  expect(states).toEqual(['ready', 'silent', 'notReady', 'ready']);
});

test('a NoExecute taint empties a node, and can be taken off again', async () => {
  const engine = new TestEngine({ ...STARTERS.drain, steps: [] });
  await engine.run(act(5, { type: 'taintNode', node: 'node-1', effect: 'NoExecute' }));
  await engine.run(act(30, { type: 'untaintNode', node: 'node-1', key: 'reserved' }));
  const nodes = [20, 31].map((seconds) => engine.frame(seconds, ['nodes']).nodes?.nodes[0]);
  expect(nodes).toMatchObject([{ taints: ['reserved=true:NoExecute'], pods: [] }, { taints: [] }]);
});

test('a canary gets the share of requests that it has of the Ready Pods', async () => {
  const engine = new TestEngine(STARTERS.canary);
  await engine.run();
  const shares = engine.frame(15, ['workloads']).workloads?.map(({ traffic }) => traffic?.shares[0]?.share);
  expect(shares).toEqual([expect.closeTo(0.9), expect.closeTo(0.1)]);
});

test('the Why line names the autoscaler before the scaling that it caused', async () => {
  const engine = new TestEngine(STARTERS.autoscaler);
  await engine.run();
  expect(engine.frame(20).why.actions.map(({ rule }) => rule)).toEqual(['autoscale', 'scaleToReplicas']);
});

test.each([
  { name: 'a full quota', id: 'quota', settings: {}, action: { type: 'makeRoom' } },
  { name: 'a partition', id: 'statefulSet', settings: {}, action: { type: 'setPartition', partition: 0 } },
  { name: 'OnDelete', id: 'daemonSet', settings: { nodes: 1, strategy: 'OnDelete' }, action: { type: 'deleteOldPod' } },
] as const)('what is offered for $name lets the rollout finish', async ({ id, settings, action }) => {
  const engine = new TestEngine({ ...STARTERS[id], steps: STARTERS[id].steps.slice(0, 1) });
  expect((await engine.summary(...set(settings))).outcome).not.toBe('complete');
  expect((await engine.summary(act(35, action))).outcome).toBe('complete');
});

test('a CronJob knows its next run from 0 s on', async () => {
  const engine = new TestEngine(STARTERS.cronJob);
  await engine.run();
  expect(engine.frame(0)).toMatchObject({ workload: { state: 'waiting' }, why: { wait: { nextMs: 60_000 } } });
});
