import { expect, test } from 'vitest';
import { runScenario } from '../../scenario/run/run';
import { manifest, PRE_STOP, PROBE, requests, rolling, workload } from '../../scenario/starters/manifests';
import { opened } from '../testSubjects';
import { figuresOf } from '../whatIfs';
import { findingsOf } from './findings';
import { review } from './review';

const WAIT = 'minReadySeconds: 10';
const LIVENESS = 'livenessProbe:\n  httpGet: { path: /, port: 80 }\n  periodSeconds: 3';
const AUTOSCALER = manifest(
  'autoscaling/v1',
  'HorizontalPodAutoscaler',
  'web',
  'scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }\nminReplicas: 4\nmaxReplicas: 8',
);
const budget = (rule: string): string =>
  manifest('policy/v1', 'PodDisruptionBudget', 'web', `${rule}\nselector:\n  matchLabels: { app: web }`);

test.each([
  {
    name: 'Deployment',
    scenario: opened({ spec: ['replicas: 3', WAIT, rolling(1, 0)] }, {}, budget('minAvailable: 2')),
  },
  { name: 'Deployment on the default strategy', scenario: opened({ spec: ['replicas: 10', 'minReadySeconds: 5'] }) },
  {
    name: 'Deployment with the default probe period',
    scenario: opened({
      spec: ['replicas: 4', WAIT],
      container: ['readinessProbe:\n  tcpSocket: { port: 80 }', PRE_STOP],
    }),
  },
  {
    name: 'Deployment whose replicas are left to an autoscaler',
    scenario: opened({ spec: [WAIT], container: [PROBE, PRE_STOP, requests('500m')] }, {}, AUTOSCALER),
  },
  { name: 'DaemonSet', scenario: opened({ kind: 'DaemonSet', spec: [WAIT] }) },
  { name: 'StatefulSet', scenario: opened({ kind: 'StatefulSet', spec: ['replicas: 3', 'serviceName: web', WAIT] }) },
])('a careful $name has no findings', ({ scenario }) => {
  const result = review({ scenario });
  expect(findingsOf(result).map(({ id, harms }) => [id, harms])).toEqual([]);
  expect([result.trials.length, result.allFixes]).toEqual([5, undefined]);
});

test.each([
  {
    name: 'no preStop',
    shape: { spec: ['replicas: 4'], container: [PROBE] },
    trial: 'healthy',
    harm: 'failedRequests',
    fix: ['preStop'],
  },
  {
    name: 'no probe',
    shape: { spec: ['replicas: 4', WAIT], container: [PRE_STOP] },
    trial: 'slowStart',
    harm: 'failedRequests',
    fix: ['readinessProbe'],
  },
  {
    name: 'Recreate',
    shape: { spec: ['replicas: 4', WAIT, 'strategy:\n  type: Recreate'] },
    trial: 'missingImage',
    harm: 'tooFew',
    fix: ['rollingUpdate'],
  },
  {
    name: 'all unavailable',
    shape: { spec: ['replicas: 4', WAIT, rolling(0, '100%')] },
    trial: 'missingImage',
    harm: 'tooFew',
    fix: ['surgeFirst'],
  },
  {
    name: 'no minReadySeconds',
    shape: { spec: ['replicas: 4'] },
    trial: 'lateCrash',
    harm: 'spreads',
    fix: ['minReadySeconds'],
  },
  {
    name: 'an impatient liveness probe',
    shape: { spec: ['replicas: 4', WAIT], container: [PROBE, PRE_STOP, LIVENESS] },
    trial: 'slowStart',
    harm: 'stalls',
    fix: ['startupProbe'],
  },
  {
    name: 'a short deadline',
    shape: { spec: ['replicas: 4', WAIT, 'progressDeadlineSeconds: 20'] },
    trial: 'slowStart',
    harm: 'missesDeadline',
    fix: ['deadline'],
  },
  { name: 'one replica', shape: { spec: [WAIT] }, trial: 'drain', harm: 'tooFew', fix: ['secondReplica'] },
  {
    name: 'a budget that allows nothing',
    shape: { spec: ['replicas: 3', WAIT] },
    others: [budget('minAvailable: 100%')],
    trial: 'drain',
    harm: 'drainBlocked',
    fix: ['loosenBudget'],
  },
  {
    name: 'a DaemonSet with no minReadySeconds',
    shape: { kind: 'DaemonSet', spec: ['revisionHistoryLimit: 3'] },
    trial: 'lateCrash',
    harm: 'spreads',
    fix: ['minReadySeconds'],
  },
  {
    name: 'a StatefulSet of one',
    shape: { kind: 'StatefulSet', spec: ['serviceName: web', WAIT] },
    trial: 'healthy',
    harm: 'tooFew',
    fix: ['secondReplica'],
  },
])('$name is found by $trial, and its fixes leave nothing to find', ({ shape, others = [], trial, harm, fix }) => {
  const scenario = opened(shape, {}, ...others);
  const result = review({ scenario });
  const finding = findingsOf(result).find(({ id }) => id === trial);
  expect(finding?.harms).toContain(harm);
  expect(finding?.fix?.remedies).toEqual(fix);
  expect(finding && figuresOf(runScenario(finding.scenario), result.focus)).toEqual(finding?.figures);
  expect(result.allFixes?.stillFailing).toEqual([]);
  const fixed = { ...scenario, initial: { ...scenario.initial, text: result.allFixes?.text ?? '' } };
  expect(findingsOf(review({ scenario: fixed })).map(({ id }) => id)).toEqual([]);
});

test('a drain is fixed in every workload behind the Service', () => {
  const track = (name: string) => ({ name, labels: `app: web, track: ${name}`, spec: ['replicas: 3'], container: [] });
  const { allFixes } = review({ scenario: opened(track('stable'), {}, workload(track('canary'))) });
  expect(allFixes?.stillFailing).toEqual([]);
  expect(allFixes?.text.match(/readinessProbe/g)).toHaveLength(2);
});

test('a crash loop that keeps putting the deadline off still comes to an end', () => {
  const { trials } = review({ scenario: opened({ spec: ['replicas: 20', WAIT] }) });
  const [crash] = trials.filter(({ id }) => id === 'lateCrash').map(({ scenario }) => runScenario(scenario));
  expect(crash?.summary[0]?.outcome).toBe('stalled');
  expect(crash?.replay.cluster.clock.nowMs).toBeLessThan(3_600_000);
});
