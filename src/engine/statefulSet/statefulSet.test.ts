import { expect, test } from 'vitest';
import { TestCluster, workload } from '../testCluster';

test('the Pods follow a first ordinal that goes up and comes back down', () => {
  const cluster = new TestCluster([workload('StatefulSet', { replicas: 3 })]);
  const namesFrom = (start) => {
    cluster.patch('StatefulSet', { ordinals: { start } });
    cluster.settle();
    return cluster.api.list('Pod').map(({ metadata }) => metadata.name);
  };
  expect(namesFrom(2)).toEqual(['web-2', 'web-3', 'web-4']);
  expect(namesFrom(0)).toEqual(['web-0', 'web-1', 'web-2']);
});

test('a Pod of a set with no serviceName can be labelled', () => {
  const cluster = new TestCluster([workload('StatefulSet', { replicas: 1 })]);
  const pod = cluster.api.get('Pod', 'default', 'web-0');
  const labels = { ...pod.metadata.labels, seen: 'yes' };
  const written = cluster.api.replace({ ...pod, metadata: { ...pod.metadata, labels } }, { namespace: 'default' });
  expect(written.metadata.labels.seen).toBe('yes');
});
