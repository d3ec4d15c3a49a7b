import { parseDuration } from '../kube/duration';
import { KubectlError } from './failure';

export interface Flag {
  /** A `list` splits its values at commas; an `array` does not. Both can be repeated. */
  type: 'bool' | 'string' | 'int' | 'duration' | 'list' | 'array';
  short?: string;
  default?: string;
  /** Its value when it has no `=`. Such a flag, like a `bool`, never takes the next argument. */
  bare?: string;
  required?: boolean;
  /** The reason in the warning that using it prints. */
  deprecated?: string;
}

export type FlagTable = Readonly<Record<string, Flag>>;

export const BOOL: Flag = { type: 'bool' };
export const STRING: Flag = { type: 'string' };
export const INT: Flag = { type: 'int' };
export const DURATION: Flag = { type: 'duration' };
export const LIST: Flag = { type: 'list' };
export const ARRAY: Flag = { type: 'array' };

const TRUE = /^(1|t|T|true|TRUE|True)$/;
const FALSE = /^(0|f|F|false|FALSE|False)$/;

/** The flags of one command line. A flag that the command does not have reads as unset. */
export class Flags {
  /** By long name, in the order typed. */
  readonly given: [name: string, value: string][] = [];

  constructor(readonly table: FlagTable) {}

  has(name: string): boolean {
    return this.values(name).length > 0;
  }

  string(name: string): string {
    return this.values(name).at(-1) ?? this.table[name]?.default ?? '';
  }

  bool(name: string): boolean {
    return TRUE.test(this.string(name));
  }

  int(name: string): number {
    return Number(this.string(name));
  }

  durationMs(name: string): number {
    return parseDuration(this.string(name) || '0');
  }

  list(name: string): string[] {
    const values = this.values(name);
    return this.table[name]?.type === 'list' ? values.flatMap((value) => (value ? value.split(',') : [])) : values;
  }

  /** As `--name=value`, in the order typed. */
  toArgs(): string[] {
    return this.given.map(([name, value]) => `--${name}=${value}`);
  }

  /** The same, as if some flags had not been given. */
  without(...names: string[]): Flags {
    const rest = new Flags(this.table);
    rest.given.push(...this.given.filter(([name]) => !names.includes(name)));
    return rest;
  }

  private values(name: string): string[] {
    return this.given.filter(([given]) => given === name).map(([, value]) => value);
  }
}

export interface ParsedArgs {
  args: string[];
  trailing: string[];
  flags: Flags;
}

/** A mistake in the flags themselves. */
export class FlagError extends KubectlError {}

export function findFlag(table: FlagTable, name: string): Flag | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function findShortFlag(table: FlagTable, letter: string): [string, Flag] | undefined {
  return Object.entries(table).find(([, flag]) => flag.short === letter);
}

/** The value of a flag that stands alone, or undefined if it takes the next argument. */
export function bareValue(flag: Flag): string | undefined {
  return flag.type === 'bool' ? 'true' : flag.bare;
}

/** Reads a command line as kubectl does: flags anywhere, `-oyaml`, `-o=yaml`, `-it`, `--flag value` and `--`. */
export function parseArgs(argv: readonly string[], table: FlagTable): ParsedArgs {
  const parsed: ParsedArgs = { args: [], trailing: [], flags: new Flags(table) };
  const rest = argv.toReversed();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    if (word === '--') parsed.trailing = rest.splice(0).reverse();
    else if (word.startsWith('--')) readLong(word, rest, parsed.flags);
    else if (word.startsWith('-') && word !== '-') readShort(word, rest, parsed.flags);
    else parsed.args.push(word);
  }
  return parsed;
}

/** Splits at the first separator. The second part is undefined if there is none. */
export function cut(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}

function readLong(word: string, rest: string[], flags: Flags): void {
  if (/^--[-=]/.test(word)) throw new FlagError(`bad flag syntax: ${word}`);
  const [typed, attached] = cut(word.slice(2), '=');
  const name = typed.replaceAll('_', '-');
  const flag = findFlag(flags.table, name);
  if (!flag) throw new FlagError(`unknown flag: --${typed}`);
  const value = attached ?? bareValue(flag) ?? rest.pop();
  if (value === undefined) throw new FlagError(`flag needs an argument: ${word}`);
  set(flags, name, flag, value);
}

function readShort(word: string, rest: string[], flags: Flags): void {
  let letters = word.slice(1);
  while (letters) {
    const letter = letters.charAt(0);
    const found = findShortFlag(flags.table, letter);
    if (!found) throw new FlagError(`unknown shorthand flag: '${letter}' in -${letters}`);
    const after = letters.slice(1);
    const attached = after.length > 1 && after.startsWith('=') ? after.slice(1) : undefined;
    const bare = attached === undefined ? bareValue(found[1]) : undefined;
    const value = attached ?? bare ?? (after || rest.pop());
    if (value === undefined) throw new FlagError(`flag needs an argument: '${letter}' in -${letters}`);
    set(flags, ...found, value);
    letters = bare === undefined ? '' : after;
  }
}

function set(flags: Flags, name: string, flag: Flag, value: string): void {
  const problem = valueProblem(flag, value);
  if (problem) {
    const spelling = `${flag.short ? `-${flag.short}, ` : ''}--${name}`;
    throw new FlagError(`invalid argument ${JSON.stringify(value)} for "${spelling}" flag: ${problem}`);
  }
  flags.given.push([name, value]);
}

function valueProblem({ type }: Flag, value: string): string | undefined {
  const parsing = `parsing ${JSON.stringify(value)}`;
  if (type === 'bool' && !TRUE.test(value) && !FALSE.test(value))
    return `strconv.ParseBool: ${parsing}: invalid syntax`;
  if (type === 'int') {
    if (!/^[-+]?\d+$/.test(value)) return `strconv.ParseInt: ${parsing}: invalid syntax`;
    if (Math.abs(Number(value)) > 2 ** 63) return `strconv.ParseInt: ${parsing}: value out of range`;
  }
  if (type === 'duration' && Number.isNaN(parseDuration(value))) {
    const unit = /^[-+]?(?:[\d.]+(?:[nuµm]?s|m|h))*\d[\d.]*([^\d.]*)/.exec(value)?.[1];
    const what = unit === undefined ? 'invalid' : unit ? `unknown unit "${unit}" in` : 'missing unit in';
    return `time: ${what} duration ${JSON.stringify(value)}`;
  }
  return undefined;
}
