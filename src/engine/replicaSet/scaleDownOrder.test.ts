import { expect, test } from 'vitest';
import { PROBE, TestCluster, template, workload } from '../testCluster';

function setUp(replicas, container = {}) {
  const initial = workload('ReplicaSet', { replicas, template: template({ ...PROBE, ...container }) });
  const cluster = new TestCluster([initial], { apps: [{ image: '*', bootSeconds: 10 }] });
  const scale = (count, seconds) => {
    cluster.patch('ReplicaSet', { replicas: count });
    cluster.wait(seconds);
    return cluster.livePods().map(({ serial }) => serial);
  };
  return { cluster, scale };
}

test('Pods without a node go first, then those that are not Ready', () => {
  const { scale } = setUp(1, { resources: { requests: { cpu: 3 } } });
  scale(2, 20);
  expect(scale(4, 1)).toEqual([0, 1, 2, 3]);
  expect(scale(3, 1)).toEqual([0, 1, 2]);
  expect(scale(2, 1)).toEqual([0, 1]);
});

test('a lower deletion cost goes before a younger Pod', () => {
  const { cluster, scale } = setUp(1);
  scale(2, 20);
  const pod = cluster.api.get('Pod', 'default', cluster.livePods()[0].name);
  const annotations = { 'controller.kubernetes.io/pod-deletion-cost': '-1' };
  cluster.api.replace({ ...pod, metadata: { ...pod.metadata, annotations } }, { namespace: 'default' });
  expect(scale(1, 1)).toEqual([1]);
});

test('the most crowded node loses a Pod before the youngest goes', () => {
  const { cluster, scale } = setUp(4);
  cluster.nodes.add();
  scale(5, 20);
  expect(scale(4, 1)).toContain(4);
  expect(cluster.nodes.list.map(({ pods }) => pods.size)).toEqual([1, 1, 1, 1]);
});
