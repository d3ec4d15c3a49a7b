import { describe, expect, test } from 'vitest';
import { orRefusal } from './api/refusal';
import { boundsOf } from './deployment/bounds';
import { hasFinished, isActive } from './pods/podTracker';
import { object, PROBE, SERVICE, TestCluster, template, workload } from './testCluster';
import { dice } from './testDice';

// One seed decides a whole story, and the test's name shows it. SEEDS=10000 runs the long version.
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 150) }, (_, seed) => seed);
const APPS = [
  { image: '*', bootSeconds: 2 },
  { image: 'slow:*', bootSeconds: 25 },
  { image: 'crash:*', crashAfterSeconds: 6 },
  { image: 'unready:*', neverReady: true },
  { image: 'deaf:*', onSigterm: 'ignore' },
];
const IMAGES = ['app:1', 'app:2', 'app:3', 'slow:1', 'crash:1', 'unready:1', 'deaf:1', 'app:no-such'];

function randomSpec(kind, { below, pick }) {
  const common = { minReadySeconds: pick([0, 0, 4]), revisionHistoryLimit: pick([0, 2, 10]) };
  if (kind === 'DaemonSet') {
    const rollingUpdate = pick([{ maxUnavailable: 1 }, { maxUnavailable: '50%' }, { maxSurge: 1, maxUnavailable: 0 }]);
    return { ...common, updateStrategy: { rollingUpdate } };
  }
  const replicas = 1 + below(12);
  if (kind === 'StatefulSet') return { ...common, replicas, podManagementPolicy: pick(['OrderedReady', 'Parallel']) };
  const maxSurge = pick([0, 1, 3, '25%', '100%']);
  const maxUnavailable = pick(maxSurge === 0 ? [1, 2, '10%', '100%'] : [0, 0, 1, '25%', '100%']);
  return {
    ...common,
    replicas,
    strategy: below(6) ? { rollingUpdate: { maxSurge, maxUnavailable } } : { type: 'Recreate' },
  };
}

/** Plays random faults and updates. `watch` is called before the first of them. */
function playStory(kind, seed, { scales, watch = () => {} }) {
  const random = dice(seed);
  const { below, pick } = random;
  const container = {
    ...(below(4) ? PROBE : {}),
    ...(below(2) ? { lifecycle: { preStop: { sleep: { seconds: 3 } } } } : {}),
  };
  const initial = workload(kind, { ...randomSpec(kind, random), template: template(container) });
  const cluster = new TestCluster([initial, SERVICE], { seed, apps: APPS, timing: pick(['textbook', 'realistic']) });
  const ship = (image) => cluster.patch(kind, { template: template({ ...container, image }) });
  const moves = [
    () => ship(pick(IMAGES)),
    () => ship(pick(IMAGES)),
    () => kind === 'Deployment' && cluster.patch(kind, { paused: below(2) === 0 }),
    () => scales && kind !== 'DaemonSet' && cluster.patch(kind, { replicas: below(14) }),
    () => scales && kind === 'StatefulSet' && cluster.patch(kind, { ordinals: { start: below(4) } }),
    () => cluster.livePods().length > 0 && cluster.api.delete('Pod', 'default', pick(cluster.livePods()).name),
    () => cluster.nodes[pick(['fail', 'recover', 'recover'])](`node-${1 + below(3)}`),
  ];
  watch(cluster);
  for (let step = 0; step < 8; step++) {
    pick(moves)();
    cluster.wait(pick([0, 0.05, 1, 3, 10, 70, 400]));
  }
  return { cluster, ship };
}

describe('at constant replicas a rolling update', () => {
  test.each(SEEDS)('keeps within its ceiling and floor, seed %i', (seed) => {
    const faults = [];
    const watch = (cluster) => {
      const { spec } = cluster.api.get('Deployment', 'default', 'web');
      const { ceiling, floor } = boundsOf(spec);
      const sets = cluster.store.table('ReplicaSet');
      sets.watch((set, before) => {
        const sum = (count) => sets.list().reduce((total, { object }) => total + count(object), 0);
        const kept = ({ spec, status }) => Math.min(spec.replicas, status.availableReplicas ?? 0);
        if (sum(({ spec }) => spec.replicas) > ceiling) faults.push(`over the ceiling at ${cluster.clock.nowMs}`);
        const tookAvailable = before && before.spec !== set.object.spec && kept(set.object) < kept(before);
        if (tookAvailable && sum(kept) < floor) faults.push(`under the floor at ${cluster.clock.nowMs}`);
      });
    };
    playStory('Deployment', seed, { scales: false, watch });
    expect(faults).toEqual([]);
  });
});

