import { describe, expect, test } from 'vitest';
import { EMPTY_SCENARIO } from '../scenario/scenario';
import { kubectl, PRE_STOP, PROBE, rolling, service, story, workload } from '../scenario/starters/manifests';
import { STARTERS } from '../scenario/starters/starters';
import { set, TestEngine } from './testEngine';

const textbook = (scenario = STARTERS.noPreStop) => new TestEngine({ ...scenario, timing: 'textbook' });

describe('in textbook timing', () => {
  test.each([
    { replicas: 4, maxSurge: 1, maxUnavailable: 1, bootSeconds: 3, minReadySeconds: 0, seconds: 6 },
    { replicas: 4, maxSurge: 1, maxUnavailable: 1, bootSeconds: 3, minReadySeconds: 10, seconds: 26 },
    { replicas: 4, maxSurge: 1, maxUnavailable: 0, bootSeconds: 3, minReadySeconds: 0, seconds: 12 },
    { replicas: 10, maxSurge: 3, maxUnavailable: 2, bootSeconds: 20, minReadySeconds: 0, seconds: 40 },
    { replicas: 10, maxSurge: 1, maxUnavailable: 0, bootSeconds: 20, minReadySeconds: 10, seconds: 300 },
    { replicas: 100, maxSurge: 25, maxUnavailable: 25, bootSeconds: 30, minReadySeconds: 0, seconds: 60 },
    { replicas: 100, maxSurge: 1, maxUnavailable: 0, bootSeconds: 30, minReadySeconds: 0, seconds: 3000 },
  ])(
    '$replicas/$maxSurge/$maxUnavailable, boot $bootSeconds + $minReadySeconds, takes $seconds s',
    async ({ seconds, ...settings }) => {
      const { replicas, maxSurge, maxUnavailable } = settings;
      expect(await textbook().summary(...set(settings))).toMatchObject({
        outcome: 'complete',
        totals: {
          fromMs: 5000,
          seconds,
          minAvailable: replicas - maxUnavailable,
          maxPods: replicas + maxSurge,
          requests: { failed: 0 },
        },
      });
    },
  );

  test.each([
    { replicas: 4, maxSurge: 1, maxUnavailable: 1, old: 3, fresh: 2 },
    { replicas: 4, maxSurge: 1, maxUnavailable: 0, old: 4, fresh: 1 },
    { replicas: 4, maxSurge: 0, maxUnavailable: 1, old: 3, fresh: 1 },
    { replicas: 10, maxSurge: 3, maxUnavailable: 2, old: 8, fresh: 5 },
  ])(
    'a missing image stalls $replicas/$maxSurge/$maxUnavailable at $old old and $fresh new',
    async ({ old, fresh, ...settings }) => {
      const engine = textbook(STARTERS.badImage);
      expect(await engine.summary(...set(settings))).toMatchObject({
        outcome: 'stalled',
        totals: { deadlineMissedAtMs: 35_000 },
      });
      const { lanes, workload: status, why } = engine.frame(60);
      expect(lanes.map(({ pods }) => pods?.length)).toEqual([fresh, old]);
      expect(status).toMatchObject({ state: 'stalled', deadlineExceeded: true, available: old, upToDate: fresh });
      expect(why.trouble).toMatchObject({
        count: fresh,
        image: 'nginx:no-such-tag',
        message: expect.stringContaining('no-such-tag'),
      });
    },
  );

  test.each([
    { bootSeconds: 30, seconds: 120, deadlineMissedAtMs: undefined },
    { bootSeconds: 45, seconds: 180, deadlineMissedAtMs: 45_000 },
  ])('a 40 s deadline counts from the last progress: boot $bootSeconds', async ({ bootSeconds, ...totals }) => {
    const summary = await textbook().summary(...set({ bootSeconds, progressDeadlineSeconds: 40 }));
    expect(summary).toMatchObject({ outcome: 'complete', totals });
  });

  test('two versions serve together from the first new Pod to the last old one', async () => {
    const { totals } = await textbook().summary(...set({ bootSeconds: 3, cpuRequest: 500 }));
    expect(totals).toMatchObject({ mixedSeconds: 9, extraCpuSeconds: 6, badVersionRequests: 0 });
  });
});

describe('in realistic timing, failed requests follow those measured on a real cluster', () => {
  const SLOW = `command: [sh, -c, "sleep 4; exec nginx -g 'daemon off;'"]`;
  test.each([
    { name: 'probe and preStop', strategy: rolling(1, 0), extras: [PROBE, PRE_STOP], least: 0, most: 0 },
    { name: 'probe alone', strategy: rolling(1, 0), extras: [PROBE], least: 1, most: 90 },
    { name: 'preStop alone', strategy: rolling(1, 0), extras: [PRE_STOP], least: 60, most: 300 },
    { name: 'neither', strategy: rolling(1, 0), extras: [], least: 80, most: 360 },
    { name: 'Recreate', strategy: 'strategy: { type: Recreate }', extras: [PROBE], least: 200, most: 500 },
  ])('$name', async ({ strategy, extras, least, most }) => {
    const apps = [
      { container: [...extras, SLOW], apps: EMPTY_SCENARIO.apps },
      { container: extras, apps: [{ image: '*', bootSeconds: 4 }] },
    ];
    for (const { container, ...rest } of apps) {
      const documents = [workload({ spec: ['replicas: 4', strategy], container }), service()];
      for (let seed = 1; seed <= 12; seed++) {
        const steps = [kubectl(3, 'set image deploy/web nginx=nginx:1.28')];
        const { failed } = (await new TestEngine(story({ title: '', documents, steps, seed, ...rest })).summary())
          .totals.requests;
        expect(failed, `seed ${seed}`).toBeGreaterThanOrEqual(least);
        expect(failed, `seed ${seed}`).toBeLessThanOrEqual(most);
      }
    }
  });
});

describe('what Recreate waits for', () => {
  const toRecreate = kubectl(7, 'patch deploy web -p {"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}');

  test('follows the old Pods as they go', async () => {
    const engine = new TestEngine(STARTERS.recreate);
    await engine.run();
    const counts = Array.from({ length: 200 }, (_, tick) => engine.frame(5 + tick / 100).why.wait).flatMap((wait) =>
      wait?.rule === 'awaitOldPodsGone' ? wait.terminating : [],
    );
    expect(counts[0]).toBe(6);
    expect(counts.at(-1)).toBe(1);
  });

  test('is a change that wakes the controller, after a switch in mid-rollout', async () => {
    const documents = [workload({ spec: ['replicas: 4', rolling(1, 0)], container: [PRE_STOP] })];
    const ship = kubectl(6.5, 'set image deploy/web nginx=nginx:1.28');
    const steps = [ship, toRecreate, kubectl(30, 'annotate deploy web note=hello')];
    const engine = new TestEngine(story({ title: '', documents, steps }));
    await engine.run();
    expect(engine.frame(9).why.wait).toEqual({ rule: 'awaitOldPodsGone', terminating: 4 });
    expect(engine.frame(29).why.wait).toEqual({ rule: 'oldPodsGoneUnnoticed' });
    expect(engine.frame(40).why.wait).toEqual({ rule: 'complete', replicas: 4 });
  });
});
