import { isMap, isScalar, isSeq, type Node, parseDocument } from 'yaml';

/** A place in a manifest, counted from the nearest object that says what kind it is. */
export interface Address {
  kind?: string;
  apiVersion?: string;
  /** The keys that lead here. Lists add nothing. */
  path: string[];
}

/** The address of the key at the cursor, or of the key whose value is. */
export interface Place extends Address {
  on: 'key' | 'value';
  /** The other keys of the mapping that holds the last key. */
  siblings: string[];
  /** Inside `{ }` or `[ ]`, where nothing may span lines. */
  flow: boolean;
  /** The key or value at the cursor, as offsets in the whole text. */
  from: number;
  to: number;
}

const covers = (node: unknown, offset: number): node is Node =>
  (isScalar(node) || isMap(node) || isSeq(node)) && !!node.range && node.range[0] <= offset && offset <= node.range[1];

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Only the document at the cursor is parsed, so that a large file or a fault in another document costs nothing. */
function documentAround(text: string, offset: number): { start: number; source: string } {
  const start = Math.max(0, text.lastIndexOf('\n---', offset - 1) + 1);
  const end = text.indexOf('\n---', offset);
  return { start, source: text.slice(start, end < 0 ? undefined : end + 1) };
}

function descend(node: unknown, offset: number, place: Place): Place | undefined {
  if (!covers(node, offset)) return undefined;
  if (isScalar(node)) return { ...place, from: node.range?.[0] ?? offset, to: node.range?.[1] ?? offset };
  if (isSeq(node)) {
    const item = node.items.findLast((candidate) => covers(candidate, offset));
    return descend(item, offset, { ...place, flow: node.flow === true });
  }
  if (!isMap(node)) return undefined;

  const isObject = place.path.length === 0 || (place.kind?.endsWith('List') && place.path.join() === 'items');
  const base = isObject
    ? { ...place, path: [], kind: textOf(node.get('kind')), apiVersion: textOf(node.get('apiVersion')) }
    : place;
  const pair = node.items.findLast(({ key, value }) => covers(key, offset) || covers(value, offset));
  if (!pair) return undefined;
  const on = covers(pair.key, offset) ? 'key' : 'value';
  return descend(pair[on], offset, {
    ...base,
    on,
    path: [...base.path, String(pair.key)],
    siblings: node.items.filter((other) => other !== pair).map((other) => String(other.key)),
    flow: node.flow === true,
  });
}

/** The key or value that is written at an offset. */
export function placeAt(text: string, offset: number): Place | undefined {
  const { start, source } = documentAround(text, offset);
  const root = parseDocument(source, { uniqueKeys: false }).contents;
  const top: Place = {
    path: [],
    on: 'key',
    siblings: [],
    flow: false,
    from: 0,
    to: 0,
  };
  const place = descend(root, offset - start, top);
  return place && { ...place, from: place.from + start, to: place.to + start };
}

/** The key or value that is being typed at an offset. Half a line is not YAML, so it is finished first. */
export function placeBeingTyped(text: string, offset: number): Place | undefined {
  const lineEnd = text.indexOf('\n', offset);
  const before = text.slice(text.slice(0, offset).lastIndexOf('\n') + 1, offset);
  const after = text.slice(offset, lineEnd < 0 ? undefined : lineEnd);
  if (/(^|\s)#/.test(before)) return undefined;
  const isBareWord = /^[\s-]*([\w./][\w./-]*)?$/.test(before) && after.trim() === '';
  const place = placeAt(`${text.slice(0, offset)}${isBareWord ? '_: ' : '_'}${text.slice(offset)}`, offset);
  return place && { ...place, to: place.to - 1 };
}
