/**
 * The API refuses `rollingUpdate` under any other strategy. Switching away turns its lines into comments, and switching
 * back restores them, so that trying Recreate costs nobody their numbers.
 */
import type { FieldPath } from '../../kube/json';
import { locate } from '../../kube/manifest/locate';
import { lineEnd, lineStart } from '../../kube/manifest/problems';
import { readManifests } from '../../kube/manifest/read';

/** What precedes a key on its line, if that is only indentation. */
function marginOf(text: string, offset: number): string | undefined {
  const margin = text.slice(lineStart(text, offset), offset);
  return /^ +$/.test(margin) ? margin : undefined;
}

export function parkRollingUpdate(text: string, index: number, typePath: FieldPath): string {
  const document = readManifests(text).documents[index];
  const place = document && locate(document, [...typePath.slice(0, -1), 'rollingUpdate']);
  const margin = place?.exact && place.key && marginOf(text, place.key.start);
  if (!margin || !place.key || !text.startsWith('rollingUpdate:', place.key.start)) return text;
  const [start, end] = [place.key.start - margin.length, lineEnd(text, place.value.end - 1)];
  const parked = text.slice(start, end).replace(new RegExp(`^${margin}`, 'gm'), `${margin}# `);
  const result = text.slice(0, start) + parked + text.slice(end);
  return readManifests(result).problems.length === 0 ? result : text;
}

export function unparkRollingUpdate(text: string, index: number, typePath: FieldPath): string {
  const document = readManifests(text).documents[index];
  const type = document && locate(document, typePath).key;
  const strategy = document && locate(document, typePath.slice(0, -1)).key;
  const margin = type && marginOf(text, type.start);
  if (!margin || !strategy) return text;
  // The strategy's own lines are those after its key that are indented at least as far as its type.
  const start = lineEnd(text, strategy.start);
  const lines = new RegExp(`^(?:\\r?\\n${margin}.*)*`).exec(text.slice(start))?.[0] ?? '';
  const parked = new RegExp(`^${margin}# rollingUpdate:.*(?:\\r?\\n${margin}#  .*)*`, 'm');
  const restored = lines.replace(parked, (block) => block.replace(/^( +)# /gm, '$1'));
  const result = text.slice(0, start) + restored + text.slice(start + lines.length);
  return readManifests(result).problems.length === 0 ? result : text;
}
