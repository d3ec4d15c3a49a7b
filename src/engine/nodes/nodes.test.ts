import { expect, test } from 'vitest';
import { SERVICE, TestCluster, workload } from '../testCluster';

test('a node that fails costs requests for 50 s, loses its Pods after five more minutes, and lets them go when it returns', () => {
  const cluster = new TestCluster([workload('Deployment', { replicas: 3 }), SERVICE], { requestsPerSecond: 30 });
  const flows = cluster.traffic.flowsOf(cluster.store.table('Service').get('default', 'web'));
  const failing = () => flows.latest.find(({ outcome }) => outcome !== 'served')?.perSecond;
  const stages = () =>
    cluster
      .livePods()
      .map(({ standing }) => standing.latest.stage)
      .sort();

  cluster.nodes.fail('node-2');
  cluster.wait(49);
  expect([failing(), stages()]).toEqual([10, ['available', 'available', 'available']]);
  cluster.wait(2);
  expect([failing(), stages()]).toEqual([undefined, ['available', 'available', 'failing']]);
  cluster.wait(3600);
  expect(stages()).toEqual(['available', 'available', 'available', 'stopping']);
  cluster.nodes.recover('node-2');
  cluster.settle();
  expect(stages()).toEqual(['available', 'available', 'available']);
  expect(cluster.api.get('Node', '', 'node-2').spec.taints).toBeUndefined();
});

test('a DaemonSet follows nodes that join and leave', () => {
  const cluster = new TestCluster([workload('DaemonSet', {})]);
  cluster.nodes.add();
  cluster.api.delete('Node', '', 'node-1');
  cluster.settle();
  expect(cluster.livePods().map(({ object }) => object.spec.nodeName)).toEqual(['node-2', 'node-3', 'node-4']);
});
