import { describe, expect, test } from 'vitest';
import { Replay } from '../scenario/run/replay';
import { runScenario } from '../scenario/run/run';
import type { StarterId } from '../scenario/starters/ids';
import { manifest, rolling, story, workload } from '../scenario/starters/manifests';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { STARTERS } from '../scenario/starters/starters';
import type { Outcome } from '../scenario/overview';
import { frameAt } from '../scenario/views/frame';
import { objectsAt } from '../scenario/views/objectsAt';
import { act, set, TestEngine } from './testEngine';

const NOT_COMPLETE: Partial<Record<StarterId, Outcome>> = { badImage: 'stalled', noRoom: 'stalled', quota: 'stalled' };
const ids = Object.keys(STARTERS).filter((id) => id !== 'empty') as StarterId[];

describe.each(ids)('the starting scenario %s', (id) => {
  const scenario = STARTERS[id];

  test('runs as its title says, the same every time, with nothing supplied and no step failing', async () => {
    const overview = await new TestEngine(scenario).run();
    expect(new Set(overview.workloads.map(({ outcome }) => outcome))).toEqual(
      new Set([NOT_COMPLETE[id] ?? 'complete']),
    );
    expect(overview).toMatchObject({ supplied: [], notes: [] });
    expect(overview.steps.filter(({ error, endMs }) => error || endMs === undefined)).toEqual([]);
    expect(await new TestEngine(structuredClone(scenario)).run()).toEqual(overview);
  });

  test('scrubbing to a time equals playing to it', () => {
    const run = runScenario(scenario);
    const live = new Replay(scenario);
    for (let atMs = 0; atMs <= run.endMs; atMs += Math.ceil(run.endMs / 7000) * 250) {
      live.runUntil(atMs);
      const pods = live.cluster.store.table('Pod').archive.filter(({ removed }) => !removed);
      expect(objectsAt(run, 'Pod', atMs)).toEqual(pods.map(({ object }) => object));
      const drawn = run.workloads.flatMap((log) => frameAt(run, log.id, atMs).lanes.flatMap((lane) => lane.pods ?? []));
      expect(drawn.map(({ name, stage }) => `${name} ${stage}`).sort()).toEqual(
        pods.map(({ name, standing }) => `${name} ${standing.latest?.stage}`).sort(),
      );
    }
  });
});

test('an empty cluster has a short story and nothing in focus', async () => {
  const engine = new TestEngine(STARTERS.empty);
  expect(await engine.run()).toMatchObject({ workloads: [], focus: undefined, more: false, endMs: 10_000 });
  expect(engine.frame(3, ['nodes'])).toMatchObject({ lanes: [], nodes: { nodes: { length: 3 } } });
});

test('a Pod keeps its id and slot, and no two share one', async () => {
  const engine = new TestEngine(STARTERS.rollover);
  const { endMs } = await engine.run();
  const seen = new Map<string, string>();
  for (let seconds = 0; seconds * 1000 <= endMs; seconds += 0.5) {
    for (const { id, pods = [], slots } of engine.frame(seconds).lanes) {
      expect(new Set(pods.map(({ slot }) => slot)).size).toBe(pods.length);
      for (const pod of pods) {
        const place = `${id} ${pod.slot} ${pod.name}`;
        expect(seen.get(pod.id) ?? place).toBe(place);
        expect(pod.slot).toBeLessThan(slots);
        seen.set(pod.id, place);
      }
    }
  }
  expect(seen.size).toBeGreaterThan(20);
});

test('the long wait for a deadline is idle, and the story ends after it', async () => {
  const { idle, endMs, more } = await new TestEngine(STARTERS.badImage).run(...set({ progressDeadlineSeconds: 600 }));
  expect(endMs).toBeGreaterThan(605_000);
  expect(endMs).toBeLessThan(620_000);
  expect(more).toBe(true);
  expect(idle).toHaveLength(1);
  expect((idle[0]?.toMs ?? 0) - (idle[0]?.fromMs ?? 0)).toBeGreaterThan(500_000);
});

