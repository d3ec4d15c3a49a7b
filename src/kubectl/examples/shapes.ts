/** The few shapes that the built-in examples are made of. */
import type { Json, JsonObject, Labels } from '../../kube/types';

export function object(apiVersion: string, kind: string, name: string, spec: JsonObject, labels?: Labels): JsonObject {
  return { apiVersion, kind, metadata: { name, labels }, spec };
}

export function container(name: string, image: string, port?: number, more: JsonObject = {}): JsonObject {
  return { name, image, ports: port ? [{ containerPort: port }] : undefined, ...more };
}

export function pod(name: string, containers: Json[], labels?: Labels): JsonObject {
  return object('v1', 'Pod', name, { containers }, labels);
}

export interface Workload {
  kind: string;
  name: string;
  /** Of the workload itself. */
  labels?: Labels;
  podLabels: Labels;
  /** Fields of the spec that come before the selector. */
  spec: JsonObject;
  podSpec: JsonObject;
}

export function workload({ kind, name, labels, podLabels, spec, podSpec }: Workload): JsonObject {
  const template = { metadata: { labels: podLabels }, spec: podSpec };
  return object('apps/v1', kind, name, { ...spec, selector: { matchLabels: podLabels }, template }, labels);
}

export function service(name: string, selector: Labels, spec: JsonObject): JsonObject {
  return object('v1', 'Service', name, { ...spec, selector }, selector);
}
