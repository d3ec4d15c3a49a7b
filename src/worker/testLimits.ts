/** For tests and benchmarks: files that are past a limit. They are large, so each is made on request. */
import { object, template, workload } from '../engine/testCluster';
import { type LimitName, LIMITS } from '../kube/limits';
import type { JsonObject } from '../kube/types';

const MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n';
const DAY_SECONDS = 86_400;

export const manifests = (...objects: unknown[]): string => objects.map((each) => JSON.stringify(each)).join('\n---\n');

export function story(initial: JsonObject[], steps: object[], more: object = {}): string {
  return manifests({ version: 1, initial: { name: 'app.yaml', text: manifests(...initial) }, steps, ...more });
}

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export const ships = (count: number, everySeconds: number): object[] =>
  times(count, (index) => ({ at: index * everySeconds, kubectl: `set image deploy/web app=app:2.${index}` }));

export const web = (replicas: number, spec: JsonObject = {}): JsonObject =>
  workload('Deployment', { replicas, ...spec });

const TASK = { template: template({}, { restartPolicy: 'Never' }) };
const MANY_NODES = { nodes: { count: LIMITS.nodes } };
const MONTH = times(LIMITS.simulatedDays - 1, () => ({ wait: DAY_SECONDS }));
const SHIP_AND_UNDO = [
  ...ships(1, 0),
  ...times(20, (index) => ({ at: 99 * (index + 1), kubectl: 'rollout undo deploy/web' })),
];
const SWINGS = times(100, (index) => ({
  at: 60 * index,
  kubectl: `scale deploy/web --replicas=${index % 2 ? 0 : 5000}`,
}));

const DRAINS = times(LIMITS.steps, (index) => ({
  at: 30 * index,
  kubectl: `${index % 2 ? 'uncordon' : 'drain'} node-${1 + ((index >> 1) % 6)}`,
}));
const DELETIONS = times(100, (index) => ({ at: 60 * index, kubectl: 'delete pods --all' }));

export const PAST_LIMITS: { name: string; limit: LimitName; text: () => string }[] = [
  { name: 'one long line', limit: 'manifestBytes', text: () => '#'.repeat(LIMITS.manifestBytes + 1) },
  { name: 'a large Deployment', limit: 'replicas', text: () => manifests(web(LIMITS.replicas + 1)) },
  { name: 'a wide Job', limit: 'replicas', text: () => manifests(object('Job', 'j', { ...TASK, parallelism: 1e9 })) },
  {
    name: 'a crowded Pod',
    limit: 'containers',
    text: () =>
      manifests(
        web(1, {
          template: template({}, { containers: times(3_000, (index) => ({ name: `c${index}`, image: 'app:1' })) }),
        }),
      ),
  },
  { name: 'a large cluster', limit: 'nodes', text: () => story([], [], { nodes: { count: LIMITS.nodes + 1 } }) },
  {
    name: 'many short waits',
    limit: 'steps',
    text: () =>
      story(
        [],
        times(LIMITS.steps + 1, () => ({ wait: 1 })),
      ),
  },
  { name: 'two months of waits', limit: 'simulatedDays', text: () => story([], [...MONTH, ...MONTH]) },
  {
    name: 'five large workloads',
    limit: 'pods',
    text: () => manifests(...times(5, (index) => ({ ...web(LIMITS.replicas), metadata: { name: `web-${index}` } }))),
  },
  { name: 'a long Job', limit: 'pods', text: () => manifests(object('Job', 'j', { ...TASK, completions: 1e9 })) },
  { name: 'six rollouts of 10,000', limit: 'changes', text: () => story([web(10_000)], ships(6, 600), MANY_NODES) },
  { name: '1,000 rollouts of 200', limit: 'changes', text: () => story([web(200)], ships(LIMITS.steps, 60)) },
  { name: 'undo after undo', limit: 'changes', text: () => story([web(5_000)], SHIP_AND_UNDO, MANY_NODES) },
  { name: 'scaling to and fro', limit: 'changes', text: () => story([web(1)], SWINGS, MANY_NODES) },
  { name: 'drain after drain', limit: 'changes', text: () => story([web(500)], DRAINS, { nodes: { count: 6 } }) },
  { name: 'deleting 1,000 Pods 100 times', limit: 'changes', text: () => story([web(1_000)], DELETIONS) },
  {
    name: '1,000 versions of a huge template',
    limit: 'changes',
    text: () =>
      story(
        [web(2, { template: template({ env: times(3_000, (index) => ({ name: `E${index}`, value: 'v' })) }) })],
        ships(LIMITS.steps, 60),
      ),
  },
  {
    name: 'a month of a CronJob',
    limit: 'changes',
    text: () => story([object('CronJob', 'c', { schedule: '* * * * *', jobTemplate: { spec: TASK } })], MONTH),
  },
  {
    name: 'a month of crashes',
    limit: 'changes',
    text: () => story([web(100)], MONTH, { apps: [{ image: '*', crashAfterSeconds: 1 }] }),
  },
  { name: 'a long list', limit: 'yamlTokens', text: () => `${MAP}x: [${'1,'.repeat(900_000)}]` },
  {
    name: 'many aliases',
    limit: 'yamlAliases',
    text: () => `${MAP}a: &a x\nb: [${'*a,'.repeat(LIMITS.yamlAliases + 1)}]`,
  },
  { name: 'open brackets', limit: 'nesting', text: () => `${MAP}a: ${'['.repeat(900_000)}` },
];
