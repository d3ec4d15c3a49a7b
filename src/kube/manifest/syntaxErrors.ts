import { codePointName, damageBehindError } from './pasteDamage';
import { type Finding, lineAt, lineEnd, lineStart, type Range, type ReadingCause } from './problems';
import type { SyntaxMistake } from './tree';

export const CONVERSION_FAILED = 'error converting YAML to JSON: ';

function lineAround(text: string, offset: number): Range {
  return { start: lineStart(text, offset), end: lineEnd(text, offset) };
}

interface Diagnosis {
  cause: ReadingCause;
  /** How kubectl words it, and the line that kubectl names, which is often next to the right one. */
  words: string;
  line: number;
}

const indentOf = (line: string): number => line.search(/[^ ]/);
const keyColumnOf = (line: string): number => line.search(/[^ -]/);

/** Whether the innermost block that this line's indentation leaves open is a list, indented under its key. */
function interruptsList(text: string, offset: number): boolean {
  const start = lineStart(text, offset);
  const indent = indentOf(text.slice(start));
  const above = text.slice(0, start).match(/^ *[^\s#].*/gm) ?? [];
  const item = above.findLast((line) => indentOf(line) <= indent) ?? '';
  const holder = above.findLast((line) => keyColumnOf(line) <= indentOf(item)) ?? '';
  return keyColumnOf(item) > indent && keyColumnOf(holder) < indentOf(item);
}

function diagnose(text: string, { mistake, offset, endOffset }: SyntaxMistake): Diagnosis {
  const line = lineAt(text, offset);
  const syntax = (words: string, named = line): Diagnosis => ({
    cause: { code: 'syntax', detail: words },
    words,
    line: named,
  });
  const cannotStart = 'found character that cannot start any token';
  const noValueHere = 'mapping values are not allowed in this context';
  const startsLine = text.slice(lineStart(text, offset), offset).trim() === '';

  switch (mistake) {
    case 'tab': {
      const followsValue = /[^:"'\]}]$/.test(text.slice(0, offset).trimEnd());
      return {
        cause: { code: 'tab' },
        words: followsValue ? 'found a tab character that violates indentation' : cannotStart,
        line,
      };
    }
    case 'reservedStart':
      return syntax(cannotStart);
    case 'badEscape':
      return syntax('found unknown escape character');
    case 'colonInValue':
      // kubectl names no line when it is the first.
      return { cause: { code: 'colonInValue' }, words: noValueHere, line: line > 1 ? line : 0 };
    case 'keyTooDeep':
      return { cause: { code: 'badIndent' }, words: noValueHere, line };
    case 'firstColonMissing':
      return { cause: { code: 'missingColon' }, words: noValueHere, line: lineAt(text, endOffset) };
    case 'missingColon':
      return { cause: { code: 'missingColon' }, words: "could not find expected ':'", line: line + 1 };
    case 'unclosed': {
      const closer = text.charAt(offset).replace('[', ']').replace('{', '}');
      const cause = { code: 'unclosed', closer } as const;
      if (/["']/.test(closer))
        return { cause, words: 'found unexpected end of stream', line: lineAt(text, text.length) };
      return { cause, words: `did not find expected ',' or '${closer}'`, line: lineAt(text, endOffset) - 1 };
    }
    default: {
      if (mistake === 'stray' && !startsLine) return syntax('did not find expected key', line - 1);
      const words = `did not find expected ${interruptsList(text, offset) ? "'-' indicator" : 'key'}`;
      return { cause: { code: 'badIndent' }, words, line: line - 1 };
    }
  }
}

export function explainSyntaxError(text: string, mistake: SyntaxMistake): Finding {
  const { cause, words, line } = diagnose(text, mistake);
  const range = lineAround(text, mistake.offset);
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
