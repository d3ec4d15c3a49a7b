import { type Statement, splitScript } from './shellWords';

export interface LogLine {
  atMs: number;
  text: string;
}

/** What a container's command does, in milliseconds from its start. Infinity means never. */
export interface Program {
  lines: LogLine[];
  /** The lines from this index on come again and again. */
  loop?: { fromLine: number; everyMs: number };
  /** When the image's own app starts. */
  appAtMs: number;
  exitAtMs: number;
  exitCode: number;
  /** Process 1 gets no default reaction to SIGTERM, so a shell or `sleep` ignores it until something else takes over. */
  deafUntilMs: number;
  /** When each file that it makes exists, for probes that look at one. */
  files: Map<string, { fromMs: number; untilMs: number }>;
}

const SHELLS = new Set(['sh', 'bash', 'ash', 'dash', 'zsh']);
/** These end at once, and succeed. */
const QUICK = new Set(
  ': true cd export set mkdir cp mv ln chmod chown ls cat date env printenv hostname id pwd ulimit umask sed sysctl'.split(
    ' ',
  ),
);
const SECONDS_IN: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };
const COMPOUND = new Set(['if', 'case', 'until', 'while', 'for', 'function', '{']);
const MAX_STATEMENTS = 2000;
const MAX_SCRIPT_LENGTH = 20_000;

function baseName(path = ''): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * Follows plain commands: `sleep`, `echo`, `exit`, `true`, `false`, `exec`, `touch`, `rm`, and simple loops of them.
 * Anything else is the image's app. With `workMs` the app does a piece of work and ends; without, it serves for ever.
 */
export function readProgram(argv: readonly string[], variables: Map<string, string>, workMs?: number): Program {
  const run = new Interpreter(variables, workMs);
  const scriptAt = SHELLS.has(baseName(argv[0])) ? argv.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word)) + 1 : 0;
  const script = scriptAt > 0 ? argv[scriptAt] : undefined;
  if (script !== undefined) {
    const statements = splitScript(script.slice(0, MAX_SCRIPT_LENGTH));
    run.stopsAtFailure = argv.slice(1, scriptAt).some((flag) => /^-[a-z]*e/.test(flag));
    // A shell with one command to run replaces itself with it.
    run.isProcessOne = statements.length === 1;
    run.block(statements);
  } else if (argv.length !== 1 || !SHELLS.has(baseName(argv[0]))) {
    run.block([{ words: [...argv], joint: ';' }]);
  }
  return run.finish();
}

class Interpreter {
  isProcessOne = true;
  stopsAtFailure = false;
  private readonly program: Program = {
    lines: [],
    appAtMs: Infinity,
    exitAtMs: Infinity,
    exitCode: 0,
    deafUntilMs: Infinity,
    files: new Map(),
  };
  private nowMs = 0;
  private status = 0;
  private ended = false;
  private statementsRun = 0;

  constructor(
    private readonly variables: Map<string, string>,
    private readonly workMs: number | undefined,
  ) {}

  finish(): Program {
    return { ...this.program, exitAtMs: this.nowMs, exitCode: this.status };
  }

  block(statements: Statement[]): void {
    let joint: Statement['joint'] = ';';
    for (let index = 0; index < statements.length && !this.ended && this.nowMs !== Infinity; index++) {
      const statement = statements[index];
      if (!statement) break;
      const skipped = (joint === '&&' && this.status !== 0) || (joint === '||' && this.status === 0);
      const rest = statements.slice(index + 1);
      if (++this.statementsRun > MAX_STATEMENTS) return this.handOver(rest);
      if (COMPOUND.has(statement.words[0] ?? '')) index += this.compound(statement, rest);
      else if (!skipped) this.simple(statement, rest);
      joint = statements[index]?.joint ?? ';';
      if (this.stopsAtFailure && this.status !== 0 && joint === ';') this.ended = true;
    }
  }

