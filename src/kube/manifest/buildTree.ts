/**
 * From the `yaml` library's concrete syntax tree to ours. The library's own step for this brings its whole document
 * model and printer along, two thirds of its weight, and does not tell mistakes apart as kubectl's messages do.
 */
import { CST } from 'yaml';
import { lineStart } from './problems';
import { type CollectionNode, type Entry, type ScalarNode, SyntaxMistake, type TreeNode } from './tree';

/** What the punctuation before a node amounts to. */
interface Prefix {
  anchor?: string;
  tag?: string;
  /** The `-`, `?`, `:` or `---`. */
  indicator?: CST.SourceToken;
  comma?: CST.SourceToken;
  hasLineBreak: boolean;
  /** Where a value that is absent would go. */
  end: number;
}

const STYLES = {
  scalar: 'plain',
  'single-quoted-scalar': 'single',
  'double-quoted-scalar': 'double',
  'block-scalar': 'block',
} as const;

const isBlank = ({ type }: CST.Token): boolean => type === 'space' || type === 'newline' || type === 'comment';

function readPrefix(tokens: CST.SourceToken[] = [], indicator: CST.SourceToken['type'], start: number): Prefix {
  const prefix: Prefix = { hasLineBreak: false, end: start };
  for (const token of tokens) {
    const { type, source, offset } = token;
    if (type === 'newline') prefix.hasLineBreak = true;
    if (isBlank(token)) continue;
    if (type === 'anchor' && !prefix.anchor && source !== '&') prefix.anchor = source.slice(1);
    else if (type === 'tag' && !prefix.tag) prefix.tag = source;
    else if (type === indicator && !prefix.indicator) prefix.indicator = token;
    else if (type === 'comma' && !prefix.comma) prefix.comma = token;
    else throw new SyntaxMistake('stray', offset);
    prefix.end = offset + source.length;
  }
  return prefix;
}

function requireBlank(tokens: CST.Token[] = []): void {
  const stray = tokens.find((token) => !isBlank(token));
  if (stray) throw new SyntaxMistake('stray', stray.offset);
}

