/** By code unit, as the server orders names, whatever the locale. */
export function compare<Value extends string | number>(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}
