/** Finds a workload, and what belongs with it, among documents that have been read but may not be valid. */
import { valueAt } from '../../kube/json';
import type { ManifestDocument } from '../../kube/manifest/read';
import { podTemplatePath } from '../../kube/podTemplate';
import { matchesSelector } from '../../kube/selector';
import type { JsonObject, Labels, LabelSelector } from '../../kube/types';
import type { WorkloadId } from '../scenario';

export function textAt(object: JsonObject, ...path: string[]): string {
  const value = valueAt(object, path);
  return typeof value === 'string' ? value : '';
}

function namespaceIn(object: JsonObject): string {
  return textAt(object, 'metadata', 'namespace') || 'default';
}

export function idOf(object: JsonObject): WorkloadId {
  const name = textAt(object, 'metadata', 'name') || textAt(object, 'metadata', 'generateName');
  return `${textAt(object, 'kind')}/${namespaceIn(object)}/${name}`;
}

export function isWorkload(object: JsonObject): boolean {
  return podTemplatePath(textAt(object, 'kind')) !== undefined;
}

/** The workload with that id or, if none is named, the first. */
export function findWorkload(
  documents: readonly ManifestDocument[],
  focus: WorkloadId | undefined,
): JsonObject | undefined {
  const workloads = documents.map(({ value }) => value).filter(isWorkload);
  if (focus === undefined) return workloads[0];
  // `apply -n` and `generateName` both give an object an id that its text does not spell out.
  const [kind, , name = ''] = focus.split('/');
  const isUnplaced = (object: JsonObject): boolean =>
    object.kind === kind &&
    (textAt(object, 'metadata', 'name') === name
      ? !textAt(object, 'metadata', 'namespace')
      : valueAt(object, ['metadata', 'generateName']) === name.slice(0, -5));
  return workloads.find((object) => idOf(object) === focus) ?? workloads.find(isUnplaced);
}

/** A selector that is half typed may have any shape, and then selects nothing. */
function selects(selector: unknown, labels: unknown): boolean {
  try {
    return matchesSelector(selector as LabelSelector, (labels ?? {}) as Labels);
  } catch {
    return false;
  }
}

/** Whether an object is the workload, or its autoscaler, a budget on its Pods or the quota of its namespace. */
export function belongsWith(object: JsonObject, workload: JsonObject): boolean {
  if (namespaceIn(object) !== namespaceIn(workload)) return false;
  switch (object.kind) {
    case 'HorizontalPodAutoscaler':
      return textAt(object, 'spec', 'scaleTargetRef', 'name') === textAt(workload, 'metadata', 'name');
    case 'PodDisruptionBudget': {
      const labels = [...(podTemplatePath(textAt(workload, 'kind')) ?? []), 'metadata', 'labels'];
      return selects(valueAt(object, ['spec', 'selector']), valueAt(workload, labels));
    }
    default:
      return object.kind === 'ResourceQuota' || idOf(object) === idOf(workload);
  }
}
