import { isJsonObject } from '../../kube/json';
import type { Json, JsonObject } from '../../kube/types';

type Change = (item: Json, key: string) => Json;

export function mapEntries(object: JsonObject, change: Change): JsonObject {
  return Object.fromEntries(
    Object.entries(object).map(([key, item]) => [key, item === undefined ? item : change(item, key)]),
  );
}

/** A copy of a list or a map with each item changed. Anything else comes back as it is. */
export function mapItems(value: Json, change: Change): Json {
  if (Array.isArray(value)) return value.map((item) => change(item, ''));
  return isJsonObject(value) ? mapEntries(value, change) : value;
}

export function mapStrings(value: Json, change: (text: string) => string): Json {
  return typeof value === 'string' ? change(value) : mapItems(value, (item) => mapStrings(item, change));
}