test('thousands of Pods come as counts, and the series keeps its extremes', async () => {
  const engine = new TestEngine(STARTERS.rolling);
  const { focus, workloads } = await engine.run(...set({ replicas: 1500 }));
  const sum = (...columns: number[][]) => columns.flat().reduce((a, b) => a + b);
  const points = focus?.pods ?? [];
  expect(points.length).toBeLessThan(320);
  expect(workloads[0]).toMatchObject({
    outcome: 'complete',
    totals: {
      minAvailable: Math.min(...points.map(({ available }) => sum(available))),
      maxPods: Math.max(...points.map((point) => sum(point.available, point.starting, point.terminating))),
    },
  });
  const servedMs = focus?.traffic?.points.find(({ served }) => served[1])?.atMs ?? 0;
  expect(engine.frame(servedMs / 1000).workload?.availableUpToDate).toBeGreaterThan(0);
  expect(engine.frame(0).lanes).toMatchObject([{ pods: undefined, counts: { available: 1500 } }]);
});

test('a run that never settles forgets its past, and has it again when asked', () => {
  const run = runScenario(STARTERS.cronJob);
  const early = frameAt(run, undefined, 130_000);
  run.extendPast(2 * 86_400_000);
  expect(run.startMs).toBeGreaterThan(0);
  expect(run.replay.cluster.store.changes).toBeLessThan(30_000);
  expect(frameAt(run, undefined, 2 * 86_400_000 + 10_000).lanes[0]?.counts).toEqual({ working: 1 });
  expect(frameAt(run, undefined, 130_000)).toEqual(early);
});

test('a drain that a budget blocks for ever does not hold the story open', async () => {
  const { steps, more, endMs } = await new TestEngine(STARTERS.drain).run(...set({ budgetMinAvailable: 9 }));
  expect(steps).toMatchObject([{ startMs: 5000 }]);
  expect(steps[0]?.endMs).toBeUndefined();
  expect(more).toBe(true);
  expect(endMs).toBeLessThan(60_000);
});

test.each([
  { name: 'alone', others: [] },
  {
    name: 'beside an autoscaler, which never rests',
    others: [
      manifest(
        'autoscaling/v2',
        'HorizontalPodAutoscaler',
        'web',
        'scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }\nminReplicas: 5\nmaxReplicas: 5',
      ),
    ],
  },
])('a rollout that a quota slows to one retry in 1,000 s is followed to its end, $name', ({ others }) => {
  const documents = [
    workload({ spec: ['replicas: 5', rolling(1, 1)] }),
    manifest('v1', 'ResourceQuota', 'team', 'hard: { pods: 5 }'),
    ...others,
  ];
  const [summary] = runScenario(story({ title: '', documents })).summary;
  expect(summary?.outcome).toBe('complete');
  expect(summary?.totals.seconds).toBeGreaterThan(1000);
});

test('a newer scenario cancels a long run', async () => {
  const engine = new TestEngine(STARTERS.rolling);
  await engine.run();
  const long = engine.update(...set({ replicas: 4000, maxSurge: 1, maxUnavailable: 0 }));
  const short = engine.update(...set({ replicas: 2 }));
  expect([(await long).status, (await short).status]).toEqual(['superseded', 'ran']);
  expect(engine.frame(0).workload?.desired).toBe(2);
});

test.each([
  { name: 'paused', id: 'rolling', edits: [act(7, { type: 'pause' })], outcome: 'waiting' },
  { name: 'held by a partition', id: 'statefulSet', edits: [{ type: 'deleteStep', index: 1 }], outcome: 'waiting' },
  { name: 'on OnDelete', id: 'daemonSet', edits: set({ strategy: 'OnDelete' }), outcome: 'waiting' },
  { name: 'suspended', id: 'cronJob', edits: set({ suspend: true }), outcome: 'waiting' },
  { name: 'a Job that gives up', id: 'job', edits: set({ crashAfterSeconds: 1 }), outcome: 'failed' },
  {
    name: 'a Job that restarts in vain',
    id: 'job',
    edits: set({ restartPolicy: 'OnFailure', crashAfterSeconds: 1, parallelism: 1, backoffLimit: 7 }),
    outcome: 'failed',
  },
  {
    name: 'a late crash under minReadySeconds',
    id: 'lateCrash',
    edits: set({ minReadySeconds: 20 }),
    outcome: 'stalled',
  },
  {
    name: 'an app that works on its sixth start',
    id: 'rolling',
    edits: set({ crashesOnFirstStarts: 5 }),
    outcome: 'complete',
  },
  { name: 'a bad image, undone', id: 'badImage', edits: [act(50, { type: 'undo' })], outcome: 'complete' },
  { name: 'no replicas', id: 'rolling', edits: set({ replicas: 0 }), outcome: 'complete' },
] as const)('the outcome when $name is $outcome', async ({ id, edits, outcome }) => {
  expect((await new TestEngine(STARTERS[id]).summary(...edits)).outcome).toBe(outcome);
});

