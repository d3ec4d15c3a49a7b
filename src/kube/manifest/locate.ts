import { isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap } from 'yaml';
import type { FieldPath } from '../json';
import { resolvePlain } from './plainScalar';
import { type Range, shiftRange } from './problems';
import type { ManifestDocument } from './read';
import { nodeRange } from './toValue';

export type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

export interface Location {
  /** Absent for a list item and for the document itself. */
  key?: Range;
  value: Range;
  /** False when the field is not written there, and this is its nearest parent that is. */
  exact: boolean;
}

export function keyName({ key }: ParsedPair): string | undefined {
  if (!isScalar(key)) return undefined;
  return key.type === 'PLAIN' ? String(resolvePlain(key.source)) : key.source;
}

/** The last of that name, which is the one that counts. */
export function pairOf(map: YAMLMap.Parsed, name: string): ParsedPair | undefined {
  return map.items.findLast((pair) => keyName(pair) === name);
}

/** A node on the way down a path, with the pair that holds it if its parent is a map. */
export interface Stop {
  node: ParsedNode | null;
  pair?: ParsedPair;
}

/** The root, then a stop for each step of the path for as long as the text spells it out. An alias ends the way. */
export function followPath(root: ParsedNode, path: FieldPath): Stop[] {
  const stops: Stop[] = [{ node: root }];
  for (const step of path) {
    const node = stops.at(-1)?.node;
    const pair = isMap(node) ? pairOf(node, String(step)) : undefined;
    const item = isSeq(node) ? node.items[Number(step)] : undefined;
    if (!pair && !item) break;
    stops.push({ node: pair?.value ?? item ?? null, pair });
  }
  return stops;
}

/** Where a node's own text ends, before any comments and blank lines that the parser counts as part of it. */
export function contentEnd({ node, pair }: Stop): number {
  if (!node) return pair?.key.range[1] ?? 0;
  const lastPair = isMap(node) && !node.flow ? node.items.at(-1) : undefined;
  if (lastPair) return contentEnd({ node: lastPair.value, pair: lastPair });
  const lastItem = isSeq(node) && !node.flow ? node.items.at(-1) : undefined;
  return lastItem ? contentEnd({ node: lastItem }) : node.range[1];
}

export function locate({ node: root, offset }: ManifestDocument, path: FieldPath): Location {
  const stops = followPath(root, path);
  const stop = stops.at(-1) ?? { node: root };
  const end = contentEnd(stop);
  return {
    key: stop.pair && shiftRange(nodeRange(stop.pair.key), offset),
    value: shiftRange({ start: stop.node?.range[0] ?? end, end }, offset),
    exact: stops.length > path.length,
  };
}

/** Reads a path as the server writes one: `spec.containers[0].resources.limits[nvidia.com/gpu]`. */
export function parseFieldPath(text: string): FieldPath {
  return Array.from(text.matchAll(/\[(\d+)\]|\[([^\]]*)\]|[^.[\]]+/g), ([name, position, key]) =>
    position ? Number(position) : (key ?? name),
  );
}
