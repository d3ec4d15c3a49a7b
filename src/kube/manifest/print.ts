/** YAML as `kubectl -o yaml` prints it: sorted keys, lists level with their key, long text folded past column 80. */
import { isJsonObject } from '../json';
import { canBePlain, resolvePlain } from './plainScalar';

const WIDTH = 80;
/** Anything else is written as an escape, tabs and emoji included. */
const UNPRINTABLE = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const TO_ESCAPE = new RegExp(`["\\\\\\n]|${UNPRINTABLE.source}`, 'gu');
const NAMED = '\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029';
const NAMES = '0abtnvfre"\\NLP';
const TIMESTAMP = /^\d{4}-\d\d?-\d\d?([Tt]\d\d?:\d\d?:\d\d?(\.\d+)?(Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(\.\d+)?)?$/;
const BASE_60 = /^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;

function escape(character: string): string {
  const name = NAMES[NAMED.indexOf(character)];
  if (name) return `\\${name}`;
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
  return `\\${letter}${code.toString(16).toUpperCase().padStart(digits, '0')}`;
}

/** Breaks the line at each lone space that comes after the width is passed. */
function fold(text: string, quote: string, column: number, margin: string): string {
  const written = quote + text + quote;
  if (column + written.length <= WIDTH) return written;
  let lineOrigin = -column;
  return written.replace(/ +/g, (spaces, at: number) => {
    const atEdge = quote !== '' && (at === 1 || at === written.length - 2);
    if (at - lineOrigin <= WIDTH || atEdge || (spaces.length > 1 && quote !== '"')) return spaces;
    const rest = spaces.length > 1 ? `\\${spaces.slice(1)}` : '';
    lineOrigin = at + spaces.length - margin.length - rest.length;
    return `\n${margin}${rest}`;
  });
}

function literal(text: string, margin: string): string {
  const indentHint = /^[ \n]/.test(text) ? '2' : '';
  const chomping = text.endsWith('\n') ? (/(^|\n)\n$/.test(text) ? '+' : '') : '-';
  const lines = text.replace(/\n$/, '').split('\n');
  return `|${indentHint}${chomping}${lines.map((line) => (line ? `\n${margin}${line}` : '\n')).join('')}`;
}

/** `column` is where the text starts, and `margin` is the indentation of any further lines. */
function stringText(text: string, column: number, margin: string): string {
  const looksLikeOtherType = resolvePlain(text) !== text || TIMESTAMP.test(text) || BASE_60.test(text);
  const multiline = text.includes('\n');
  if (looksLikeOtherType || UNPRINTABLE.test(text) || (multiline && / (\n|$)/.test(text))) {
    return fold(text.replace(TO_ESCAPE, escape), '"', column, margin);
  }
  if (multiline) return literal(text, margin);
  return canBePlain(text) ? fold(text, '', column, margin) : fold(text.replaceAll("'", "''"), "'", column, margin);
}

/** Natural order: `a2` comes before `a10`, and any other sign before a letter. */
function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  const byCode = a.charCodeAt(at) - b.charCodeAt(at);
  const [aIsLetter, bIsLetter] = [/\p{L}/u.test(a.charAt(at)), /\p{L}/u.test(b.charAt(at))];
  if (aIsLetter || bIsLetter) return Number(aIsLetter) - Number(bIsLetter) || byCode;
  const shared = /(?<!\d)\d*$/.exec(a.slice(0, at))?.[0] ?? '';
  const digitsOf = (key: string): string => shared + (/^\d*/.exec(key.slice(at))?.[0] ?? '');
  return Number(digitsOf(a)) - Number(digitsOf(b)) || digitsOf(a).length - digitsOf(b).length || byCode;
}

const keyTexts = new Map<string, string>();

function keyText(key: string): string {
  let text = keyTexts.get(key);
  if (text === undefined) {
    if (keyTexts.size >= 2_000) keyTexts.clear();
    keyTexts.set(key, (text = key.includes('\n') ? JSON.stringify(key) : stringText(key, -Infinity, '')));
  }
  return text;
}

/** `lead` is what stands before the value on its first line. */
function writeValue(value: unknown, lead: string, margin: string, lines: string[]): void {
  const afterKey = lead.endsWith(':');
  const keys = isJsonObject(value) ? Object.keys(value).filter((key) => value[key] !== undefined) : [];
  if (Array.isArray(value) && value.length > 0) {
    const dashMargin = afterKey ? margin.slice(2) : margin;
    if (afterKey) lines.push(lead);
    for (const [index, item] of value.entries()) {
      // Joined item by item, a long list leaves the garbage collector a few large strings and not a million small ones.
      const itemLines: string[] = [];
      writeValue(item, `${index === 0 && !afterKey ? lead : dashMargin}- `, `${dashMargin}  `, itemLines);
      lines.push(itemLines.join('\n'));
    }
  } else if (isJsonObject(value) && keys.length > 0) {
    if (afterKey) lines.push(lead);
    for (const [index, key] of keys.sort(compareKeys).entries()) {
      writeValue(value[key], `${index === 0 && !afterKey ? lead : margin}${keyText(key)}:`, `${margin}  `, lines);
    }
  } else {
    const start = afterKey ? `${lead} ` : lead;
    lines.push(
      start +
        (typeof value === 'string' ? stringText(value, start.length, margin || '  ') : JSON.stringify(value ?? null)),
    );
  }
}

/** Ends with a line break. */
export function printYaml(value: unknown): string {
  const lines: string[] = [];
  writeValue(value, '', '', lines);
  return `${lines.join('\n')}\n`;
}
