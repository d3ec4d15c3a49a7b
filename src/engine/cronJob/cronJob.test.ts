import { expect, test } from 'vitest';
import { object, TestCluster, template } from '../testCluster';

function setUp(spec, workSeconds = 3) {
  const jobTemplate = { spec: { template: template({}, { restartPolicy: 'Never' }) } };
  const cluster = new TestCluster([object('CronJob', 'web', { schedule: '* * * * *', jobTemplate, ...spec })], {
    apps: [{ image: '*', workSeconds }],
  });
  const starts = () => cluster.store.table('Job').archive.map(({ createdAtMs }) => createdAtMs / 1000);
  return { cluster, starts };
}

test.each([
  ['Allow lets runs overlap', { concurrencyPolicy: 'Allow' }, [60, 120, 180, 240]],
  ['Forbid starts a run late, when the last has ended', { concurrencyPolicy: 'Forbid' }, [60, 150, 240]],
  ['a starting deadline drops a late run', { concurrencyPolicy: 'Forbid', startingDeadlineSeconds: 10 }, [60, 180]],
  ['suspended, nothing starts', { suspend: true }, []],
])('with Jobs of 90 s, %s', (_name, spec, expected) => {
  const { cluster, starts } = setUp(spec, 90);
  cluster.wait(250);
  expect(starts()).toEqual(expected);
});

test('Replace deletes the run before', () => {
  const { cluster } = setUp({ concurrencyPolicy: 'Replace' }, 90);
  cluster.wait(250);
  expect([cluster.api.list('Job').length, cluster.livePods().length]).toEqual([1, 1]);
});

test('a schedule is read in its time zone', () => {
  // The clock starts at 09:00 UTC, which is 15:00 in Dhaka.
  const { cluster, starts } = setUp({ schedule: '30 15 * * *', timeZone: 'Asia/Dhaka' });
  cluster.settle();
  expect(starts()).toEqual([1800]);
});

test('only the last three Jobs are kept, and forgetting the past keeps the log small', () => {
  const { cluster } = setUp({});
  cluster.wait(6 * 3600 + 30);
  cluster.forgetBefore(cluster.clock.nowMs);
  expect([cluster.api.list('Job').length, cluster.store.table('Pod').archive.length]).toEqual([3, 3]);
  expect(cluster.store.changes).toBeLessThan(50);
});
