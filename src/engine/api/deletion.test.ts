import { expect, test } from 'vitest';
import { object, TestCluster, template, workload } from '../testCluster';

test('a claim that a Pod uses stays until the Pod is gone', () => {
  const claim = object('PersistentVolumeClaim', 'data', {
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Gi' } },
  });
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const cluster = new TestCluster([claim, workload('Deployment', { template: template({}, { volumes }) })]);
  cluster.api.delete('PersistentVolumeClaim', 'default', 'data');
  cluster.wait(60);
  expect(cluster.api.list('PersistentVolumeClaim')).toHaveLength(1);
  cluster.api.delete('Deployment', 'default', 'web');
  cluster.wait(60);
  expect(cluster.api.list('PersistentVolumeClaim')).toEqual([]);
});

test('deleted events are gone, and what happens again is told again', () => {
  const cluster = new TestCluster([workload('Deployment', {})]);
  cluster.patch('Deployment', { template: template({ image: 'app:no-such' }) });
  cluster.wait(5);
  for (const { metadata } of cluster.api.list('Event', 'default'))
    cluster.api.delete('Event', 'default', metadata.name);
  expect(cluster.api.list('Event', 'default')).toEqual([]);
  cluster.wait(60);
  expect(cluster.messages('ScalingReplicaSet')).toEqual([]);
  expect(cluster.messages('BackOff')).toHaveLength(1);
});
