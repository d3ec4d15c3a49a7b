/**
 * The patch that `kubectl apply` sends. It sets whatever the file says that the live object does not, and deletes
 * whatever the last applied file said that this one does not. What others wrote is left alone.
 */
import { dequal } from 'dequal/lite';
import { goText } from '../goText';
import { getKey, isJsonObject, setKey } from '../json';
import { type Field, fieldsOf, typeOfKind, type ValueType } from '../schema/schema';
import type { Json, JsonObject } from '../types';
import { DELETE_VALUES, identityOf, SET_ORDER } from './directives';

interface Versions<Value> {
  last: Value;
  modified: Value;
  current: Value;
}

const asMap = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
const isEmpty = (map: JsonObject): boolean => Object.keys(map).length === 0;

/** Returns the entries to add to the patch of the map that holds the list. */
function diffList({ last, modified, current }: Versions<Json[]>, field: Field): JsonObject {
  const { name, mergeKey = '' } = field;
  const identify = (item: Json): Json => identityOf(item, mergeKey);
  const byIdentity = (items: Json[]): Map<Json, Json> => new Map(items.map((item) => [identify(item), item]));
  const [lastItems, modifiedItems, currentItems] = [byIdentity(last), byIdentity(modified), byIdentity(current)];

  const changes = modified.flatMap((item): Json[] => {
    const identity = identify(item);
    if (!currentItems.has(identity)) return [item];
    if (!isJsonObject(item)) return [];
    const versions = {
      last: asMap(lastItems.get(identity)),
      modified: item,
      current: asMap(currentItems.get(identity)),
    };
    const change = diffMap(versions, field.type, field.retainKeys);
    return isEmpty(change) ? [] : [{ ...change, [mergeKey]: identity }];
  });
  const removed = [...lastItems.keys()]
    .filter((identity) => !modifiedItems.has(identity))
    .sort((a, b) => (goText(a) < goText(b) ? -1 : 1));

  const patch: JsonObject = {};
  const reference = (identity: Json): Json => (mergeKey ? { [mergeKey]: identity } : identity);
  if (mergeKey) for (const identity of removed) changes.push({ $patch: 'delete', [mergeKey]: identity });
  else if (removed.length > 0) patch[DELETE_VALUES + name] = removed;
  if (changes.length > 0) patch[name] = changes;
  const order = modified.map(identify);
  if (order.length > 0 && !(isEmpty(patch) && dequal(order, current.map(identify)))) {
    patch[SET_ORDER + name] = order.map(reference);
  }
  return patch;
}

function diffMap(versions: Versions<JsonObject>, type: ValueType | undefined, retainsKeys: boolean): JsonObject {
  const patch: JsonObject = {};
  for (const [key, modified] of Object.entries(versions.modified)) {
    const field = fieldsOf(type).get(key);
    const last = getKey(versions.last, key);
    const current = getKey(versions.current, key);
    if (isJsonObject(modified) && isJsonObject(current)) {
      const change = diffMap({ last: asMap(last), modified, current }, field?.type, field?.retainKeys ?? false);
      if (!isEmpty(change)) setKey(patch, key, change);
    } else if (field?.mergeKey !== undefined && Array.isArray(modified) && Array.isArray(current)) {
      Object.assign(patch, diffList({ last: Array.isArray(last) ? last : [], modified, current }, field));
    } else if (modified !== undefined && !dequal(modified, current)) {
      setKey(patch, key, modified);
    }
  }
  for (const key of Object.keys(versions.last))
    if (getKey(versions.modified, key) === undefined) setKey(patch, key, null);

  if (retainsKeys) {
    // A union, such as a strategy or a volume's source: whatever the file does not name has to go.
    const named = Object.keys(versions.modified).filter((key) => versions.modified[key] != null);
    const hasOthers = Object.keys(versions.current).some((key) => !named.includes(key));
    if (named.length > 0 && (hasOthers || !isEmpty(patch))) patch.$retainKeys = named.sort();
  }
  return patch;
}

/** A strategic merge patch, empty if there is nothing to change. */
export function threeWayPatch(lastApplied: unknown, modified: unknown, current: unknown, kind: string): JsonObject {
  const versions = { last: asMap(lastApplied), modified: asMap(modified), current: asMap(current) };
  return diffMap(versions, typeOfKind(kind), false);
}
