/** By code unit, as the server orders names, whatever the locale. */
export function compare<Value extends string | number>(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}

export function sortedEntries<Value>(map: Record<string, Value> = {}): [string, Value][] {
  return Object.entries(map).sort(([a], [b]) => compare(a, b));
}

export function definedEntries(object: Record<string, unknown>): [string, unknown][] {
  return sortedEntries(object).filter(([, value]) => value !== undefined);
}
