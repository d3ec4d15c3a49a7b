import { ApiError } from '../kube/errors';
import { valueAt } from '../kube/json';
import type { KubeObject } from '../kube/types';

/** The fields that the server can select by, besides `metadata.name` and `metadata.namespace`. */
const SELECTABLE: Record<string, RegExp> = {
  Pod: /^(spec\.(nodeName|restartPolicy|schedulerName|serviceAccountName|hostNetwork)|status\.(phase|podIP|nominatedNodeName))$/,
  Event:
    /^(involvedObject\.(kind|namespace|name|uid|apiVersion|resourceVersion|fieldPath)|reason|reportingComponent|source|type)$/,
  Node: /^spec\.unschedulable$/,
  Namespace: /^status\.phase$/,
  Secret: /^type$/,
  Service: /^spec\.(clusterIP|type)$/,
  Job: /^status\.successful$/,
  ReplicationController: /^status\.replicas$/,
};

/** Where a field's value is kept, if not under its own name. */
const PATHS: Record<string, string> = { 'status.successful': 'status.succeeded', source: 'source.component' };

/** Turns `status.phase!=Running,spec.nodeName=node-1` into a test of the objects of a kind. */
export function parseFieldSelector(kind: string, text: string): (object: KubeObject) => boolean {
  const terms = text.split(',').filter(Boolean);
  const tests = terms.map((term) => {
    const [, field, operator, wanted] = /^(.*?)(!=|==|=)(.*)$/s.exec(term) ?? [];
    if (field === undefined)
      throw new ApiError('BadRequest', `invalid selector: '${text}'; can't understand '${term}'`);
    checkSelectable(kind, field);
    const path = (PATHS[field] ?? field).split('.');
    const unset = /unschedulable|hostNetwork/.test(field) ? 'false' : /successful|replicas/.test(field) ? '0' : '';
    return (object: KubeObject) => ((textAt(object, path) ?? unset) === wanted) === (operator !== '!=');
  });
  return (object) => tests.every((test) => test(object));
}

function checkSelectable(kind: string, field: string): void {
  const selectable = SELECTABLE[kind];
  if (/^metadata\.name(space)?$/.test(field) || selectable?.test(field)) return;
  if (kind === 'Job') throw new ApiError('BadRequest', `field label "${field}" not supported for Job`);
  throw new ApiError(
    'BadRequest',
    selectable
      ? `field label not supported: ${field}`
      : `"${field}" is not a known field selector: only "metadata.name", "metadata.namespace"`,
  );
}

function textAt(object: KubeObject, path: readonly string[]): string | undefined {
  const value = valueAt(object, path);
  return typeof value === 'string' ? value : JSON.stringify(value);
}