  /** Returns how many of the following statements it used up. */
  private compound({ words }: Statement, rest: Statement[]): number {
    const end = rest.findIndex((statement) => statement.words[0] === 'done');
    const body = rest
      .slice(0, end)
      .map((statement) => (statement.words[0] === 'do' ? { ...statement, words: statement.words.slice(1) } : statement))
      .filter((statement) => statement.words.length > 0);
    const plain = end >= 0 && body.every((statement) => !COMPOUND.has(statement.words[0] ?? ''));
    const items = words[0] === 'for' && words[2] === 'in' ? loopItems(words.slice(3)) : undefined;
    if (plain && /^while (true|:|1|\[ 1 \])$/.test(words.join(' '))) {
      const { lines } = this.program;
      const [fromLine, fromMs] = [lines.length, this.nowMs];
      this.block(body);
      if (this.ended) return end + 1;
      if (this.nowMs > fromMs) this.program.loop = { fromLine, everyMs: this.nowMs - fromMs };
      this.nowMs = Infinity;
    } else if (plain && items) {
      for (const item of items) {
        this.variables.set(words[1] ?? '', item);
        this.block(body);
      }
    } else {
      const execAt = rest.findLastIndex((statement) => statement.words[0] === 'exec');
      if (execAt >= 0) return execAt;
      this.handOver([]);
      return rest.length;
    }
    return end + 1;
  }

  private simple(statement: Statement, rest: Statement[]): void {
    const { redirect, joint } = statement;
    const [first, ...args] = statement.words.map((word) => this.expand(word));
    const name = baseName(first);
    const operands = args.filter((word) => !word.startsWith('-'));
    const lastStatus = this.status;
    this.status = 0;
    if (redirect) this.touch(this.expand(redirect));

    if (name === 'exec' && args.length > 0) {
      this.isProcessOne = true;
      this.simple({ words: args, joint: ';' }, []);
      this.ended = true;
    } else if (name === 'echo' || name === 'printf') {
      const text = args.filter((word, index) => index > 0 || !/^-[ne]+$/.test(word)).join(' ');
      if (!redirect && joint !== '|') this.program.lines.push({ atMs: this.nowMs, text: text.replace(/\\n$/, '') });
    } else if (name === 'sleep') {
      if (joint !== '&' || rest[0]?.words[0] === 'wait') this.nowMs += sleepMs(args[0]);
    } else if (name === 'exit') {
      this.status = args[0] === undefined ? lastStatus : Number(args[0]) & 255;
      this.ended = true;
    } else if (name === 'false') {
      this.status = 1;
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
    } else if (/^\w+=/.test(first ?? '') && args.length === 0) {
      const [variable = '', ...value] = (first ?? '').split('=');
      this.variables.set(variable, value.join('='));
    } else if (name !== 'wait' && !QUICK.has(name)) {
      this.handOver(rest, joint === '&');
    }
  }

  /** A command that we cannot follow is the app, unless a later `exec` shows that it only prepares for it. */
  private handOver(rest: Statement[], inBackground = false): void {
    if (rest.some(({ words }) => words[0] === 'exec')) return;
    const { program } = this;
    const first = program.appAtMs === Infinity;
    if (first) program.appAtMs = this.nowMs;
    if (this.isProcessOne) program.deafUntilMs = Math.min(program.deafUntilMs, this.nowMs);
    if (first && (!inBackground || rest.at(-1)?.words[0] === 'wait')) this.nowMs += this.workMs ?? Infinity;
  }

  private touch(path: string): void {
    if (!this.program.files.has(path)) this.program.files.set(path, { fromMs: this.nowMs, untilMs: Infinity });
  }

  /** Variables that only a Pod knows, such as its name, stay as they are until its logs are read. */
  private expand(word: string): string {
    return expandVariables(word, (name) => this.variables.get(name));
  }
}

export function expandVariables(text: string, lookUp: (name: string) => string | undefined): string {
  const expanded = text.replace(/\$(?:\{(\w+)\}|\((\w+)\)|(\w+))/g, (whole, a?: string, b?: string, c?: string) => {
    return lookUp(a ?? b ?? c ?? '')?.slice(0, MAX_SCRIPT_LENGTH / 20) ?? whole;
  });
  return expanded.slice(0, MAX_SCRIPT_LENGTH);
}

function sleepMs(argument = ''): number {
  const [, amount, unit = ''] = /^(\d+\.?\d*)([smhd]?)$/.exec(argument) ?? [];
  return amount ? Math.round(Number(amount) * (SECONDS_IN[unit] ?? 1) * 1000) : Infinity;
}

function loopItems(words: string[]): string[] | undefined {
  const [, from = '1', to] = /^(?:\$\(seq |`seq |\{)(?:(\d+)(?: |\.\.))?(\d+)[)`}]$/.exec(words.join(' ')) ?? [];
  if (to === undefined) return words.some((word) => /[$`*]/.test(word)) ? undefined : words;
  const length = Math.min(MAX_STATEMENTS, Math.max(0, Number(to) - Number(from) + 1));
  return Array.from({ length }, (_, index) => String(Number(from) + index));
}
