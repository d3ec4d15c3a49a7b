import { ApiError } from '../errors';
import { goText } from '../goText';
import { getKey, isJsonObject } from '../json';
import type { Json } from '../types';

export const SET_ORDER = '$setElementOrder/';
export const DELETE_VALUES = '$deleteFromPrimitiveList/';

/** What identifies an item of a merged list: its merge key's value, or the item itself in a list of plain values. */
export function identityOf(item: Json, mergeKey: string): Json {
  if (mergeKey === '') return item;
  if (!isJsonObject(item)) throw new ApiError('InternalError', `list element types are not identical: ${goText(item)}`);
  const identity = getKey(item, mergeKey);
  if (identity !== undefined) return identity;
  throw new ApiError('InternalError', `map: ${goText(item)} does not contain declared merge key: ${mergeKey}`);
}
