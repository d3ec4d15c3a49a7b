/** kubectl's JSONPath: text with `{actions}` in it. It is close to the standard, but no library reads it. */
import { checkLimit } from '../../../kube/limits';
import { KubectlError } from '../../failure';
import { unquote } from '../unquote';

export type Step =
  | { type: 'field' | 'word'; name: string }
  | { type: 'literal'; value: string | number | boolean }
  | { type: 'wildcard' | 'descendants' }
  | { type: 'index'; index: number }
  | { type: 'slice'; start?: number; end?: number; step?: number }
  | { type: 'union'; paths: Path[] }
  | { type: 'filter'; left: Path; operator?: string; right: Path };

export type Path = Step[];

/** A path whose results are printed, or, with a body, a `{range}` over them. */
export interface Part {
  path: Path;
  body?: Part[];
}

/** Each alternative is one step, but for the first, which means nothing. */
const TOKEN =
  /(?<skip>[ @$])|(?<descent>\.\.)|(?:\.|(?<=\.\.)(?=\w))(?<field>(?:\\.|[^\s.,[\]$@{}\\])*)|\[\?\((?<filter>(?:"[^"]*"|'[^']*'|[^)"'])*)\)\]|\[(?!\?\()(?<brackets>[^\]\n]*)\]|(?<quoted>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(?<number>[-+\d][\d.]*)|(?<word>\w[^\s.,[\]$@{}]*)/y;

export function parseJsonPath(template: string): Part[] {
  const top: Part[] = [];
  const open: Part[][] = [];
  for (let at = 0; at < template.length; ) {
    const parts = open.at(-1) ?? top;
    if (template[at] !== '{') {
      const [text = ''] = template.slice(at).split('{', 1);
      parts.push({ path: [{ type: 'literal', value: text }] });
      at += text.length;
      continue;
    }
    const { path, end } = readAction(template, at + 1);
    const keyword = path[0]?.type === 'word' && path[0].name;
    if (keyword === 'range') {
      const body: Part[] = [];
      parts.push({ path: path.slice(1), body });
      checkLimit('nesting', open.push(body));
    } else if (keyword !== 'end' || !open.pop()) {
      parts.push({ path });
    }
    at = end;
  }
  // When `{end}` is forgotten, kubectl goes through the body once more after the last item.
  return [...top, ...(open[0] ?? [])];
}

/** What `--sort-by`, `custom-columns` and `wait` take: one path, whose braces and first dot may be left out. */
export function relaxedJsonPath(text: string): string {
  const [, braced, bare] = /^\{\.?([^{}]+)\}$|^\.?([^{}]+)$/.exec(text) ?? [];
  if (text === '') return text;
  if (braced ?? bare) return `{.${braced ?? bare}}`;
  throw new KubectlError(
    "unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'",
  );
}

function readAction(text: string, start: number): { path: Path; end: number } {
  const path: Path = [];
  let at = start;
  while (text[at] !== '}') {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match?.groups) throw new KubectlError(whyUnreadable(text.slice(at)));
    at += match[0].length;
    if (match.groups.descent && path.at(-1)?.type === 'descendants')
      throw new KubectlError('invalid multiple recursive descent');
    path.push(...stepsOf(match.groups));
  }
  return { path, end: at + 1 };
}

function whyUnreadable(rest: string): string {
  if (rest === '' || rest.startsWith('\n')) return 'unclosed action';
  if (rest.startsWith('[?(')) return rest.includes(')') ? 'unclosed array expect ]' : 'unterminated filter';
  if (rest.startsWith('[')) return 'unterminated array';
  if (/^["']/.test(rest)) return 'unterminated quoted string';
  const [character = ''] = rest;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return `unrecognized character in action: U+${code} '${character}'`;
}

function readPath(text: string): Path {
  return readAction(`${text}}`, 0).path;
}

function stepsOf({ descent, field, filter, brackets, quoted, number, word }: Record<string, string | undefined>): Path {
  if (descent) return [{ type: 'descendants' }];
  if (field !== undefined)
    return [field === '*' ? { type: 'wildcard' } : { type: 'field', name: field.replaceAll('\\', '') }];
  if (brackets !== undefined) return bracketSteps(brackets);
  if (filter !== undefined) {
    const [, left = filter, operator, right = ''] = /^([^!<>=]+)([!<>=]+)(.+)$/s.exec(filter) ?? [];
    return [{ type: 'filter', left: readPath(left), operator, right: readPath(right) }];
  }
  if (quoted) {
    const value = unquote(quoted);
    if (value === undefined) throw new KubectlError(`unquote string ${quoted} error invalid syntax`);
    return [{ type: 'literal', value }];
  }
  if (number) {
    if (Number.isNaN(Number(number))) throw new KubectlError(`cannot parse number ${number}`);
    return [{ type: 'literal', value: Number(number) }];
  }
  if (word === 'true' || word === 'false') return [{ type: 'literal', value: word === 'true' }];
  return word ? [{ type: 'word', name: word }] : [];
}

function bracketSteps(text: string): Path {
  if (text.includes(',')) return [{ type: 'union', paths: text.split(',').map((part) => bracketSteps(part.trim())) }];
  // A quoted key is read as a path, so its dots need escaping too.
  const key = /^'([^']*)'$/.exec(text)?.[1];
  if (key !== undefined) return readPath(`.${key}`);
  const bounds = /^(-?\d+)?(:(-?\d+)?(?::(-?\d+)?)?)?$/.exec(text === '*' ? ':' : text);
  if (!bounds) throw new KubectlError(`invalid array index ${text}`);
  const [start, end, step] = [bounds[1], bounds[3], bounds[4]].map((bound) => (bound ? Number(bound) : undefined));
  return [bounds[2] ? { type: 'slice', start, end, step } : { type: 'index', index: start ?? 0 }];
}
