import { getKey, isJsonObject, setKey } from '../json';
import type { Json, JsonObject } from '../types';

/** A JSON merge patch (RFC 7386): maps merge, null deletes, and anything else replaces. */
export function mergePatch(target: unknown, patch: Json): Json {
  if (!isJsonObject(patch)) return patch;
  const merged: JsonObject = isJsonObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else if (value !== undefined) setKey(merged, key, mergePatch(getKey(merged, key), value));
  }
  return merged;
}
