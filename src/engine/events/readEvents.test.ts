import { expect, test } from 'vitest';
import { PROBE, TestCluster, template, workload } from '../testCluster';
import { readEvents } from './readEvents';

test.each([1, 7, 50, 10_000])('a limit of %i gives the end of the whole list', (limit) => {
  const cluster = new TestCluster([workload('Deployment', { replicas: 60, template: template(PROBE) })], {
    timing: 'realistic',
    apps: [{ image: 'app:2', crashAfterSeconds: 4 }],
  });
  cluster.patch('Deployment', { template: template({ ...PROBE, image: 'app:2' }) });
  cluster.wait(200);
  for (const atMs of [0, 2_000, 9_000, 200_000])
    expect(readEvents(cluster, { atMs, limit })).toEqual(readEvents(cluster, { atMs }).slice(-limit));
});
