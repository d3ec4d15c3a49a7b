/** Strategic merge: like a JSON merge patch, except that some lists merge item by item, as the field table says. */
import { ApiError } from '../errors';
import { goText } from '../goText';
import { getKey, isJsonObject, setKey } from '../json';
import { type Field, fieldsOf, typeOfKind, type ValueType } from '../schema/schema';
import type { Json, JsonObject } from '../types';
import { DELETE_VALUES, identityOf, SET_ORDER } from './directives';

const listAt = (object: JsonObject, key: string): Json[] | undefined => {
  const value = getKey(object, key);
  return Array.isArray(value) ? value : undefined;
};
const directiveOf = (item: Json): Json | undefined => (isJsonObject(item) ? item.$patch : undefined);

function refuseDirective(patch: Json): never {
  throw new ApiError('InternalError', `unknown patch type: ${goText(directiveOf(patch))} in map: ${goText(patch)}`);
}

function positionsOf(items: Json[], mergeKey: string): Map<Json, number> {
  return new Map(items.map((item, index): [Json, number] => [identityOf(item, mergeKey), index]).reverse());
}

/**
 * Items that the patch names come in its order. Each of the others goes before the next of those if it stood before
 * it in the original. So a new container, which stood nowhere, comes first.
 */
function arrange(items: Json[], order: Json[], original: Json[], mergeKey: string): Json[] {
  const wanted = positionsOf(order, mergeKey);
  const former = positionsOf(original, mergeKey);
  const rank = (positions: Map<Json, number>, item: Json): number => positions.get(identityOf(item, mergeKey)) ?? -1;
  const named = items.filter((item) => rank(wanted, item) >= 0).sort((a, b) => rank(wanted, a) - rank(wanted, b));
  const others = items.filter((item) => rank(wanted, item) < 0).reverse();
  const arranged: Json[] = [];
  for (const item of named) {
    while (others.length > 0 && rank(former, others.at(-1) ?? null) < rank(former, item)) {
      arranged.push(others.pop() ?? null);
    }
    arranged.push(item);
  }
  return arranged.concat(others.reverse());
}

function mergeList(original: Json[], patch: Json[], order: Json[] | undefined, { type, mergeKey = '' }: Field): Json[] {
  const changes = patch.filter((item) => directiveOf(item) === undefined);
  const deleted = new Set<Json>();
  for (const item of patch) {
    const directive = directiveOf(item);
    if (directive === 'replace') return changes;
    if (directive === 'delete') deleted.add(identityOf(item, mergeKey));
    else if (directive !== undefined) refuseDirective(item);
  }

  const kept = original.filter((item) => !deleted.has(identityOf(item, mergeKey)));
  const items = [...kept];
  const positions = positionsOf(items, mergeKey);
  for (const change of changes) {
    const identity = identityOf(change, mergeKey);
    const position = positions.get(identity) ?? items.length;
    positions.set(identity, position);
    items[position] = isJsonObject(change) ? mergeMap(items[position], change, type) : change;
  }
  // Under a given order, the server treats one new item for each deleted one as if it had stood at the end.
  return arrange(items, order ?? changes, order ? items.slice(0, original.length) : kept, mergeKey);
}

function retainKeys(merged: JsonObject, patch: JsonObject): void {
  const listed = listAt(patch, '$retainKeys');
  if (!listed) return;
  const retained = new Set(listed);
  if (Object.keys(patch).some((key) => !key.startsWith('$') && patch[key] !== null && !retained.has(key))) {
    throw new ApiError('BadRequest', 'invalid patch format of retainKeys');
  }
  for (const key of Object.keys(merged)) if (!retained.has(key)) delete merged[key];
}

function mergeMap(original: unknown, patch: JsonObject, type: ValueType | undefined): JsonObject {
  const { $patch: directive, ...content } = patch;
  if (directive === 'replace') return content;
  if (directive === 'delete') return {};
  if (directive !== undefined) refuseDirective(patch);

  const merged: JsonObject = isJsonObject(original) ? { ...original } : {};
  retainKeys(merged, patch);
  const keys = Object.keys(patch).map((key) => key.replace(SET_ORDER, '').replace(DELETE_VALUES, ''));
  for (const key of new Set(keys)) {
    const field = fieldsOf(type).get(key);
    const value = getKey(patch, key);
    const existing = listAt(merged, key);
    if (value === null) {
      delete merged[key];
    } else if (field?.mergeKey !== undefined && (value === undefined ? existing : Array.isArray(value))) {
      const deleted = new Set(listAt(patch, DELETE_VALUES + key));
      const remaining = existing?.filter((item) => !deleted.has(item));
      // Items for a list that does not exist yet are taken as they come, with or without their merge key.
      merged[key] = remaining
        ? mergeList(remaining, listAt(patch, key) ?? [], listAt(patch, SET_ORDER + key), field)
        : listAt(patch, key)?.filter((item) => directiveOf(item) === undefined);
    } else if (value !== undefined && key !== '$retainKeys') {
      setKey(merged, key, isJsonObject(value) ? mergeMap(getKey(merged, key), value, field?.type) : value);
    }
  }
  return merged;
}

/** The result may share parts with the inputs, which stay as they are. */
export function strategicMerge(original: unknown, patch: JsonObject, kind: string): JsonObject {
  return mergeMap(original, patch, typeOfKind(kind));
}