test('traffic is shared between the workloads behind one Service, each in its own colour', async () => {
  const { focus } = await new TestEngine(STARTERS.blueGreen).run();
  const { revisions, points, backends } = focus?.traffic ?? {};
  expect(revisions?.map(({ colour }) => colour)).toEqual([0, 1]);
  expect([points?.[0]?.served, points?.at(-1)?.served]).toEqual([
    [50, 0],
    [0, 50],
  ]);
  expect(backends?.[1]).toEqual({
    workload: 'Deployment/default/web-green',
    selector: { app: 'web', version: 'green' },
  });
});

test('what surrounds a workload is there on request', async () => {
  const quota = new TestEngine(STARTERS.quota);
  await quota.run();
  expect(quota.frame(20, ['quotas'])).toMatchObject({
    workload: { refused: 2 },
    quotas: [{ resources: [{ used: '6', hard: '6', share: 1 }] }],
  });

  const drain = new TestEngine(STARTERS.drain);
  expect(new Set((await drain.run()).focus?.budgets[0]?.points.map(({ allowed }) => allowed))).toEqual(new Set([0, 1]));
  expect(drain.frame(100, ['nodes']).nodes?.nodes[1]).toMatchObject({
    state: 'cordoned',
    pods: [],
    cpu: { used: 0, total: 4 },
  });
  expect(drain.frame(0, ['nodes']).nodes?.nodes[1]).toMatchObject({ counts: { available: 3 }, cpu: { used: 0.75 } });

  const { focus } = await new TestEngine(STARTERS.autoscaler).run();
  const replicas = focus?.autoscaler?.points.map((point) => point.replicas) ?? [];
  expect([replicas[0], Math.max(...replicas), replicas.at(-1)]).toEqual([3, 9, 3]);

  const jobs = (await new TestEngine(STARTERS.job).run()).focus?.jobs;
  expect(jobs?.[0]?.attempts.map(({ result }) => result)).toEqual(Array(9).fill('succeeded').with(4, 'deleted'));
});

test('a Pod, the history and the live object can be inspected at any time', async () => {
  const engine = new TestEngine(STARTERS.rolling);
  await engine.run(act(60, { type: 'undo' }));
  const pod = engine.frame(8).lanes[0]?.pods?.[0];
  expect(engine.api.pod(engine.at(8), pod?.id ?? '')).toMatchObject({
    name: pod?.name,
    stage: 'booting',
    revision: { revision: 2 },
    containerDetails: [{ image: 'nginx:1.28', state: 'running', ready: false }],
    events: expect.arrayContaining([expect.objectContaining({ reason: 'Scheduled' })]),
  });
  expect(engine.api.pod(engine.at(1), pod?.id ?? '')).toBeUndefined();
  expect(engine.api.history(engine.at(61))).toMatchObject([
    { revision: 2, colour: 1, current: false, templateYaml: expect.stringContaining('image: nginx:1.28') },
    { revision: 3, colour: 0, current: true },
  ]);
  const live = engine.api.liveYaml(engine.at(8)) ?? '';
  expect(live).not.toMatch(/status|uid|annotations/);
  expect(engine.api.reviewDraft(engine.at(8), live)).toMatchObject({ problems: [], changes: [] });
});

test('dozens of revisions share the columns of a chart, and no Pod is lost', async () => {
  const steps = Array.from({ length: 40 }, (_, index) => ({
    at: 1 + index,
    kubectl: ['rollout', 'restart', 'deploy/web'],
  }));
  const { focus } = await new TestEngine({ ...STARTERS.noPreStop, steps }).run();
  expect([focus?.revisions.length, focus?.pods[0]?.available.length, focus?.traffic?.points[0]?.served.length]).toEqual(
    [24, 24, 24],
  );
  expect(Math.min(...(focus?.pods ?? []).map(({ available }) => available.reduce((a, b) => a + b)))).toBe(4);
});

test('with hundreds of Pods, the chart of requests shows no version before its first Pod is Ready', async () => {
  const engine = new TestEngine(DEFAULT_SCENARIO);
  const { focus } = await engine.run(...set({ replicas: 1000, maxSurge: 3, maxUnavailable: 3 }));
  const firstMs = focus.traffic.points.find(({ served }) => served[1] > 0).atMs;
  expect(engine.frame(firstMs / 1000).workload.availableUpToDate).toBeGreaterThan(0);
});
