import { compare } from '../../kube/order';
import { parseQuantity } from '../../kube/quantity';
import type { KubeObject } from '../../kube/types';
import { KubectlError } from '../failure';
import { goType } from '../print/goValue';
import { evaluateJsonPath } from '../print/jsonpath/evaluate';
import { parseJsonPath, relaxedJsonPath } from '../print/jsonpath/parse';

export function nothingToSortBy(field: string): KubectlError {
  return new KubectlError(`couldn't find any field with path "${relaxedJsonPath(field)}" in the list of objects`);
}

/** Objects that lack the field come first. Undefined if they all lack it. */
export function sortedBy(field: string, objects: readonly KubeObject[]): KubeObject[] | undefined {
  const path = parseJsonPath(relaxedJsonPath(field));
  const keyed = objects.map((object) => ({ object, key: evaluateJsonPath(path, object)[0]?.[0] }));
  if (keyed.every(({ key }) => key === undefined)) return undefined;
  const unsortable = keyed.find(({ key }) => key && typeof key !== 'string' && typeof key !== 'number');
  if (unsortable)
    throw new KubectlError(`Field ${relaxedJsonPath(field)} is an unsortable type: ${goType(unsortable.key)}`);
  return keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ object }) => object);
}

function compareKeys(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a !== 'string' || typeof b !== 'string') return Number(a != null) - Number(b != null);
  const difference = parseQuantity(a) - parseQuantity(b);
  return Number.isNaN(difference) ? compare(a, b) : difference;
}
