import { goText } from '../../../kube/goText';
import { isJsonObject } from '../../../kube/json';
import { definedEntries } from '../../../kube/order';
import type { KubeObject } from '../../../kube/types';
import type { ClusterView } from '../kindPrinter';
import { events } from './events';
import { field, indent, type Lines } from './lines';
import { labelsAndAnnotations } from './metadata';

const ACRONYM = /^(api|url|uid|osb|guid)$/i;

/** For a kind with no layout of its own: every field, under a label made from its name. */
export function describeGeneric(object: KubeObject, view: ClusterView): Lines {
  const { name, namespace = '', labels: _labels, annotations: _annotations, ...metadata } = object.metadata;
  return [
    field('Name', name),
    field('Namespace', namespace),
    labelsAndAnnotations(object),
    fields({ ...object, metadata }),
    events(object, view),
  ];
}

function fields(object: Record<string, unknown>): Lines {
  return definedEntries(object).map(([key, value]) => {
    if (!Array.isArray(value) && !isJsonObject(value)) return field(labelFor(key), goText(value));
    const items = Array.isArray(value) ? value : [value];
    return [`${labelFor(key)}:`, indent(items.map((item) => (isJsonObject(item) ? fields(item) : goText(item))))];
  });
}

/** `apiVersion` becomes `API Version`. A key such as `app.kubernetes.io/name` stays as it is. */
function labelFor(key: string): string {
  if (/[^a-z-]/i.test(key)) return key;
  const words = key.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|-+/g) ?? [];
  return words
    .map((word) => (ACRONYM.test(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(' ');
}
