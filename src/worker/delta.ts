/**
 * How one plain value differs from the one before it. Copying a thousand Pods to the page takes most of a frame's time,
 * and few of them change in a tick. What is unchanged also keeps its identity there, so nothing renders for it.
 */
import { dequal } from 'dequal/lite';

/** Undefined when nothing differs. In a list, a number is the place that an unchanged item had. */
export type Delta =
  | undefined
  | { value: unknown }
  | { fields: Record<string, Delta> }
  | { items: (number | { from: number; delta: Delta })[] };

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const identityOf = (item: unknown, index: number): unknown => (isNested(item) ? item.id : undefined) ?? index;

export function deltaOf(before: unknown, after: unknown): Delta {
  if (dequal(before, after)) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) {
    const places = new Map(before.map((item, index) => [identityOf(item, index), index]));
    const items = after.map((item, index) => {
      const from = places.get(identityOf(item, index)) ?? -1;
      const delta = deltaOf(before[from], item);
      return delta ? { from, delta } : from;
    });
    return { items };
  }
  if (!isNested(before) || !isNested(after) || Array.isArray(after) || !Object.values(after).some(isNested))
    return { value: after };
  return {
    fields: Object.fromEntries(Object.entries(after).map(([key, value]) => [key, deltaOf(before[key], value)])),
  };
}

export function applyDelta(before: unknown, delta: Delta): unknown {
  if (!delta) return before;
  if ('value' in delta) return delta.value;
  const parts = before as Record<string | number, unknown>;
  if ('items' in delta)
    return delta.items.map((item) =>
      typeof item === 'number' ? parts[item] : applyDelta(parts[item.from], item.delta),
    );
  return Object.fromEntries(Object.entries(delta.fields).map(([key, field]) => [key, applyDelta(parts[key], field)]));
}
