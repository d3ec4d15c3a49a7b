import type { Json, JsonObject } from '../kube/types';
import { mergePatch } from '../kube/patch/merge';
import { Cluster } from './cluster';
import type { Wait } from './decisions';
import { readEvents } from './events/readEvents';
import type { PodEntry } from './pods/podEntry';
import { DEFAULT_APP_RULES, DEFAULT_WORLD, type World } from './world';

const DEFAULT = { namespace: 'default' };
const API_VERSIONS: Record<string, string> = {
  Job: 'batch/v1',
  CronJob: 'batch/v1',
  HorizontalPodAutoscaler: 'autoscaling/v2',
  PodDisruptionBudget: 'policy/v1',
};

export function object(kind: string, name: string, spec: JsonObject): JsonObject {
  return { apiVersion: API_VERSIONS[kind] ?? 'v1', kind, metadata: { name }, spec };
}

export function template(container: JsonObject = {}, podSpec: JsonObject = {}): JsonObject {
  const containers = [{ name: 'app', image: 'app:1', ...container }];
  return { metadata: { labels: { app: 'web' } }, spec: { containers, ...podSpec } };
}

/** A workload of the apps group called `web`. */
export function workload(kind: string, spec: JsonObject): JsonObject {
  const selector = { matchLabels: { app: 'web' } };
  return { ...object(kind, 'web', { selector, template: template(), ...spec }), apiVersion: 'apps/v1' };
}

export const PROBE = { readinessProbe: { httpGet: { port: 80 }, periodSeconds: 1 } };
export const SERVICE = object('Service', 'web', { selector: { app: 'web' }, ports: [{ port: 80 }] });

/** A started cluster in textbook timing, with the short cuts that tests want. */
export class TestCluster extends Cluster {
  constructor(initial: JsonObject[], world: Partial<World> = {}) {
    super({ ...DEFAULT_WORLD, timing: 'textbook', ...world, apps: [...DEFAULT_APP_RULES, ...(world.apps ?? [])] });
    for (const manifest of initial) this.create(manifest);
    this.start();
  }

  create(manifest: JsonObject): void {
    this.api.create(manifest, DEFAULT);
  }

  patch(kind: string, spec: Json, name = 'web'): void {
    const live = this.api.get(kind, 'default', name) as unknown as JsonObject;
    this.api.replace(mergePatch(live, { spec }), DEFAULT);
  }

  wait(seconds: number): void {
    this.clock.runUntil(this.clock.nowMs + seconds * 1000);
  }

  settle(): void {
    while (!this.clock.settled) this.clock.runUntil(this.clock.nextMs);
  }

  livePods(): PodEntry[] {
    return this.store.table('Pod').list();
  }

  waitOf(kind: string, name = 'web'): Wait | undefined {
    const entry = this.store.table(kind).get('default', name);
    return entry && this.decisions.of(entry).waits.latest;
  }

  messages(reason: string): string[] {
    return readEvents(this, { atMs: this.clock.nowMs })
      .filter((event) => event.reason === reason)
      .map(({ message = '' }) => message);
  }
}
