/** How a setting is read from a manifest and written to it. */
import { type FieldPath, valueAt } from '../../kube/json';
import type { Json, JsonObject } from '../../kube/types';
import type { SettingValue } from './settings';

/** Without a value, the field is removed. */
export interface FieldWrite {
  path: FieldPath;
  value?: Json;
}

/** A setting in one object. The object may be as typed, and so may hold anything. */
export interface Field {
  path: FieldPath;
  value: SettingValue;
  choices?: readonly string[];
  inactive?: boolean;
  write: (value: SettingValue) => FieldWrite[];
}

/** Answers undefined for an object that does not have the setting. */
export type FieldOf = (object: JsonObject) => Field | undefined;

export function plainField(object: JsonObject, path: FieldPath, fallback: SettingValue, rest?: Partial<Field>): Field {
  const written = valueAt(object, path);
  return {
    path,
    value: typeof written === 'object' || written === undefined ? fallback : written,
    write: (value) => [value === null ? { path } : { path, value }],
    ...rest,
  };
}

/** Removes a field, with those of its last `levels` parents that hold nothing else. */
export function removal(object: JsonObject, path: FieldPath, levels: number): FieldWrite {
  const parent = path.slice(0, -1);
  const siblings = Object.keys(valueAt(object, parent) ?? {}).filter((key) => key !== path.at(-1));
  return levels > 0 && siblings.length === 0 ? removal(object, parent, levels - 1) : { path };
}
