import { ApiError } from '../errors';
import { getKey, isJsonObject } from '../json';
import type { Json } from '../types';

export const SET_ORDER = '$setElementOrder/';
export const DELETE_VALUES = '$deleteFromPrimitiveList/';

/** As Go prints a value in an error: `map[image:nginx ports:[80]]`. */
export function goValue(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(goValue).join(' ')}]`;
  if (!isJsonObject(value)) return String(value ?? '<nil>');
  const keys = Object.keys(value).sort();
  return `map[${keys.map((key) => `${key}:${goValue(value[key])}`).join(' ')}]`;
}

/** What identifies an item of a merged list: its merge key's value, or the item itself in a list of plain values. */
export function identityOf(item: Json, mergeKey: string): Json {
  if (mergeKey === '') return item;
  if (!isJsonObject(item))
    throw new ApiError('InternalError', `list element types are not identical: ${goValue(item)}`);
  const identity = getKey(item, mergeKey);
  if (identity !== undefined) return identity;
  throw new ApiError('InternalError', `map: ${goValue(item)} does not contain declared merge key: ${mergeKey}`);
}