describe.each(['Deployment', 'DaemonSet', 'StatefulSet'])('once faults stop, a %s', (kind) => {
  test.each(SEEDS)('converges, seed %i', (seed) => {
    const { cluster, ship } = playStory(kind, seed, { scales: true });
    for (const { name } of cluster.nodes.list) cluster.nodes.recover(name);
    ship('app:final');
    if (kind === 'Deployment') cluster.patch(kind, { paused: false });
    // A StatefulSet waits for a broken Pod for ever, so those are deleted by hand, as on a real cluster.
    for (let round = 0; round < (kind === 'StatefulSet' ? 3 : 1); round++) {
      cluster.wait(1);
      const broken = cluster
        .livePods()
        .filter(({ object }) => /crash|unready|no-such/.test(object.spec.containers[0].image));
      if (kind === 'StatefulSet') for (const { name } of broken) cluster.api.delete('Pod', 'default', name);
      cluster.wait(1500);
    }

    const replicas = cluster.api.get(kind, 'default', 'web').spec.replicas ?? 3;
    const pods = cluster.livePods().map((pod) => `${pod.object.spec.containers[0].image} ${pod.standing.latest.stage}`);
    expect(pods).toEqual(Array(replicas).fill('app:final available'));
    expect(cluster.waitOf(kind)).toEqual({ rule: 'complete', replicas });
    expect(cluster.nodes.list.reduce((sum, node) => sum + node.pods.size, 0)).toBe(replicas);
    const flows = cluster.traffic.flowsOf(cluster.store.table('Service').get('default', 'web')).latest;
    expect(flows.map(({ outcome }) => outcome)).toEqual([replicas > 0 ? 'served' : 'noEndpoints']);
    expect(cluster.clock.settled).toBe(true);
  });
});

test.each(SEEDS.slice(0, 30))(
  'the same story gives the same run, and looking back equals having been there, seed %i',
  (seed) => {
    const seen = new Map();
    const watch = (cluster) => {
      const wait = cluster.wait.bind(cluster);
      cluster.wait = (seconds) => {
        // What happens later in the same millisecond replaces what is seen now, so look just before each move.
        wait(seconds);
        seen.set(
          cluster.clock.nowMs,
          cluster.livePods().map((pod) => pod.object),
        );
        wait(0.001);
      };
    };
    const [first, second] = [0, 1].map(() => playStory('Deployment', seed, { scales: true, watch }).cluster);
    expect(first.api.list('Event')).toEqual(second.api.list('Event'));
    for (const [atMs, pods] of seen)
      expect(first.store.table('Pod').archive.flatMap((pod) => pod.at(atMs) ?? [])).toEqual(pods);
  },
);

test.each(SEEDS)('a Job never runs more than its parallelism, and always ends, seed %i', (seed) => {
  const { below, pick } = dice(seed);
  const spec = {
    completions: 1 + below(8),
    parallelism: 1 + below(4),
    backoffLimit: below(4),
    completionMode: pick(['Indexed', 'NonIndexed']),
    template: template({ image: pick(['app:1', 'app:1', 'flaky:1']) }, { restartPolicy: pick(['Never', 'OnFailure']) }),
  };
  const apps = [{ image: 'flaky:*', crashesOnFirstStarts: 1 }];
  const cluster = new TestCluster([object('Job', 'web', spec)], {
    seed,
    apps,
    timing: pick(['textbook', 'realistic']),
  });
  const active = () => cluster.livePods().filter((pod) => isActive(pod.standing.latest.stage));
  let most = 0;
  cluster.pods.onStanding(() => (most = Math.max(most, active().length)));
  for (let step = 0; step < 4; step++) {
    cluster.wait(pick([0.5, 2, 5]));
    if (below(3) === 0 && active().length > 0) cluster.api.delete('Pod', 'default', pick(active()).name);
    if (below(4) === 0) cluster.patch('Job', { suspend: below(2) === 0 });
  }
  cluster.patch('Job', { suspend: false });
  cluster.settle();

  const { succeeded = 0 } = cluster.api.get('Job', 'default', 'web').status;
  const { rule } = cluster.waitOf('Job');
  expect(most).toBeLessThanOrEqual(spec.parallelism);
  expect(active()).toEqual([]);
  expect(rule === 'jobFailed' || (rule === 'jobSucceeded' && succeeded === spec.completions)).toBe(true);
});

