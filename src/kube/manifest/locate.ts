import type { FieldPath } from '../json';
import { resolvePlain } from './plainScalar';
import { type Range, rangeOf } from './problems';
import type { ManifestDocument } from './read';
import { type Entry, isCollection, type TreeNode } from './tree';

export interface Location {
  /** Absent for a list item and for the document itself. */
  key?: Range;
  value: Range;
  /** False when the field is not written there, and this is its nearest parent that is. */
  exact: boolean;
}

export function keyName({ key }: Entry): string | undefined {
  if (key?.type !== 'scalar') return undefined;
  return key.style === 'plain' ? String(resolvePlain(key.text)) : key.text;
}

/** The entry of each step of the path, for as long as the text spells it out. An alias ends the way. */
export function followPath(root: TreeNode, path: FieldPath): Entry[] {
  const entries: Entry[] = [];
  for (const step of path) {
    const node = entries.at(-1)?.value ?? root;
    if (!isCollection(node)) break;
    // Of two keys with one name, the last counts.
    const entry =
      node.type === 'list'
        ? node.entries[Number(step)]
        : node.entries.findLast((pair) => keyName(pair) === String(step));
    if (!entry) break;
    entries.push(entry);
  }
  return entries;
}

export function locate({ node, offset }: ManifestDocument, path: FieldPath): Location {
  const entries = followPath(node, path);
  const { key, value = node } = entries.at(-1) ?? {};
  return { key: key && rangeOf(key, offset), value: rangeOf(value, offset), exact: entries.length === path.length };
}

/** Reads a path as the server writes one: `spec.containers[0].resources.limits[nvidia.com/gpu]`. */
export function parseFieldPath(text: string): FieldPath {
  return Array.from(text.matchAll(/\[(\d+)\]|\[([^[\]]*)\]|[^.[\]]+/g), ([name, position, key]) =>
    position ? Number(position) : (key ?? name),
  );
}
