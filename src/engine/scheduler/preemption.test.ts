import { expect, test } from 'vitest';
import { TestCluster, template, workload } from '../testCluster';

const priorityClass = {
  apiVersion: 'scheduling.k8s.io/v1',
  kind: 'PriorityClass',
  metadata: { name: 'high' },
  value: 9,
};

function deployment(name: string, replicas: number, cpu: number, podSpec = {}) {
  return {
    ...workload('Deployment', { replicas, template: template({ resources: { requests: { cpu } } }, podSpec) }),
    metadata: { name },
  };
}

function placed(cluster: TestCluster, name: string): number {
  return cluster.livePods().filter((pod) => pod.name.startsWith(name) && pod.object.spec.nodeName).length;
}

// Three nodes of 4 cores are filled by twelve Pods of one core.
test.each([
  ['takes as few victims as will do', 1, 2, { high: 1, low: 10 }],
  ['makes room for each replica', 4, 2, { high: 4, low: 4 }],
  ['spares Pods of its own rank', 5, 4, { high: 3, low: 0 }],
  ['takes none if that would not help', 1, 5, { high: 0, low: 12 }],
])('a Pod of higher priority %s', (_name, replicas, cpu, expected) => {
  const cluster = new TestCluster([priorityClass, deployment('low', 12, 1)], { timing: 'realistic' });
  cluster.create(deployment('high', replicas, cpu, { priorityClassName: 'high' }));
  cluster.settle();
  expect({ high: placed(cluster, 'high'), low: placed(cluster, 'low') }).toEqual(expected);
  expect(cluster.messages('Preempted')).toHaveLength(12 - expected.low);
});
