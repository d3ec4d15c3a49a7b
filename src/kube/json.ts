import { checkLimit } from './limits';
import type { Json, JsonObject } from './types';

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that the user chose: `constructor` and the like are absent unless they were set. */
export function getKey(object: JsonObject, key: string): Json | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Writes a key that the user chose: `__proto__` becomes a key like any other. */
export function setKey(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A deep copy of data that has no schema. */
export function copyJson(value: unknown, depth = 0): Json {
  checkLimit('nesting', depth);
  if (Array.isArray(value)) return value.map((item) => copyJson(item, depth + 1));
  if (!isJsonObject(value)) return (value ?? null) as Json;
  const copy: JsonObject = {};
  for (const [key, item] of Object.entries(value)) if (item !== undefined) setKey(copy, key, copyJson(item, depth + 1));
  return copy;
}

/** Keys and list positions from the top of an object down to a field. */
export type FieldPath = readonly (string | number)[];

export function valueAt(root: unknown, path: FieldPath): Json | undefined {
  let value = root as Json | undefined;
  for (const step of path) {
    if (Array.isArray(value)) value = value[Number(step)];
    else value = isJsonObject(value) ? getKey(value, String(step)) : undefined;
  }
  return value;
}

/** `spec.containers[0].name`, as the server writes a path. */
export function formatFieldPath(path: FieldPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}
