import { expect, test } from 'vitest';
import { object, SERVICE, TestCluster, template, workload } from '../testCluster';

// The recorded cluster has no metrics, so these figures follow the arithmetic in the Kubernetes documentation.
// A request costs 5 ms of CPU, so 10 requests a second use half of a Pod's 100m.
function setUp(spec = {}, container = { resources: { requests: { cpu: '100m' } } }) {
  const metrics = [
    { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 50 } } },
  ];
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  const autoscaler = object('HorizontalPodAutoscaler', 'web', {
    scaleTargetRef,
    minReplicas: 2,
    maxReplicas: 20,
    metrics,
    ...spec,
  });
  const deployment = workload('Deployment', { replicas: 4, template: template(container) });
  const cluster = new TestCluster([deployment, SERVICE, autoscaler], { requestsPerSecond: 40 });
  const replicasAfter = (seconds) => {
    cluster.wait(seconds);
    return cluster.api.get('Deployment', 'default', 'web').spec.replicas;
  };
  return { cluster, replicasAfter };
}

test.each([
  ['within the tolerance nothing changes', 44, [4, 4, 4]],
  ['past it, replicas follow the ratio', 60, [6, 6, 6]],
  ['it at most doubles in one step, and stops at the maximum', 400, [8, 16, 20]],
])('%s', (_name, requestsPerSecond, expected) => {
  const { cluster, replicasAfter } = setUp();
  cluster.traffic.setRate(requestsPerSecond);
  expect([15, 15, 15].map(replicasAfter)).toEqual(expected);
});

test('it scales down only after five quiet minutes, and the story waits for that', () => {
  const { cluster, replicasAfter } = setUp();
  cluster.wait(60);
  cluster.traffic.setRate(1);
  expect(replicasAfter(290)).toBe(4);
  cluster.settle();
  expect(replicasAfter(0)).toBe(2);
});

test('a policy limits the pace', () => {
  const { cluster, replicasAfter } = setUp({
    behavior: { scaleUp: { policies: [{ type: 'Pods', value: 1, periodSeconds: 30 }] } },
  });
  cluster.traffic.setRate(400);
  expect([15, 15, 15].map(replicasAfter)).toEqual([5, 5, 6]);
});

test('in mid-rollout it scales both ReplicaSets, and the rollout then ends at the new size', () => {
  const { cluster, replicasAfter } = setUp({ maxReplicas: 8 });
  const ship = (image: string): void =>
    cluster.patch('Deployment', { template: template({ image, resources: { requests: { cpu: '100m' } } }) });
  const sizes = (): number[] =>
    cluster.store
      .table('ReplicaSet')
      .list()
      .map(({ object }) => object.spec.replicas);
  ship('app:no-such');
  cluster.wait(1);
  expect(sizes()).toEqual([3, 2]);
  cluster.traffic.setRate(400);
  expect(replicasAfter(60)).toBe(8);
  expect(sizes()).toEqual([6, 4]);
  ship('app:2');
  cluster.wait(60);
  expect(sizes()).toEqual([0, 0, 8]);
});

test('without a CPU request it cannot work out a percentage', () => {
  const { cluster, replicasAfter } = setUp({}, {});
  expect(replicasAfter(15)).toBe(4);
  expect(cluster.messages('FailedGetResourceMetric')[0]).toMatch(
    /^failed to get cpu utilization: missing request for cpu in container app/,
  );
});
