import { isJsonObject } from './json';
import { definedEntries } from './order';

/** A value as Go prints it, in messages, custom columns and templates: `map[app:web]`, `[a b]`, `<nil>`. */
export function goText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(goText).join(' ')}]`;
  if (isJsonObject(value)) {
    return `map[${definedEntries(value)
      .map(([key, item]) => `${key}:${goText(item)}`)
      .join(' ')}]`;
  }
  if (typeof value === 'string') return value;
  return value == null ? '<nil>' : JSON.stringify(value);
}