function buildScalar(token: CST.FlowScalar | CST.BlockScalar, style: ScalarNode['style'], text: string): ScalarNode {
  const { offset, source } = token;
  if (style === 'plain' && /^[@`%,]/.test(source)) throw new SyntaxMistake('reservedStart', offset);
  const { value, range } = CST.resolveAsScalar(token, false, (at, code) => {
    if (code === 'MISSING_CHAR') throw new SyntaxMistake('unclosed', offset, at);
    throw new SyntaxMistake(
      code === 'BAD_DQ_ESCAPE' ? 'badEscape' : code === 'BAD_INDENT' ? 'misaligned' : 'stray',
      at,
    );
  });
  // A block scalar's range takes in the line breaks after it.
  const end = style === 'block' ? offset + text.slice(offset, range[1]).trimEnd().length : range[1];
  return { type: 'scalar', style, text: value, start: offset, end };
}

function refuseTabBefore(offset: number, text: string): void {
  if (text.slice(lineStart(text, offset), offset).includes('\t')) throw new SyntaxMistake('tab', offset);
}

function multilineKeyEnd(key: CST.Token | null | undefined): number | undefined {
  return key && 'source' in key && key.source.includes('\n') ? key.offset + key.source.length : undefined;
}

function buildPair(item: CST.CollectionItem, beforeKey: Prefix, text: string): Entry {
  const key = buildNode(item.key, beforeKey, text);
  const beforeValue = readPrefix(item.sep, 'map-value-ind', key.end);
  if (item.value && !beforeValue.indicator) throw new SyntaxMistake('stray', item.value.offset);
  if (item.value?.type === 'block-map' && !beforeValue.hasLineBreak && !beforeKey.indicator) {
    // In `a: b` followed by a deeper `c: d`, the parser takes `b c` for a key. The second line is the one at fault.
    const keyEnd = multilineKeyEnd(item.value.items[0]?.key);
    throw keyEnd ? new SyntaxMistake('keyTooDeep', keyEnd) : new SyntaxMistake('colonInValue', item.value.offset);
  }
  const value = buildNode(item.value, beforeValue, text);
  return { key, value, start: beforeKey.indicator?.offset ?? key.start, end: value.end };
}

function blockMapEntry(item: CST.CollectionItem, map: CST.BlockMap, text: string): Entry | undefined {
  const { key, sep } = item;
  const prefix = readPrefix(item.start, 'explicit-key-ind', sep?.[0]?.offset ?? map.offset);
  if (prefix.indicator) return buildPair(item, prefix, text);
  if (!sep && !prefix.anchor && !prefix.tag) return undefined;

  const offset = key?.offset ?? prefix.end;
  refuseTabBefore(offset, text);
  if (key && (key.type === 'block-seq' || ('indent' in key && key.indent !== map.indent))) {
    throw new SyntaxMistake('misaligned', offset);
  }
  const hasColon = sep?.some(({ type }) => type === 'map-value-ind');
  const keyEnd = multilineKeyEnd(key);
  if (hasColon && keyEnd && item === map.items[0]) throw new SyntaxMistake('firstColonMissing', offset, keyEnd);
  if (!hasColon || keyEnd) throw new SyntaxMistake('missingColon', offset);
  return buildPair(item, prefix, text);
}

function blockListEntry(item: CST.CollectionItem, list: CST.BlockSequence, text: string): Entry | undefined {
  const prefix = readPrefix(item.start, 'seq-item-ind', list.offset);
  const start = prefix.indicator?.offset ?? item.value?.offset ?? prefix.end;
  if (!prefix.indicator && !item.value && !prefix.anchor && !prefix.tag) return undefined;
  refuseTabBefore(start, text);
  if (!prefix.indicator) throw new SyntaxMistake('misaligned', start);
  const value = buildNode(item.value, prefix, text);
  return { value, start, end: value.end };
}

function buildBlock(token: CST.BlockMap | CST.BlockSequence, text: string): CollectionNode {
  const isMap = token.type === 'block-map';
  const entries = token.items
    .map((item) => (isMap ? blockMapEntry(item, token, text) : blockListEntry(item, token, text)))
    .filter((entry) => entry !== undefined);
  const start = entries[0]?.start ?? token.offset;
  return { type: isMap ? 'map' : 'list', flow: false, entries, start, end: entries.at(-1)?.end ?? start };
}

function buildFlow({ start, items, end, offset }: CST.FlowCollection, text: string): CollectionNode {
  const isMap = start.source === '{';
  const [closer, ...after] = end;
  const entries: Entry[] = [];
  const unclosed = (at: number): SyntaxMistake => new SyntaxMistake('unclosed', offset, at);
  for (const [index, item] of items.entries()) {
    const prefix = readPrefix(item.start, 'explicit-key-ind', item.sep?.[0]?.offset ?? offset);
    const content = item.key ?? item.value;
    const isEmpty = !item.sep && !content && !prefix.indicator && !prefix.anchor && !prefix.tag;
    if (index === 0 ? prefix.comma : isEmpty && index < items.length - 1) throw new SyntaxMistake('stray', prefix.end);
    if (isEmpty) continue;
    if ((index > 0 && !prefix.comma) || item.value?.type.startsWith('block-'))
      throw unclosed(content?.offset ?? prefix.end);

    if (isMap) {
      entries.push(buildPair(item, prefix, text));
    } else {
      // `[a: 1]` holds a map without braces.
      const pair = item.sep || prefix.indicator ? buildPair(item, prefix, text) : undefined;
      const value: TreeNode = pair
        ? { type: 'map', flow: true, entries: [pair], start: pair.start, end: pair.end }
        : buildNode(item.value, prefix, text);
      entries.push({ value, start: value.start, end: value.end });
    }
  }
  if (closer?.source !== (isMap ? '}' : ']')) {
    throw unclosed(closer?.offset ?? (text.indexOf('\n', entries.at(-1)?.end ?? offset) + 1 || text.length));
  }
  requireBlank(after);
  return { type: isMap ? 'map' : 'list', flow: true, entries, start: offset, end: closer.offset + 1 };
}

function buildContent(token: CST.Token, text: string): TreeNode {
  switch (token.type) {
    case 'alias':
      requireBlank(token.end);
      return {
        type: 'alias',
        name: token.source.slice(1),
        start: token.offset,
        end: token.offset + token.source.length,
      };
    case 'scalar':
    case 'single-quoted-scalar':
    case 'double-quoted-scalar':
    case 'block-scalar':
      return buildScalar(token, STYLES[token.type], text);
    case 'block-map':
    case 'block-seq':
      return buildBlock(token, text);
    case 'flow-collection':
      return buildFlow(token, text);
    default:
      throw new SyntaxMistake('stray', token.offset);
  }
}

function buildNode(token: CST.Token | null | undefined, { anchor, tag, end }: Prefix, text: string): TreeNode {
  const node: TreeNode = token
    ? buildContent(token, text)
    : { type: 'scalar', style: 'plain', text: '', start: end, end };
  return anchor || tag ? { ...node, anchor, tag } : node;
}

/** Throws a SyntaxMistake. */
export function buildTree({ start, value, end, offset }: CST.Document, text: string): TreeNode {
  const root = buildNode(value, readPrefix(start, 'doc-start', offset), text);
  requireBlank(end);
  return root;
}
