import type { YAMLError } from 'yaml';
import { codePointName, damageBehindError } from './pasteDamage';
import { type Finding, lineAt, lineEnd, lineStart, type Range, type ReadingCause } from './problems';

export const CONVERSION_FAILED = 'error converting YAML to JSON: ';

function lineAround(text: string, offset: number): Range {
  return { start: lineStart(text, offset), end: lineEnd(text, offset) };
}

interface Diagnosis {
  cause: ReadingCause;
  /** Where the fault is. */
  offset: number;
  /** How kubectl words it, and the line that kubectl names, which is often next to the right one. */
  words: string;
  line: number;
}

function indentOf(text: string, offset: number): number {
  return text.slice(lineStart(text, offset)).search(/[^ ]/);
}

/** Whether the nearest line above that is no deeper than this one is an item of an indented list. */
function interruptsList(text: string, offset: number): boolean {
  const indent = indentOf(text, offset);
  const above = text
    .slice(0, lineStart(text, offset))
    .split('\n')
    .filter((line) => /^ *[^\s#]/.test(line));
  const peer = above.findLastIndex((line) => line.search(/[^ ]/) <= indent);
  const parent = above.findLast((line) => line.search(/[^ ]/) < indent) ?? '-';
  const firstChild = above[above.lastIndexOf(parent) + 1] ?? '';
  return /^ *-/.test(above[peer] ?? '') && firstChild.startsWith(`${' '.repeat(indent)}-`);
}

function diagnose(text: string, { code, message, pos: [at] }: YAMLError, next: YAMLError | undefined): Diagnosis {
  const offset = Math.min(at, text.length);
  const line = lineAt(text, offset);
  const syntax: ReadingCause = { code: 'syntax', detail: message };
  const cannotStart = 'found character that cannot start any token';

  if (code === 'TAB_AS_INDENT') {
    const followsValue = /[^:\s"'\]}]\s*$/.test(text.slice(Math.max(0, offset - 200), offset));
    const words = followsValue ? 'found a tab character that violates indentation' : cannotStart;
    return { cause: { code: 'tab' }, offset, words, line };
  }
  if (code === 'BAD_SCALAR_START') return { cause: syntax, offset, words: cannotStart, line };
  if (code === 'BAD_DQ_ESCAPE') return { cause: syntax, offset, words: 'found unknown escape character', line };
  if (message.startsWith('Nested mappings')) {
    // In `a: b` followed by a deeper `c: d`, the parser takes `b c` for a key. The second line is the one at fault.
    const keyEnd = next?.code === 'MULTILINE_IMPLICIT_KEY' && next.pos[0] === at ? next.pos[1] : offset;
    const cause = { code: keyEnd === offset ? 'colonInValue' : 'badIndent' } as const;
    return {
      cause,
      offset: keyEnd,
      words: 'mapping values are not allowed in this context',
      line: lineAt(text, keyEnd),
    };
  }
  if (message.startsWith('Implicit')) {
    const words = "could not find expected ':'";
    return { cause: { code: 'missingColon' }, offset, words, line: line + 1 };
  }
  const closer = /^Missing closing (.)|end with a (.)$/.exec(message);
  if (closer) {
    const [, quote, bracket = ''] = closer;
    const opener = text.lastIndexOf(quote ?? (bracket === ']' ? '[' : '{'), offset - 1);
    return {
      cause: { code: 'unclosed', closer: quote ?? bracket },
      offset: Math.max(0, opener),
      words: quote ? 'found unexpected end of stream' : `did not find expected ',' or '${bracket}'`,
      line: quote ? lineAt(text, text.length) : line - 1,
    };
  }
  const misaligned = code === 'BAD_INDENT' || /sequence/i.test(message) || offset === lineStart(text, offset);
  const expected = misaligned && interruptsList(text, offset) ? "'-' indicator" : 'key';
  const cause: ReadingCause = misaligned ? { code: 'badIndent' } : syntax;
  return { cause, offset, words: `did not find expected ${expected}`, line: line - 1 };
}

/** The first of a document's syntax errors; those after it are mostly its echoes. */
export function explainSyntaxError(text: string, first: YAMLError, next: YAMLError | undefined): Finding {
  const { cause, offset, words, line } = diagnose(text, first, next);
  const range = lineAround(text, offset);
  const separator = /^---[ \t]*(\S.*)/m.exec(text);
  const kubectl = separator
    ? `invalid Yaml document separator: ${separator[1]}`
    : `${CONVERSION_FAILED}yaml: ${line > 0 ? `line ${line}: ` : ''}${words}`;
  return { ...(damageBehindError(text, range) ?? { ...cause, range }), kubectl };
}

export function findControlCharacter(text: string): Finding | undefined {
  const start = text.search(/[^\t\n\r -~\u0085\u00a0-\ufffd]/);
  if (start === -1) return undefined;
  const kubectl = `${CONVERSION_FAILED}yaml: control characters are not allowed`;
  const range = { start, end: start + 1 };
  return {
    code: 'controlCharacter',
    character: codePointName(text.charAt(start)),
    range,
    kubectl,
    fix: [{ ...range, text: '' }],
  };
}
