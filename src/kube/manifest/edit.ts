/** Sets or removes one field in a manifest's text, and leaves every other byte as it was. */
import { type FieldPath, isJsonObject, valueAt } from '../json';
import type { Json } from '../types';
import { followPath, keyName } from './locate';
import { applyEdits, lineEnd, lineStart, rangeOf, type TextEdit } from './problems';
import { type ManifestDocument, readManifests } from './read';
import { blockLines, entriesOf, flowText, scalarText, type Style, styleOf } from './style';
import { type CollectionNode, type Entry, isCollection, isMergeKey } from './tree';

/** The text from the start of a document's section, which is what its nodes' ranges count from. */
interface Source {
  text: string;
  style: Style;
}

/** A copy with `value` at `path`, or with nothing there if it is undefined. */
function withValueAt(root: Json | undefined, path: FieldPath, value: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const child = withValueAt(valueAt(root, [step]), rest, value);
  if (typeof step === 'string') return { ...(isJsonObject(root) ? root : {}), [step]: child };
  return (Array.isArray(root) ? root : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
}

function marginAt({ text }: Source, offset: number): string {
  return text.slice(lineStart(text, offset), offset).replace(/[^\t]/g, ' ');
}

function onNewLines(source: Source, after: number, margin: string, lines: string[]): TextEdit {
  const at = lineEnd(source.text, after);
  return { start: at, end: at, text: lines.map((line) => source.style.newline + margin + line).join('') };
}

function replaceValue(
  source: Source,
  { key, value: node }: Pick<Entry, 'key' | 'value'>,
  inFlow: boolean,
  value: Json,
): TextEdit[] {
  const { text, style } = source;
  const { start, end } = node;
  // An absent value needs a space before it, and in `{a}` a colon too.
  const gap = start < end ? '' : start === key?.end ? ': ' : ' ';
  const wasBlock = isCollection(node) && !node.flow;
  const afterColon = key ? text.indexOf(':', key.end) + 1 : start;
  const anchor = node.anchor ? ` &${node.anchor}` : '';

  if (entriesOf(value).length === 0) {
    let written = scalarText(value, style, inFlow);
    if (typeof value === 'string' && node.type === 'scalar') {
      if (node.style === 'double') written = JSON.stringify(value);
      if (node.style === 'single' && /^[ -&(-~]*$/.test(value)) written = `'${value}'`;
    }
    return [
      wasBlock && key ? { start: afterColon, end, text: `${anchor} ${written}` } : { start, end, text: gap + written },
    ];
  }
  if (inFlow || (isCollection(node) && node.flow && node.entries.length > 0)) {
    const margin = /^[ \t]*(?=["{[])/.exec(text.slice(lineStart(text, start), end))?.[0];
    return [{ start, end, text: gap + flowText(value, style, margin || undefined) }];
  }
  const lines = blockLines(value, style);
  if (!key || (wasBlock && (node.type === 'list') === Array.isArray(value))) {
    return [{ start, end, text: gap + lines.join(style.newline + marginAt(source, start) + gap) }];
  }
  // The new block goes under the key, so that a comment beside the old value stays on the key's line.
  const margin = marginAt(source, key.start) + (Array.isArray(value) ? style.listIndent : style.indent);
  return [{ start: afterColon, end, text: anchor }, onNewLines(source, end, margin, lines)];
}

function addEntry(
  source: Source,
  { type, flow, entries }: CollectionNode,
  step: string | number,
  value: Json,
): TextEdit {
  const { text, style } = source;
  // A short setting reads better above a long Pod template than after it. But `<<` overrides whatever is above it.
  const template = entries.some(({ key }) => isMergeKey(key))
    ? -1
    : entries.findIndex((entry) => keyName(entry) === 'template');
  const { start = 0, end = 0 } = entries.at(template > 0 ? template - 1 : -1) ?? {};
  const margin = marginAt(source, start);
  if (!flow) return onNewLines(source, end, margin, blockLines(type === 'map' ? { [step]: value } : [value], style));

  const ownLine = text.slice(lineStart(text, start), start).trim() === '';
  const label = type === 'map' ? `${scalarText(step, style, true)}: ` : '';
  const written = label + flowText(value, style, ownLine ? margin : undefined);
  return { start: end, end, text: `,${ownLine ? style.newline + margin : ' '}${written}` };
}

/** From a collection that has other entries. */
function removeEntry({ text }: Source, { flow, entries }: CollectionNode, entry: Entry): TextEdit {
  const { start, end } = entry;
  const index = entries.indexOf(entry);
  const [previous, next] = [entries[index - 1], entries[index + 1]];
  if (flow) return { start: next ? start : (previous?.end ?? start), end: next?.start ?? end, text: '' };
  if (previous) return { start: lineEnd(text, lineStart(text, start) - 1), end: lineEnd(text, end), text: '' };
  // The first key of a list item shares its line with the dash, which the next key takes over.
  if (text.slice(lineStart(text, start), start).includes('-')) return { start, end: next?.start ?? end, text: '' };
  return { start: lineStart(text, start), end: text.indexOf('\n', end) + 1, text: '' };
}

function planEdits(source: Source, document: ManifestDocument, path: FieldPath, value: Json | undefined): TextEdit[] {
  const found = followPath(document.node, path);
  const depth = found.length;
  const stopAt = (steps: number): Pick<Entry, 'key' | 'value'> => found[steps - 1] ?? { value: document.node };
  /** What the first `steps` of the path are to hold once the change is made. */
  const changedAt = (steps: number): Json =>
    withValueAt(valueAt(document.value, path.slice(0, steps)), path.slice(steps), value) ?? null;
  const rewrite = (steps: number): TextEdit[] => {
    const parent = stopAt(steps - 1).value;
    return replaceValue(source, stopAt(steps), steps > 0 && isCollection(parent) && parent.flow, changedAt(steps));
  };

  const missing = path[depth];
  if (value !== undefined) {
    const holder = stopAt(depth).value;
    const fits = missing !== undefined && holder.type === (typeof missing === 'number' ? 'list' : 'map');
    const canAdd = fits && isCollection(holder) && holder.entries.length > 0;
    return canAdd ? [addEntry(source, holder, missing, changedAt(depth + 1))] : rewrite(depth);
  }

  // A field that comes from an alias or from `<<`, or is written twice, goes only if its holder is written anew.
  const entry = found.at(-1);
  const holder = stopAt(depth - 1).value;
  if (missing !== undefined || !entry || !isCollection(holder)) return rewrite(depth);
  const others = holder.entries.filter((other) => other !== entry);
  const hasRival = others.some((other) => isMergeKey(other.key) || keyName(other) === path.at(-1));
  return others.length > 0 && !hasRival ? [removeEntry(source, holder, entry)] : rewrite(depth - 1);
}

function documentAt(text: string, index: number): ManifestDocument {
  const document = readManifests(text).documents[index];
  if (!document) throw new RangeError(`the text has no document ${index + 1}`);
  return document;
}

function sourceOf(text: string, { offset, range }: ManifestDocument): Source {
  return { text: text.slice(offset), style: styleOf(text, range) };
}

function change(text: string, document: ManifestDocument, path: FieldPath, value: Json | undefined): string {
  if (valueAt(document.value, path) === value) return text;
  const source = sourceOf(text, document);
  return text.slice(0, document.offset) + applyEdits(source.text, planEdits(source, document, path, value));
}

/** Makes any missing parents, in the file's own style. `documentIndex` is a position in `readManifests(text).documents`. */
export function setField(text: string, documentIndex: number, path: FieldPath, value: Json): string {
  return change(text, documentAt(text, documentIndex), path, value);
}

/**
 * Removes fields of many documents. `paths` has a list for each, in their order. A round takes one field from every
 * document, so that a dump of a thousand objects is read again a dozen times, and not ten thousand.
 */
export function removeFields(text: string, paths: readonly (readonly FieldPath[])[]): string {
  for (let round = 0; paths.some((list) => round < list.length); round++) {
    const edits = readManifests(text).documents.flatMap((document, index) => {
      const path = paths[index]?.[round];
      if (!path || valueAt(document.value, path) === undefined) return [];
      const planned = planEdits(sourceOf(text, document), document, path, undefined);
      return planned.map((edit) => ({ ...edit, ...rangeOf(edit, document.offset) }));
    });
    text = applyEdits(text, edits);
  }
  return text;
}

/** A parent that loses its last field stays, as `{}`. */
export function removeField(text: string, documentIndex: number, path: FieldPath): string {
  return change(text, documentAt(text, documentIndex), path, undefined);
}
