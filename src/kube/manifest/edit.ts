/** Sets or removes one field in a manifest's text, and leaves every other byte as it was. */
import { isCollection, isMap, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { type FieldPath, isJsonObject, valueAt } from '../json';
import type { Json } from '../types';
import { contentEnd, followPath, keyName, type ParsedPair, type Stop } from './locate';
import { applyEdits, lineAt, lineEnd, lineStart, type Range, type TextEdit } from './problems';
import { type ManifestDocument, readManifests } from './read';
import { blockLines, entriesOf, flowText, scalarText, type Style, styleOf } from './style';
import { isMergeKey } from './toValue';

export interface Edited {
  text: string;
  /** The line of the field that was set, or the line where the removed one was. */
  line: number;
}

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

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

/** Without the line breaks that end a block scalar, or the space after an empty value's colon. */
function endOf({ text }: Source, stop: Stop): number {
  let end = contentEnd(stop);
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}

/** The ranges of a collection's entries, each from its key or dash. */
function entryRanges(source: Source, collection: Collection): Range[] {
  if (isMap(collection)) {
    return collection.items.map((pair) => ({
      start: pair.key.range[0],
      end: endOf(source, { node: pair.value, pair }),
    }));
  }
  let from = collection.range[0];
  return collection.items.map((node) => {
    const dash = from + source.text.slice(from, node.range[0]).search(/(?<=^[ \t]*)-/m);
    const range = { start: collection.flow ? node.range[0] : dash, end: endOf(source, { node }) };
    from = lineEnd(source.text, range.end);
    return range;
  });
}

function onNewLines(source: Source, after: number, margin: string, lines: string[]): TextEdit {
  const at = lineEnd(source.text, after);
  return { start: at, end: at, text: lines.map((line) => source.style.newline + margin + line).join('') };
}

function replaceValue(source: Source, stop: Stop, inFlow: boolean, value: Json): TextEdit[] {
  const { text, style } = source;
  const { node, pair } = stop;
  const end = endOf(source, stop);
  const start = Math.min(node?.range[0] ?? end, end);
  const gap = start < end ? '' : node ? ' ' : ': ';
  const wasBlock = isCollection(node) && !node.flow;
  const afterColon = pair ? text.indexOf(':', pair.key.range[1]) + 1 : start;

  if (entriesOf(value).length === 0) {
    let written = scalarText(value, style, inFlow);
    if (typeof value === 'string' && isScalar(node)) {
      if (node.type === 'QUOTE_DOUBLE') written = JSON.stringify(value);
      if (node.type === 'QUOTE_SINGLE' && /^[ -&(-~]*$/.test(value)) written = `'${value}'`;
    }
    return [wasBlock && pair ? { start: afterColon, end, text: ` ${written}` } : { start, end, text: gap + written }];
  }
  if (inFlow || (isCollection(node) && node.flow && node.items.length > 0)) {
    const margin = /^[ \t]*(?=["{[])/.exec(text.slice(lineStart(text, start), end))?.[0];
    return [{ start, end, text: gap + flowText(value, style, margin || undefined) }];
  }
  const lines = blockLines(value, style);
  if (!pair || (wasBlock && isSeq(node) === Array.isArray(value))) {
    return [{ start, end, text: gap + lines.join(style.newline + marginAt(source, start) + gap) }];
  }
  // The new block goes under the key, so that a comment beside the old value stays on the key's line.
  const margin = marginAt(source, pair.key.range[0]) + (Array.isArray(value) ? style.listIndent : style.indent);
  const anchor = node?.anchor ? ` &${node.anchor}` : '';
  return [{ start: afterColon, end, text: anchor }, onNewLines(source, end, margin, lines)];
}

function addEntry(source: Source, collection: Collection, step: string | number, value: Json): TextEdit {
  const { text, style } = source;
  // A short setting reads better above a long Pod template than after it. But `<<` overrides whatever is above it.
  const isPlainMap = isMap(collection) && !collection.items.some(({ key }) => isMergeKey(key));
  const template = isPlainMap ? collection.items.findIndex((pair) => keyName(pair) === 'template') : -1;
  const ranges = entryRanges(source, collection);
  const { start, end } = ranges.at(template > 0 ? template - 1 : -1) ?? { start: 0, end: 0 };
  const margin = marginAt(source, start);
  if (!collection.flow) {
    return onNewLines(source, end, margin, blockLines(isMap(collection) ? { [step]: value } : [value], style));
  }
  const ownLine = text.slice(lineStart(text, start), start).trim() === '';
  const label = isMap(collection) ? `${scalarText(step, style, true)}: ` : '';
  const written = label + flowText(value, style, ownLine ? margin : undefined);
  return { start: end, end, text: `,${ownLine ? style.newline + margin : ' '}${written}` };
}

/** Of a collection that has other entries. */
function removeEntry(source: Source, collection: Collection, index: number): TextEdit {
  const { text } = source;
  const ranges = entryRanges(source, collection);
  const { start, end } = ranges[index] ?? { start: 0, end: 0 };
  const [previous, next] = [ranges[index - 1], ranges[index + 1]];
  if (collection.flow) return { start: next ? start : (previous?.end ?? start), end: next?.start ?? end, text: '' };
  if (previous) return { start: lineEnd(text, lineStart(text, start) - 1), end: lineEnd(text, end), text: '' };
  // The first key of a list item shares its line with the dash, which the next key takes over.
  if (text.slice(lineStart(text, start), start).includes('-')) return { start, end: next?.start ?? end, text: '' };
  return { start: lineStart(text, start), end: text.indexOf('\n', end) + 1, text: '' };
}

function planEdits(source: Source, document: ManifestDocument, path: FieldPath, value: Json | undefined): TextEdit[] {
  const stops = followPath(document.node, path);
  const rewrite = (depth: number): TextEdit[] => {
    const inFlow = stops.slice(0, depth).some(({ node }) => isCollection(node) && node.flow);
    const whole = withValueAt(valueAt(document.value, path.slice(0, depth)), path.slice(depth), value);
    return replaceValue(source, stops[depth] ?? { node: null }, inFlow, whole ?? null);
  };
  const depth = stops.length - 1;
  const { node, pair } = stops[depth] ?? {};
  const step = path[depth];

  if (value === undefined) {
    const parent = stops[depth - 1]?.node;
    // A field that comes from an alias or from `<<`, or is written twice, goes only if its holder is written out without it.
    if (step !== undefined) return rewrite(depth);
    const index = isMap(parent) ? parent.items.findIndex((item) => item === pair) : Number(path.at(-1));
    const hasRival = (item: ParsedPair): boolean =>
      item !== pair && (isMergeKey(item.key) || keyName(item) === path.at(-1));
    const isSimple = isSeq(parent) || (isMap(parent) && !parent.items.some(hasRival));
    return isSimple && parent.items.length > 1 ? [removeEntry(source, parent, index)] : rewrite(depth - 1);
  }
  if (
    step !== undefined &&
    (typeof step === 'number' ? isSeq(node) : isMap(node)) &&
    isCollection(node) &&
    node.items.length > 0
  ) {
    const merged = valueAt(document.value, path.slice(0, depth + 1));
    return [addEntry(source, node, step, withValueAt(merged, path.slice(depth + 1), value) ?? null)];
  }
  return rewrite(depth);
}

function documentAt(text: string, index: number): ManifestDocument {
  const document = readManifests(text).documents[index];
  if (!document) throw new RangeError(`the text has no document ${index + 1}`);
  return document;
}

function change(text: string, document: ManifestDocument, path: FieldPath, value: Json | undefined): Edited {
  const { offset, range } = document;
  const source = { text: text.slice(offset), style: styleOf(text, range) };
  const edits = planEdits(source, document, path, value);
  const edited = text.slice(0, offset) + applyEdits(source.text, edits);
  const start = offset + (edits[0]?.start ?? 0);
  return { text: edited, line: lineAt(text, start) + Number(/[\r\n]/.test(text.charAt(start))) };
}

function lineOfField(text: string, { node, offset }: ManifestDocument, path: FieldPath): number {
  const stop = followPath(node, path).at(-1);
  return lineAt(text, offset + ((stop?.pair?.key ?? stop?.node)?.range[0] ?? 0));
}

/** Makes any missing parents, in the file's own style. `documentIndex` is a position in `readManifests(text).documents`. */
export function setField(text: string, documentIndex: number, path: FieldPath, value: Json): Edited {
  const document = documentAt(text, documentIndex);
  if (valueAt(document.value, path) === value) return { text, line: lineOfField(text, document, path) };
  const edited = change(text, document, path, value).text;
  // Whoever asked will read the new text next, and then finds it parsed.
  return { text: edited, line: lineOfField(edited, documentAt(edited, documentIndex), path) };
}

/** A parent that loses its last field stays, as `{}`. */
export function removeField(text: string, documentIndex: number, path: FieldPath): Edited {
  const document = documentAt(text, documentIndex);
  if (valueAt(document.value, path) === undefined) return { text, line: lineOfField(text, document, path) };
  return change(text, document, path, undefined);
}
