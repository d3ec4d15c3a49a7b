import { stringify } from 'yaml';
import { object, template, workload } from '../../src/engine/testCluster';
import { openFile } from '../../src/scenario/open/openFile';
import type { Scenario } from '../../src/scenario/scenario';
import { deployment } from './manifests';

export function yamlOf(objects: object[]): string {
  return objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');
}

function storyOf(objects: object[]): Scenario {
  return openFile({ name: 'bench.yaml', text: yamlOf(objects) });
}

/** Stories that never settle. */
export function endlessStories(): { name: string; scenario: Scenario }[] {
  const web = deployment({ replicas: 4 });
  const task = { spec: { restartPolicy: 'Never', containers: [{ name: 'task', image: 'task:1' }] } };
  const cronJob = {
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name: 'tick' },
    spec: { schedule: '* * * * *', jobTemplate: { spec: { template: task } } },
  };
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  const metrics = [
    { type: 'Resource', resource: { name: 'cpu', target: { type: 'AverageValue', averageValue: '50m' } } },
  ];
  const autoscaler = {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: 'web' },
    spec: { scaleTargetRef, maxReplicas: 10, metrics },
  };
  const stories = [
    { name: 'a crash loop', items: [web], apps: [{ image: '*', crashAfterSeconds: 1 }] },
    { name: 'an autoscaler', items: [web, autoscaler] },
    { name: 'a CronJob that runs every minute', items: [cronJob] },
  ];
  return stories.map(({ name, items, apps = [] }) => {
    const scenario = storyOf(items);
    return { name, scenario: { ...scenario, apps: [...scenario.apps, ...apps] } };
  });
}

/** Other ways for Pods to come and go, each at any size. */
export function growingStories(): { name: string; pods: number; storyFor: (pods: number) => Scenario }[] {
  const spread = { maxSkew: 1, topologyKey: 'kubernetes.io/hostname', whenUnsatisfiable: 'DoNotSchedule' };
  const topologySpreadConstraints = [{ ...spread, labelSelector: { matchLabels: { app: 'web' } } }];
  const task = template({}, { restartPolicy: 'Never' });
  const daemons = storyOf([workload('DaemonSet', {})]);
  const ofSize = (name: string, make: (pods: number) => object) => ({
    name,
    pods: 10_000,
    storyFor: (pods: number) => storyOf([make(pods)]),
  });
  return [
    ofSize('Recreate', (replicas) => workload('Deployment', { replicas, strategy: { type: 'Recreate' } })),
    ofSize('A spread over nodes', (replicas) =>
      workload('Deployment', { replicas, template: template({}, { topologySpreadConstraints }) }),
    ),
    ofSize('A StatefulSet', (replicas) => workload('StatefulSet', { replicas })),
    ofSize('A Job', (completions) => object('Job', 'web', { completions, parallelism: 10, template: task })),
    { name: 'A DaemonSet', pods: 500, storyFor: (count) => ({ ...daemons, nodes: { ...daemons.nodes, count } }) },
  ];
}

export function manyWorkloads(count: number): object[] {
  return Array.from({ length: count }, (_, index) => deployment({ name: `web-${index}`, replicas: 10 }));
}

/** One Deployment among ConfigMaps of 50 short lines each. YAML is slowest to read when its values are small. */
export function largeManifest(bytes: number): string {
  const data = Object.fromEntries(Array.from({ length: 50 }, (_, key) => [`setting-${key}`, `value ${key}`]));
  const configMap = (index: number): object => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: `settings-${index}` },
    data,
  });
  const count = Math.ceil(bytes / yamlOf([configMap(0)]).length);
  const web = deployment({ replicas: 10, maxSurge: 2 });
  return yamlOf([web, ...Array.from({ length: count }, (_, index) => configMap(index))]);
}

/** Each step ships a new version before the last one has rolled out. */
export function manySteps(count: number): Scenario {
  const steps = Array.from({ length: count }, (_, index) => ({
    at: 1 + index,
    kubectl: ['set', 'image', 'deploy/web', `app=app:2.${index}`],
  }));
  return { ...storyOf([deployment({ replicas: 10, maxSurge: 2 })]), steps };
}
