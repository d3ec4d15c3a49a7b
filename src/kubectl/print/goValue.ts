import { isJsonObject } from '../../kube/json';
import { definedEntries, sortedEntries } from '../../kube/order';

export function goType(value: unknown): string {
  if (Array.isArray(value)) return '[]interface {}';
  if (isJsonObject(value)) return 'map[string]interface {}';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

/** A value as a Go literal, which is how a failed template shows its input. */
export function goLiteral(value: unknown): string {
  if (Array.isArray(value)) return `${goType(value)}{${value.map(goLiteral).join(', ')}}`;
  if (!isJsonObject(value)) return value == null ? 'interface {}(nil)' : JSON.stringify(value);
  const fields = definedEntries(value).map(([key, item]) => `${JSON.stringify(key)}:${goLiteral(item)}`);
  return `${goType(value)}{${fields.join(', ')}}`;
}

/** JSON as Go writes it: keys sorted, and the characters of HTML escaped. */
export function goJson(value: unknown, indentation = 0): string {
  const sorted = (_: string, item: unknown): unknown =>
    isJsonObject(item) ? Object.fromEntries(sortedEntries(item)) : item;
  return JSON.stringify(value, sorted, indentation).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
