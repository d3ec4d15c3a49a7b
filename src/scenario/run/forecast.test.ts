import { beforeEach, expect, test, vi } from 'vitest';
import { object, PROBE, template, workload } from '../../engine/testCluster';
import { LIMITS } from '../../kube/limits';
import { open, TestEngine } from '../../worker/testEngine';
import { ships, story, times, web } from '../../worker/testLimits';
import { DEFAULT_SCENARIO } from '../starters/rolling';

// A fortieth of the limit and of the replicas makes the same forecasts in a fortieth of the time.
const [CHANGES, REPLICAS] = [LIMITS.changes / 40, LIMITS.replicas / 40];
beforeEach(() => void vi.spyOn<{ changes: number }, 'changes'>(LIMITS, 'changes', 'get').mockReturnValue(CHANGES));

const DAY = 86_400;
const NODES = { nodes: { count: 12 } };
const TENTHS = { strategy: { rollingUpdate: { maxSurge: '10%', maxUnavailable: 0 } } };
const asking = (cpu: string) => ({ template: template({ resources: { requests: { cpu } } }) });
const step = (at: number, kubectl: string): object => ({ at, kubectl });
const eightTimes = (commands: Record<number, string>): object[] =>
  times(8, (round) => Object.entries(commands).map(([at, line]) => step(1200 * round + Number(at), line))).flat();
const undone = (image: string): object[] =>
  eightTimes({ 0: `set image deploy/web app=${image}`, 120: 'rollout undo deploy/web' });

const AUTOSCALER = object('HorizontalPodAutoscaler', 'web', {
  scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
  maxReplicas: REPLICAS,
});
const PARTITIONED = workload('StatefulSet', {
  replicas: REPLICAS,
  podManagementPolicy: 'Parallel',
  updateStrategy: { rollingUpdate: { partition: REPLICAS - 5 } },
});

test.each(
  Object.entries({
    'bad images that are undone': story([web(REPLICAS, TENTHS)], undone('app:no-such'), NODES),
    'versions that never turn Ready': story(
      [web(REPLICAS, { ...TENTHS, template: template(PROBE) })],
      undone('app:2'),
      {
        ...NODES,
        apps: [{ image: 'app:2', neverReady: true }],
      },
    ),
    'canaries that are paused and undone': story(
      [web(REPLICAS, TENTHS)],
      eightTimes({
        0: 'set image deploy/web app=app:2',
        1: 'rollout pause deploy/web',
        600: 'rollout resume deploy/web',
        601: 'rollout undo deploy/web',
      }),
      NODES,
    ),
    'slow rollouts': story([web(REPLICAS, { ...TENTHS, minReadySeconds: 500 })], ships(8, 900), NODES),
    'a quota': story([object('ResourceQuota', 'q', { hard: { pods: '20' } }), web(REPLICAS)], ships(6, 600), NODES),
    'full nodes': story([web(REPLICAS, asking('1'))], ships(6, 600)),
    'nodes that limits fill': story(
      [web(REPLICAS, { template: template({ resources: { limits: { cpu: '1' } } }) })],
      ships(6, 600),
    ),
    'an autoscaler that scales down': story([web(REPLICAS, asking('10m')), AUTOSCALER], ships(9, 900), {
      ...NODES,
      traffic: { requestsPerSecond: 1 },
    }),
    'a partition': story(
      [PARTITIONED],
      times(4, (day) => step(day * DAY, `set image sts/web app=app:2.${day}`)),
      NODES,
    ),
  }),
)('a large story with %s stays within the limit, and is not refused', async (_, text) => {
  expect((await new TestEngine(DEFAULT_SCENARIO).update(open(text))).status).toBe('ran');
});
