import type { Program } from './program';
import { compare, expandVariables } from './shellValues';
import type { Statement } from './shellWords';

/** These end at once, and succeed. */
const QUICK = new Set(
  ': true cd mkdir cp mv ln chmod chown ls id pwd ulimit umask sed sysctl wait grep tee sort cut head tail wc'.split(
    ' ',
  ),
);
const SECONDS_IN: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };
const MAX_OUTPUT_LENGTH = 1000;
const NOT_FOUND = 127;

function sleepMs(argument = ''): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d*)?)([smhd]?)$/.exec(argument) ?? [];
  return amount ? Math.round(Number(amount) * (SECONDS_IN[unit] ?? 1) * 1000) : Infinity;
}

function withEscapes(text: string): string {
  return text.replaceAll('\\n', '\n').replaceAll('\\t', '\t');
}

/** Follows the simple commands of a container's script, one at a time, and notes what they do. */
export class CommandReader {
  stopsAtFailure = false;
  protected isProcessOne = true;
  protected readonly program: Program = {
    lines: [],
    appAtMs: Infinity,
    exitAtMs: Infinity,
    exitCode: 0,
    deafUntilMs: Infinity,
    files: new Map(),
  };
  protected nowMs = 0;
  /** Undefined after a test whose answer we cannot know. */
  protected status: number | undefined = 0;
  protected leaving: 'loop' | 'script' | undefined = undefined;
  /** How often a variable has changed. */
  protected assignments = 0;
  private isMidLine = false;

  constructor(
    protected readonly variables: Map<string, string>,
    private readonly workMs: number | undefined,
    private readonly isMissing: (path: string) => boolean,
  ) {}

  protected get goesOn(): boolean {
    return !this.leaving && this.nowMs !== Infinity;
  }

  /** An unknown command is the app, unless it only `prepares` for a later `exec`. */
  protected simple({ words, redirect, joint }: Statement, prepares: boolean, isAwaited: boolean): void {
    const [first = '', ...args] = words.map((word) => this.expand(word));
    const name = first.slice(first.lastIndexOf('/') + 1);
    const operands = args.filter((word) => !word.startsWith('-'));
    const missing = /^(cat|ls)$/.test(name) ? operands.find(this.isMissing) : undefined;
    const output = missing ? undefined : this.outputOf(name, args, operands);
    const lastStatus = this.status;
    this.status = 0;
    if (redirect) this.touch(this.expand(redirect), output);

    if (output !== undefined) {
      if (!redirect && joint !== '|') this.print(output);
    } else if (missing) {
      this.fail(1, `${name}: ${name === 'cat' ? `can't open '${missing}'` : missing}: No such file or directory`);
    } else if (name === 'exec' && args.length > 0) {
      this.isProcessOne = true;
      this.simple({ words: args, joint: ';' }, false, true);
      this.leaving = 'script';
    } else if (name === 'sleep') {
      if (isAwaited) this.nowMs += sleepMs(args[0]);
    } else if (name === 'exit') {
      this.status = args[0] === undefined ? lastStatus : Number(args[0]) & 255;
      this.leaving = 'script';
    } else if (name === 'break') {
      this.leaving = 'loop';
    } else if (name === 'false') {
      this.status = 1;
    } else if (/^(test|\[\[?)$/.test(name)) {
      const holds = this.test(name === 'test' ? args : args.slice(0, -1));
      this.status = holds === undefined ? undefined : Number(!holds);
    } else if (name === 'tail' && args.some((word) => /^-.*f/i.test(word))) {
      this.nowMs = Infinity;
    } else if (name === 'touch') {
      for (const path of operands) this.touch(path);
    } else if (name === 'rm') {
      for (const file of operands.map((path) => this.program.files.get(path))) if (file) file.untilMs = this.nowMs;
    } else if (name === 'trap') {
      if (args[0] && args.some((word) => /^(SIG)?TERM$|^15$/.test(word))) this.program.deafUntilMs = this.nowMs;
    } else if (name === 'set') {
      this.stopsAtFailure ||= /^-[a-z]*e/.test(args[0] ?? '');
    } else if (name === 'export' || (/^\w+=/.test(first) && args.length === 0)) {
      for (const word of [first, ...args]) this.assign(word);
    } else if (this.isMissing(first)) {
      this.fail(NOT_FOUND, `sh: ${first}: not found`);
    } else if (!QUICK.has(name) && !prepares) {
      this.startApp(isAwaited);
    }
  }

  protected startApp(isAwaited: boolean): void {
    const { program } = this;
    const first = program.appAtMs === Infinity;
    if (first) program.appAtMs = this.nowMs;
    if (this.isProcessOne) program.deafUntilMs = Math.min(program.deafUntilMs, this.nowMs);
    if (first && isAwaited) this.nowMs += this.workMs ?? Infinity;
  }

  protected expand(word: string): string {
    return expandVariables(word, (name) => this.variables.get(name));
  }

  /** Undefined for a command that is not there to print. */
  private outputOf(name: string, args: string[], operands: string[]): string | undefined {
    const [first = '', ...others] = args;
    if (name === 'echo') {
      const flags = /^-[ne]+$/.test(first) ? first : '';
      const text = (flags ? others : args).join(' ') + (flags.includes('n') ? '' : '\n');
      return flags.includes('e') ? withEscapes(text) : text;
    }
    if (name === 'printf') return withEscapes(first).replace(/%[sd]/g, () => others.shift() ?? '');
    if (name === 'cat') return operands.map((path) => this.fileAt(path)?.text ?? `$(cat ${path})\n`).join('');
    if (name === 'printenv' && first) return `${this.expand(`$${first}`)}\n`;
    if (/^(printenv|env)$/.test(name) && !first) return '$(env)\n';
    return name === 'date' || name === 'hostname' ? `$(${name})\n` : undefined;
  }

  private test(args: string[]): boolean | undefined {
    const [operator = '', path = ''] = args;
    if (!/^-[efr]$/.test(operator)) return compare(args);
    return this.program.files.has(path) || this.isMissing(path) ? this.fileAt(path) !== undefined : undefined;
  }

  private assign(word: string): void {
    const [, name, value = ''] = /^(\w+)=(.*)/s.exec(word) ?? [];
    if (!name || this.variables.get(name) === value) return;
    this.variables.set(name, value);
    this.assignments++;
  }

  private fail(status: number, message: string): void {
    this.status = status;
    this.print(`${message}\n`);
  }

  private print(output: string): void {
    if (output === '') return;
    const { lines } = this.program;
    const text = (this.isMidLine ? (lines.pop()?.text ?? '') : '') + output.slice(0, MAX_OUTPUT_LENGTH);
    this.isMidLine = !text.endsWith('\n');
    for (const line of text.replace(/\n$/, '').split('\n')) lines.push({ atMs: this.nowMs, text: line });
  }

  private fileAt(path: string): { text: string } | undefined {
    const file = this.program.files.get(path);
    return file?.untilMs === Infinity ? file : undefined;
  }

  private touch(path: string, text?: string): void {
    const file = this.program.files.get(path) ?? { fromMs: this.nowMs, untilMs: Infinity, text: '' };
    this.program.files.set(path, { ...file, text: text?.slice(0, MAX_OUTPUT_LENGTH) ?? file.text });
  }
}
