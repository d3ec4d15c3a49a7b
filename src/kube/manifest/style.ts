/** Writes new values in the manner of the file that they go into. */
import { isJsonObject } from '../json';
import type { Json } from '../types';
import { canBePlain, resolvePlain } from './plainScalar';
import { lineStart, type Range } from './problems';

export interface Style {
  newline: string;
  /** One level of indentation. */
  indent: string;
  /** What a list is indented by under its key: one level, or nothing as kubectl has it. */
  listIndent: string;
  json: boolean;
}

export function styleOf(text: string, { start, end }: Range): Style {
  const json = /^\{\s*"/.test(text.slice(start, end));
  const newline = text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
  const documentText = `\n${text.slice(lineStart(text, start), end)}`;
  const [, outer = '', inner = ''] = /\n([ \t]*)["\w].*[:{]\r?\n\1([ \t]+)["\w]/.exec(documentText) ?? [];
  const indent = inner || (json && outer) || '  ';
  const listIndent = /\n( *)\w.*:\r?\n\1( *)- /.exec(documentText)?.[2] ?? indent;
  return { newline, indent, listIndent, json };
}

export function entriesOf(value: Json): [string, Json][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).filter((entry): entry is [string, Json] => entry[1] !== undefined);
}

export function scalarText(value: Json, { json }: Style, inFlow: boolean): string {
  const isPlain =
    typeof value === 'string' &&
    !json &&
    /^[ -~]+$/.test(value) &&
    canBePlain(value) &&
    resolvePlain(value) === value &&
    value !== '<<' &&
    !(inFlow && /[,[\]{}?]/.test(value));
  return isPlain ? value : JSON.stringify(value);
}

/** On one line, unless the file is JSON and `margin` gives the indentation of the line that it starts on. */
export function flowText(value: Json, style: Style, margin?: string): string {
  if (style.json) {
    if (margin === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, style.indent).replaceAll('\n', style.newline + margin);
  }
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, style)).join(', ')}]`;
  if (!isJsonObject(value)) return scalarText(value, style, true);
  const fields = entriesOf(value).map(([key, item]) => `${scalarText(key, style, true)}: ${flowText(item, style)}`);
  return `{${fields.join(', ')}}`;
}

/** The lines of a value in block style, without a margin. */
export function blockLines(value: Json, style: Style): string[] {
  const entries = entriesOf(value);
  if (entries.length === 0) return [scalarText(value, style, false)];
  return entries.flatMap(([key, item]) => {
    const lines = blockLines(item, style);
    if (Array.isArray(value)) return lines.map((line, index) => (index === 0 ? '- ' : '  ') + line);
    const label = `${scalarText(key, style, false)}:`;
    if (entriesOf(item).length === 0) return `${label} ${lines.join('')}`;
    return [label, ...lines.map((line) => (Array.isArray(item) ? style.listIndent : style.indent) + line)];
  });
}
