import { dequal } from 'dequal/lite';
import { type FieldPath, getKey, isJsonObject } from '../../kube/json';

export interface Difference {
  path: FieldPath;
  from: unknown;
  to: unknown;
}

/** The fields in which two values differ. A list that changed its length counts as one field. */
export function differences(from: unknown, to: unknown, path: FieldPath = []): Difference[] {
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
    return from.flatMap((item, index) => differences(item, to[index], [...path, index]));
  }
  const [before, after] = [from ?? {}, to ?? {}];
  if (isJsonObject(before) && isJsonObject(after)) {
    const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
    return [...keys].flatMap((key) => differences(getKey(before, key), getKey(after, key), [...path, key]));
  }
  return dequal(from, to) ? [] : [{ path, from, to }];
}
