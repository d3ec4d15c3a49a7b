/** What web pages, word processors and Helm leave in a manifest. Each finder takes one document's text. */
import type { Finding, Range, TextEdit } from './problems';

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]|([\u200b\u2060\ufeff])/g;
/** One of them where YAML wanted a real space: at either end of unquoted text, or after a colon or dash. */
const MISPLACED_SPACE =
  /(?<=^-?|:)[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]|[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]$/;
const CURLY_PAIR = /[“”„]([^“”„"\n]*)[“”]|[‘’]([^‘’'\n]*)[‘’]/g;
const HELM_VALUE = /\{\{[^{}]*(\.(Values|Release|Chart)\b|\b(include|template) ["\\])/;
/** A `{{` that begins a line or a value. */
const BARE_TEMPLATE = /(?<=(?:^|: |- ) {0,80})\{\{.*/m;
const FENCE = /^```\w*\r?$/gm;

function matchRange(match: RegExpExecArray, offset = 0): Range {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

function replaceAll(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): TextEdit[] {
  return Array.from(text.matchAll(pattern), (match) => ({ ...matchRange(match), text: replace(match) }));
}

export function codePointName(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function oddSpace(match: RegExpExecArray, offset: number): Finding {
  return { code: 'nonBreakingSpace', character: codePointName(match[0]), range: matchRange(match, offset) };
}

/** Damage that YAML takes for ordinary text, in a scalar that is not a block. */
export function damageInScalar(source: string, plain: boolean, range: Range): Finding | undefined {
  if (source.includes('{{') && !source.includes('\n') && HELM_VALUE.test(source))
    return { code: 'helmTemplate', range };
  if (!plain || /^[ -~]*$/.test(source)) return undefined;
  const space = MISPLACED_SPACE.exec(source);
  if (space) return oddSpace(space, range.start);
  return /^[“”„‘’].*[“”‘’]$/.test(source) ? { code: 'curlyQuotes', range } : undefined;
}

/** The margin that all lines share, or all but a first line whose own was not copied. */
function marginOf(text: string): number {
  const lines = text.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
  const margins = lines.map((line) => line.search(/[^ ]/));
  const lostItsMargin = margins[0] === 0 && lines.length > 2 && /: +[^\s#]|^---/.test(lines[0] ?? '');
  return margins.slice(Number(lostItsMargin)).reduce((least, margin) => Math.min(least, margin), Infinity);
}

/** Damage that explains why the text does not parse, `errorLine` being the line where the parser gave up. */
export function damageBehindError(text: string, errorLine: Range): Finding | undefined {
  const line = text.slice(errorLine.start, errorLine.end);
  const [fence] = text.matchAll(FENCE);
  if (fence) return { code: 'markdownFence', range: matchRange(fence) };
  const template = BARE_TEMPLATE.exec(text);
  if (template && (template.index <= errorLine.end || HELM_VALUE.test(text))) {
    return { code: 'helmTemplate', range: matchRange(template) };
  }
  if (line.includes('{{')) return { code: 'helmTemplate', range: errorLine };

  const space = /(?<=^ {0,80}-?|:)[\u00a0\u2000-\u200b\u202f\u3000]/m.exec(text);
  if (space) return oddSpace(space, 0);
  const tab = /^ *\t/.exec(line);
  if (tab) return { code: 'tab', range: matchRange(tab, errorLine.start) };
  if (/[“”‘]/.test(line)) return { code: 'curlyQuotes', range: errorLine };

  const margin = marginOf(text);
  const marginMatters = /^ +---/m.test(text) || /^[^\s#]/m.test(text);
  return margin > 0 && margin < Infinity && marginMatters ? { code: 'leadingIndent', range: errorLine } : undefined;
}

/** Edits that undo this kind of damage throughout a document. */
export function repair(code: Finding['code'], text: string): TextEdit[] | undefined {
  switch (code) {
    case 'tab':
      return replaceAll(text, /^ *\t[ \t]*/gm, ([indent]) => indent.replaceAll('\t', '  '));
    case 'nonBreakingSpace':
      return replaceAll(text, ODD_SPACES, ([, zeroWidth]) => (zeroWidth ? '' : ' '));
    case 'curlyQuotes':
      return replaceAll(text, CURLY_PAIR, ([, double, single]) =>
        double === undefined ? `'${single}'` : `"${double}"`,
      );
    case 'markdownFence':
      return replaceAll(text, FENCE, () => '');
    case 'leadingIndent':
      return replaceAll(text, new RegExp(`^ {1,${marginOf(text)}}`, 'gm'), () => '');
    default:
      return undefined;
  }
}
