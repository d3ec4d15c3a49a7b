/** The starting scenarios. Load this lazily: the page opens on `rolling` alone. */
import { EMPTY_SCENARIO, type Scenario } from '../scenario';
import type { StarterId } from './ids';
import { kubectl, manifest, PRE_STOP, PROBE, requests, rolling, SHIP, service, story, workload } from './manifests';
import { DEFAULT_SCENARIO } from './rolling';

const web = (spec: string[], container?: string[]): string[] => [workload({ spec, container }), service()];

const track = (name: string, labels: string, replicas: number, image: string): string =>
  workload({ name, labels: `app: web, ${labels}`, image, spec: [`replicas: ${replicas}`] });

const JOB_POD = `template:
  spec:
    restartPolicy: Never
    containers:
      - name: report
        image: report:1.0`;

export const STARTERS: Record<StarterId, Scenario> = {
  rolling: DEFAULT_SCENARIO,
  recreate: story({
    title: 'Recreate: an outage by design',
    documents: web(['replicas: 6', 'strategy:\n  type: Recreate'], [PROBE]),
  }),
  oneAtATime: story({
    title: 'One Pod at a time',
    documents: web(['replicas: 5', 'minReadySeconds: 3', rolling(1, 0)]),
  }),
  noProbe: story({
    title: 'No readiness probe',
    documents: web(['replicas: 4', rolling(1, 0)], [PRE_STOP]),
    rules: [{ image: '*', bootSeconds: 8 }],
  }),
  noPreStop: story({
    title: 'No preStop hook',
    documents: web(['replicas: 4', rolling(1, 0)], [PROBE]),
  }),
  badImage: story({
    title: 'An image that does not exist',
    documents: web(['replicas: 10', 'progressDeadlineSeconds: 30', rolling('25%', '25%')]),
    steps: [kubectl(5, 'set image deploy/web nginx=nginx:no-such-tag')],
  }),
  lateCrash: story({
    title: 'A version that crashes late',
    documents: web(['replicas: 6', 'minReadySeconds: 0 # try 20', 'progressDeadlineSeconds: 60', rolling(2, 1)]),
    rules: [{ image: 'nginx:1.28', crashAfterSeconds: 18 }],
  }),
  rollover: story({
    title: 'A second version in mid-rollout',
    documents: web(['replicas: 10', rolling(2, 1)]),
    steps: [SHIP, kubectl(16, 'set image deploy/web nginx=nginx:1.29')],
  }),
  empty: { ...EMPTY_SCENARIO, title: 'An empty cluster' },

  canary: story({
    title: 'A canary',
    documents: [
      track('web-stable', 'track: stable', 9, 'nginx:1.27'),
      track('web-canary', 'track: canary', 0, 'nginx:1.28'),
      service(),
    ],
    steps: [
      kubectl(5, 'scale deploy/web-canary --replicas=1'),
      kubectl(20, 'scale deploy/web-canary --replicas=5'),
      kubectl(30, 'scale deploy/web-stable --replicas=5'),
      kubectl(40, 'scale deploy/web-canary --replicas=10'),
      kubectl(50, 'scale deploy/web-stable --replicas=0'),
    ],
  }),
  blueGreen: story({
    title: 'Blue/green',
    documents: [
      track('web-blue', 'version: blue', 4, 'nginx:1.27'),
      track('web-green', 'version: green', 0, 'nginx:1.28'),
      service('app: web, version: blue'),
    ],
    steps: [
      kubectl(5, 'scale deploy/web-green --replicas=4'),
      kubectl(18, 'set selector service/web app=web,version=green'),
      kubectl(28, 'scale deploy/web-blue --replicas=0'),
    ],
  }),
  autoscaler: story({
    title: 'An autoscaler under load',
    documents: [
      ...web(['replicas: 3', rolling('25%', '25%')], [requests('200m'), PROBE, PRE_STOP]),
      manifest(
        'autoscaling/v2',
        'HorizontalPodAutoscaler',
        'web',
        `scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
minReplicas: 2
maxReplicas: 12
metrics:
  - type: Resource
    resource:
      name: cpu
      target: { type: Utilization, averageUtilization: 50 }
behavior:
  scaleDown:
    stabilizationWindowSeconds: 30 # 300 by default`,
      ),
    ],
    steps: [
      { at: 5, load: 180 },
      { at: 70, load: 50 },
    ],
  }),

  noRoom: story({
    title: 'No room on the nodes',
    documents: web(
      ['replicas: 6', 'progressDeadlineSeconds: 30', rolling(1, '0 # try 1')],
      [requests('1', '2Gi'), PROBE, PRE_STOP],
    ),
    nodes: { ...EMPTY_SCENARIO.nodes, cpu: '2' },
  }),
  nodeFailure: story({
    title: 'A node fails',
    documents: web(['replicas: 6', rolling('25%', '25%')], [requests('500m', '2Gi'), PROBE, PRE_STOP]),
    steps: [
      { at: 5, failNode: 'node-2' },
      { at: 395, recoverNode: 'node-2' },
    ],
  }),
  quota: story({
    title: 'A quota in the way',
    documents: [
      ...web(['replicas: 6', 'progressDeadlineSeconds: 30', rolling(2, '0 # try 1')], [PROBE]),
      manifest('v1', 'ResourceQuota', 'team', 'hard:\n  pods: 6'),
    ],
  }),
  drain: story({
    title: 'A drain against a disruption budget',
    documents: [
      ...web(['replicas: 9', rolling('25%', '25%')], [requests('250m', '1Gi'), PROBE, PRE_STOP]),
      manifest('policy/v1', 'PodDisruptionBudget', 'web', 'minAvailable: 8\nselector:\n  matchLabels: { app: web }'),
    ],
    steps: [kubectl(5, 'drain node-2 --ignore-daemonsets')],
  }),

  daemonSet: story({
    title: 'A DaemonSet',
    file: 'agent.yaml',
    documents: [
      workload({
        kind: 'DaemonSet',
        name: 'agent',
        image: 'agent:1.4',
        spec: ['updateStrategy:\n  rollingUpdate:\n    maxUnavailable: 1\n    maxSurge: 0'],
        container: [PROBE],
      }),
    ],
    steps: [kubectl(5, 'set image daemonset/agent agent=agent:1.5'), { at: 50, addNodes: 1 }],
    supply: false,
    nodes: { ...EMPTY_SCENARIO.nodes, count: 5 },
  }),
  statefulSet: story({
    title: 'A StatefulSet',
    file: 'db.yaml',
    documents: [
      workload({
        kind: 'StatefulSet',
        name: 'db',
        image: 'redis:7.2',
        spec: ['replicas: 5', 'serviceName: db', 'updateStrategy:\n  rollingUpdate:\n    partition: 3 # try 0'],
        container: ['readinessProbe:\n  tcpSocket: { port: 6379 }\n  periodSeconds: 1', PRE_STOP],
      }),
      manifest('v1', 'Service', 'db', 'clusterIP: None\nselector: { app: db }\nports:\n  - port: 6379'),
    ],
    steps: [
      kubectl(5, 'set image statefulset/db redis=redis:7.4'),
      kubectl(40, 'patch statefulset/db -p {"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'),
    ],
  }),
  job: story({
    title: 'A Job',
    file: 'report.yaml',
    documents: [
      manifest(
        'batch/v1',
        'Job',
        'report',
        `completions: 8\nparallelism: 3\ncompletionMode: Indexed\nbackoffLimit: 4\n${JOB_POD}`,
      ),
    ],
    steps: [kubectl(11, 'delete pod -l batch.kubernetes.io/job-completion-index=4')],
    apps: [...EMPTY_SCENARIO.apps, { image: '*', workSeconds: 6 }],
  }),
  cronJob: story({
    title: 'A CronJob',
    file: 'report.yaml',
    documents: [
      manifest(
        'batch/v1',
        'CronJob',
        'report',
        `schedule: "* * * * *"\nconcurrencyPolicy: Allow # try Forbid\njobTemplate:\n  spec:\n${JOB_POD.replace(/^/gm, '    ')}`,
      ),
    ],
    steps: [],
    apps: [...EMPTY_SCENARIO.apps, { image: '*', workSeconds: 80 }],
  }),
};
