import { sortedEntries } from '../../../kube/order';
import type { KubeObject, Labels, ObjectMeta, OwnerReference } from '../../../kube/types';
import { LAST_APPLIED } from '../../write/lastApplied';
import { longDate } from '../age';
import { field, labelPairs, type Lines, listField } from './lines';

const MAX_ANNOTATION_WIDTH = 140;

export function identity({ metadata }: KubeObject): Lines {
  return [field('Name', metadata.name), field('Namespace', metadata.namespace)];
}

export function created({ metadata }: KubeObject): Lines {
  return field('CreationTimestamp', longDate(metadata.creationTimestamp));
}

export function labels(map: Labels | undefined, label = 'Labels'): Lines {
  return listField(label, labelPairs(map));
}

export function annotations(map: Labels | undefined): Lines {
  const entries = sortedEntries(map).filter(([key]) => key !== LAST_APPLIED);
  return listField(
    'Annotations',
    entries.flatMap(([key, value]) => annotationLines(key, value.replace(/\n$/, ''))),
  );
}

function annotationLines(key: string, value: string): string[] {
  const room = MAX_ANNOTATION_WIDTH - 2;
  if (key.length + value.length <= room && !value.includes('\n')) return [`${key}: ${value}`];
  return [
    `${key}:`,
    ...value.split('\n').map((line) => `  ${line.length > room ? `${line.slice(0, room)}...` : line}`),
  ];
}

export function labelsAndAnnotations({ metadata }: { metadata?: Partial<ObjectMeta> }): Lines {
  return [labels(metadata?.labels), annotations(metadata?.annotations)];
}

export function controllerOf({ metadata }: KubeObject): OwnerReference | undefined {
  return metadata.ownerReferences?.find(({ controller }) => controller);
}

export function ownedBy<T extends KubeObject>(owner: KubeObject, objects: readonly T[]): T[] {
  return objects.filter((object) => controllerOf(object)?.uid === owner.metadata.uid);
}

export function controlledBy(object: KubeObject): Lines {
  const controller = controllerOf(object);
  return controller && field('Controlled By', `${controller.kind}/${controller.name}`);
}
