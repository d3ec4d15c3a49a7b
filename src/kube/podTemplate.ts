import { valueAt } from './json';
import type { KubeObject, PodTemplate } from './types';

/** Where a kind keeps what its Pods are made from. A Pod is its own template, so its path is empty. */
export function podTemplatePath(kind: string): string[] | undefined {
  switch (kind) {
    case 'Pod':
      return [];
    case 'Deployment':
    case 'ReplicaSet':
    case 'ReplicationController':
    case 'DaemonSet':
    case 'StatefulSet':
    case 'Job':
      return ['spec', 'template'];
    case 'CronJob':
      return ['spec', 'jobTemplate', 'spec', 'template'];
    default:
      return undefined;
  }
}

export function podTemplateOf(object: KubeObject): PodTemplate | undefined {
  const path = podTemplatePath(object.kind);
  return path && (valueAt(object, path) as PodTemplate | undefined);
}