test.each(SEEDS)('evictions never take a workload below its budget, seed %i', (seed) => {
  const { below, pick } = dice(seed);
  const replicas = 2 + below(8);
  const required = below(replicas + 1);
  const limit = below(2) ? { minAvailable: required } : { maxUnavailable: replicas - required };
  const budget = object('PodDisruptionBudget', 'web', { selector: { matchLabels: { app: 'web' } }, ...limit });
  const initial = workload(pick(['Deployment', 'StatefulSet']), { replicas, template: template(PROBE) });
  const cluster = new TestCluster([initial, budget], { seed, apps: APPS, timing: pick(['textbook', 'realistic']) });
  const serving = () => cluster.livePods().filter((pod) => pod.standing.latest.stage === 'available');
  let evicted = 0;
  for (let step = 0; step < 25; step++) {
    const pod = pick(serving());
    if (pod && !orRefusal(() => cluster.api.evict('default', pod.name))) evicted++;
    expect(serving().length).toBeGreaterThanOrEqual(required);
    cluster.wait(pick([0, 0, 0.01, 1, 6]));
  }
  expect(evicted > 0).toBe(required < replicas);
});

test.each(SEEDS)('a quota is never exceeded, and the rollout finishes once it is lifted, seed %i', (seed) => {
  const random = dice(seed);
  const spec = randomSpec('Deployment', random);
  const pods = spec.replicas + random.below(3);
  const initial = [workload('Deployment', spec), object('ResourceQuota', 'web', { hard: { pods } })];
  const cluster = new TestCluster(initial, { seed, apps: APPS, timing: random.pick(['textbook', 'realistic']) });
  const counted = () => cluster.livePods().filter((pod) => !hasFinished(pod.object)).length;
  let most = 0;
  cluster.pods.onStanding(() => (most = Math.max(most, counted())));
  for (const image of [random.pick(IMAGES), random.pick(IMAGES), 'app:final']) {
    cluster.patch('Deployment', { template: template({ ...PROBE, image }) });
    cluster.wait(random.pick([1, 20, 200]));
  }
  expect(most).toBeLessThanOrEqual(pods);
  cluster.api.delete('ResourceQuota', 'default', 'web');
  cluster.wait(3000);
  expect(cluster.waitOf('Deployment')).toEqual({ rule: 'complete', replicas: spec.replicas });
});

test.each(SEEDS)('an autoscaler keeps to its bounds and comes to rest, seed %i', (seed) => {
  const { below, pick } = dice(seed);
  const [minReplicas, maxReplicas] = [1 + below(3), 4 + below(10)];
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  const container = { ...PROBE, resources: { requests: { cpu: '100m' } } };
  const autoscaler = object('HorizontalPodAutoscaler', 'web', { scaleTargetRef, minReplicas, maxReplicas });
  const initial = [workload('Deployment', { replicas: 3, template: template(container) }), SERVICE, autoscaler];
  const cluster = new TestCluster(initial, { seed, apps: APPS, timing: pick(['textbook', 'realistic']) });
  for (let step = 0; step < 6; step++) {
    cluster.traffic.setRate(pick([0, 10, 60, 150, 1000]));
    if (below(3) === 0) cluster.patch('Deployment', { template: template({ ...container, image: `app:${step}` }) });
    cluster.wait(pick([5, 40, 400]));
  }
  cluster.wait(1200);
  const sizes = cluster.store
    .table('Deployment')
    .get('default', 'web')
    .history.values.map(({ spec }) => spec.replicas);
  expect(sizes.filter((size) => size < minReplicas || size > maxReplicas)).toEqual([]);
  cluster.wait(1200);
  expect(cluster.waitOf('Deployment')).toEqual({ rule: 'complete', replicas: sizes.at(-1) });
});

test.each(SEEDS)(
  'a CronJob runs no time twice, overlaps only if allowed, and keeps its history short, seed %i',
  (seed) => {
    const { below, pick } = dice(seed);
    const concurrencyPolicy = pick(['Allow', 'Forbid', 'Replace']);
    const spec = {
      schedule: pick(['* * * * *', '*/3 * * * *']),
      concurrencyPolicy,
      successfulJobsHistoryLimit: below(4),
      jobTemplate: { spec: { template: template({}, { restartPolicy: 'Never' }) } },
    };
    const apps = [{ image: '*', workSeconds: pick([3, 70, 200]) }];
    const cluster = new TestCluster([object('CronJob', 'web', spec)], {
      seed,
      apps,
      timing: pick(['textbook', 'realistic']),
    });
    const jobs = cluster.store.table('Job');
    const running = () => jobs.list().filter((job) => !job.object.status.completionTime).length;
    let most = 0;
    jobs.watch(() => (most = Math.max(most, running())));
    for (const suspend of [false, below(2) === 0, below(2) === 0, false, true]) {
      cluster.patch('CronJob', { suspend });
      cluster.wait(300 + below(200));
    }
    expect(new Set(jobs.archive.map(({ name }) => name)).size).toBe(jobs.archive.length);
    expect(most).toSatisfy((count) => count === 1 || (count > 1 && concurrencyPolicy === 'Allow'));
    expect(jobs.size).toBeLessThanOrEqual(spec.successfulJobsHistoryLimit);
  },
);
