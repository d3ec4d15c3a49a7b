import { describe, expect, test } from 'vitest';
import { object, TestCluster, template } from '../testCluster';
import { podLogs } from './logs';

function runPod(container, podSpec = {}, world = {}) {
  const cluster = new TestCluster([], world);
  cluster.create(object('Pod', 'web', template(container, podSpec).spec));
  const [pod] = cluster.livePods();
  const secondsWhen = (holds) =>
    pod.history.timesMs[pod.history.values.findIndex(({ status }) => holds(status))] / 1000;
  return { cluster, pod, secondsWhen };
}
const isReady = (status) => status.containerStatuses?.[0].ready;
const restarted = (times) => (status) => status.containerStatuses?.[0].restartCount === times;
const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

describe('realistic timing follows the recordings', () => {
  test.each(SEEDS)('Running in 1 to 2 s, Ready 1 to 3 s later, gone about 1 s after deletion, seed %i', (seed) => {
    const readinessProbe = { httpGet: { port: 80 }, initialDelaySeconds: 2, periodSeconds: 2 };
    const { cluster, pod, secondsWhen } = runPod({ readinessProbe }, {}, { timing: 'realistic', seed });
    cluster.wait(10);
    cluster.api.delete('Pod', 'default', 'web');
    cluster.settle();
    const running = secondsWhen(({ phase }) => phase === 'Running');
    expect(running).toSatisfy((seconds) => seconds >= 1 && seconds <= 2.2);
    expect(secondsWhen(isReady) - running).toSatisfy((seconds) => seconds >= 1 && seconds <= 3);
    expect(pod.removedAtMs / 1000 - 10).toSatisfy((seconds) => seconds >= 0.5 && seconds <= 1.5);
  });

  test.each(SEEDS)('a container that exits at once restarts after about 1, 12, 24 and 52 s, seed %i', (seed) => {
    const { cluster, pod } = runPod({ command: ['false'] }, {}, { timing: 'realistic', seed });
    cluster.wait(130);
    const starts = pod.worker.mains[0].attempts.map(({ startedMs }) => startedMs / 1000);
    [0, 10, 20, 40].forEach((backOff, index) => {
      expect(starts[index + 1] - starts[index]).toSatisfy((gap) => gap >= backOff && gap <= backOff + (index ? 16 : 1));
    });
  });

  test('a missing image swings between ErrImagePull and ImagePullBackOff', () => {
    const { cluster, pod } = runPod({ image: 'app:no-such' }, {}, { timing: 'realistic' });
    cluster.wait(50);
    const reasons = pod.history.values.flatMap(
      ({ status }) => status.containerStatuses?.[0].state.waiting.reason ?? [],
    );
    expect(reasons.slice(0, 4)).toEqual(['ContainerCreating', 'ErrImagePull', 'ImagePullBackOff', 'ErrImagePull']);
  });
});

test('crash back-off doubles up to five minutes', () => {
  const { cluster, pod } = runPod({ command: ['false'] });
  cluster.wait(1000);
  expect(pod.worker.mains[0].attempts.map(({ startedMs }) => startedMs / 1000)).toEqual([
    0, 0, 10, 30, 70, 150, 310, 610, 910,
  ]);
  expect(pod.object.status.containerStatuses[0].state.waiting.message).toMatch(
    /^back-off 5m0s restarting failed container=app/,
  );
});

test.each([
  ['an app that exits on SIGTERM goes at once', {}, 0, 0],
  ['preStop comes first', { lifecycle: { preStop: { sleep: { seconds: 5 } } } }, 5, 0],
  ['sleep as process 1 waits for SIGKILL', { command: ['sleep', '999'] }, 30, 137],
  [
    'the grace period includes preStop',
    { command: ['sleep', '999'], lifecycle: { preStop: { sleep: { seconds: 5 } } } },
    30,
    137,
  ],
  ['a preStop that overruns is cut off', { lifecycle: { preStop: { exec: { command: ['sleep', '99'] } } } }, 30, 0],
])('%s', (_name, container, seconds, exitCode) => {
  const { cluster, pod } = runPod(container);
  cluster.wait(1);
  cluster.api.delete('Pod', 'default', 'web');
  cluster.settle();
  expect(pod.removedAtMs).toBe((1 + seconds) * 1000);
  expect(pod.object.status.containerStatuses[0].state.terminated.exitCode).toBe(exitCode);
});

describe('a slow starter', () => {
  const world = { apps: [{ image: '*', bootSeconds: 20 }] };
  const livenessProbe = { httpGet: { port: 80 }, periodSeconds: 2, initialDelaySeconds: 1 };

  test('is killed at its third failed liveness probe', () => {
    const { cluster, secondsWhen } = runPod({ livenessProbe }, {}, world);
    cluster.wait(6);
    expect(secondsWhen(restarted(1))).toBe(5);
    expect(cluster.messages('Killing')).toEqual(['Container app failed liveness probe, will be restarted']);
  });

  test('is left alone behind a startup probe', () => {
    const { cluster, pod, secondsWhen } = runPod(
      { livenessProbe, startupProbe: { ...livenessProbe, failureThreshold: 30 } },
      {},
      world,
    );
    cluster.wait(100);
    expect(secondsWhen(isReady)).toBe(20);
    expect(pod.object.status).toSatisfy(restarted(0));
    expect(cluster.api.list('Event').find(({ reason }) => reason === 'Unhealthy').count).toBe(10);
  });
});

test('init containers run in turn, and a sidecar keeps running', () => {
  const initContainers = [
    { name: 'proxy', image: 'proxy:1', restartPolicy: 'Always' },
    { name: 'first', image: 'busybox', command: ['sleep', '2'] },
    { name: 'second', image: 'busybox', command: ['sh', '-c', 'sleep 3; echo $HOSTNAME done'] },
  ];
  const { cluster, pod, secondsWhen } = runPod({}, { initContainers });
  cluster.settle();
  expect(secondsWhen(isReady)).toBe(5);
  expect(pod.object.status.initContainerStatuses.map(({ state }) => Object.keys(state)[0])).toEqual([
    'running',
    'terminated',
    'terminated',
  ]);
  expect(podLogs(cluster, pod, 'second')).toEqual([{ atMs: 5000, text: 'web done' }]);
});

test.each([
  ['in its environment', { envFrom: [{ configMapRef: { name: 'settings' } }] }, {}, 'CreateContainerConfigError'],
  [
    'as a volume',
    { volumeMounts: [{ name: 'v', mountPath: '/v' }] },
    { volumes: [{ name: 'v', configMap: { name: 'settings' } }] },
    'FailedMount',
  ],
])('a Pod waits for a ConfigMap that it wants %s', (_name, container, podSpec, trouble) => {
  const { cluster, pod } = runPod(container, podSpec);
  cluster.wait(25);
  expect(pod.standing.latest).toMatchObject({ stage: 'failing', trouble });
  cluster.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } });
  cluster.settle();
  expect(pod.standing.latest.stage).toBe('available');
});

test('a Job that succeeds on its third start shows two restarts', () => {
  const job = object('Job', 'web', { template: template({}, { restartPolicy: 'OnFailure' }) });
  const cluster = new TestCluster([job], { apps: [{ image: '*', crashesOnFirstStarts: 2 }], timing: 'realistic' });
  cluster.settle();
  expect(cluster.livePods()[0].object.status).toMatchObject({
    phase: 'Succeeded',
    containerStatuses: [{ restartCount: 2 }],
  });
});
