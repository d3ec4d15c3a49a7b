import { describe, expect, test } from 'vitest';
import { boundsOf } from './deployment/bounds';
import { isActive } from './pods/podTracker';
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
