import { CommandReader } from './commandReader';
import type { Program } from './program';
import type { Statement } from './shellWords';

const CLOSERS = new Map([
  ['if', 'fi'],
  ['for', 'done'],
  ['while', 'done'],
  ['until', 'done'],
  ['case', 'esac'],
  ['{', '}'],
]);
/** Words that have a command after them on the same line. */
const LEADS = /^(if|then|elif|else|while|until|do|\{)$/;
const MAX_STATEMENTS = 2000;

/** Gives each keyword a statement of its own. The head of a function is left out, and its body is a group. */
function separate({ words, ...rest }: Statement): Statement[] {
  const own = /^function \S+ \{|^\S+ ?\(\) \{/.test(words.join(' ')) ? words.slice(words.indexOf('{')) : words;
  const start = own.findIndex((word) => !LEADS.test(word));
  const keywords = own
    .slice(0, start < 0 ? undefined : start)
    .map((word): Statement => ({ words: [word], joint: ';' }));
  return start < 0 && own.length > 0 ? keywords : [...keywords, { ...rest, words: own.slice(start) }];
}

/** Follows the order of a script: lists, `if`, `for`, `while` and `until`. */
export class ScriptReader extends CommandReader {
  private statements: Statement[] = [];
  private lastExecAt = -1;
  private statementsRun = 0;

  read(statements: Statement[]): Program {
    this.statements = statements.flatMap(separate);
    this.lastExecAt = this.statements.findLastIndex(({ words }) => words[0] === 'exec');
    // A shell with one command to run replaces itself with it.
    this.isProcessOne = this.statements.length === 1;
    this.block(0, this.statements.length);
    return { ...this.program, exitAtMs: this.nowMs, exitCode: this.status ?? 0 };
  }

  private block(from: number, to: number): void {
    let joint: Statement['joint'] = ';';
    for (let index = from; index < to && this.goesOn; index++) {
      const statement = this.statements[index];
      if (!statement) break;
      const closer = CLOSERS.get(statement.words[0] ?? '');
      const end = closer ? this.find(index, closer) : index;
      if (++this.statementsRun > MAX_STATEMENTS || end === Infinity) return this.giveUp(Infinity);
      const runs = joint === '&&' ? this.status === 0 : joint !== '||' || Boolean(this.status);
      if (runs && closer) this.compound(statement.words, index, end);
      else if (runs) this.simple(statement, index < this.lastExecAt, this.isAwaited(index));
      joint = this.statements[end]?.joint ?? ';';
      if (this.stopsAtFailure && runs && !closer && this.status && joint === ';') this.leaving = 'script';
      index = end;
    }
  }

  /** The next of some keywords that belongs to the compound command which is open at an index, or Infinity. */
  private find(from: number, ...keywords: string[]): number {
    for (let index = from + 1, depth = 0; index < this.statements.length; index++) {
      const word = this.statements[index]?.words[0] ?? '';
      if (depth === 0 && keywords.includes(word)) return index;
      if (CLOSERS.has(word)) depth++;
      else if (/^(fi|done|esac|\})$/.test(word) && --depth < 0) break;
    }
    return Infinity;
  }

  private compound([keyword, variable = '', , ...list]: string[], start: number, end: number): void {
    const bodyAt = this.find(start, 'then', 'do');
    const items = keyword === 'for' ? this.loopItems(list) : undefined;
    if (bodyAt > end || keyword === 'case' || (keyword === 'for' && !items)) return this.giveUp(end);
    if (keyword === 'if') return this.choose(start, end);
    if (!items) this.repeatWhile(keyword === 'while', start, bodyAt, end);
    for (const item of items ?? []) {
      if (!this.goesOn) break;
      this.variables.set(variable, item);
      this.block(bodyAt + 1, end);
    }
    if (this.leaving === 'loop') this.leaving = undefined;
  }

  private choose(start: number, end: number): void {
    for (let at = start; at < end && this.goesOn; ) {
      if (this.statements[at]?.words[0] === 'else') return this.block(at + 1, end);
      const thenAt = this.find(at, 'then');
      const holds = thenAt < end ? this.holds(at + 1, thenAt) : undefined;
      if (holds === undefined) return this.giveUp(end);
      at = this.find(thenAt, 'elif', 'else', 'fi');
      if (holds) return this.block(thenAt + 1, at);
    }
  }

  /** A round that changes no variable would be the same every time, so it is noted as going on for ever. */
  private repeatWhile(wanted: boolean, start: number, bodyAt: number, end: number): void {
    while (this.goesOn) {
      const holds = this.holds(start + 1, bodyAt);
      if (holds === undefined) return this.giveUp(end);
      if (holds !== wanted) return;
      const [fromLine, fromMs, assignments] = [this.program.lines.length, this.nowMs, this.assignments];
      this.block(bodyAt + 1, end);
      if (!this.goesOn || (this.assignments > assignments && this.statementsRun < MAX_STATEMENTS / 2)) continue;
      if (this.nowMs > fromMs) this.program.loop = { fromLine, everyMs: this.nowMs - fromMs };
      this.nowMs = Infinity;
    }
  }

  /** Undefined if the condition depends on a real program, file or network. */
  private holds(from: number, to: number): boolean | undefined {
    const isPlain = ({ words }: Statement): boolean => /^(\[\[?|test|true|false|:|sleep)$/.test(words[0] ?? '');
    if (!this.statements.slice(from, to).every(isPlain)) return undefined;
    const { stopsAtFailure } = this;
    this.stopsAtFailure = false;
    this.block(from, to);
    const { status } = this;
    [this.stopsAtFailure, this.status] = [stopsAtFailure, 0];
    return status === undefined ? undefined : status === 0;
  }

  private loopItems(list: string[]): string[] | undefined {
    const words = list.map((word) => this.expand(word));
    const [, from = '1', to] = /^(?:\$\(seq |`seq |\{)(?:(\d+)(?: |\.\.))?(\d+)[)`}]$/.exec(words.join(' ')) ?? [];
    if (to === undefined) return words.some((word) => /[$`*]/.test(word)) ? undefined : words;
    const length = Math.min(MAX_STATEMENTS, Math.max(0, Number(to) - Number(from) + 1));
    return Array.from({ length }, (_, index) => String(Number(from) + index));
  }

  private isAwaited(index: number): boolean {
    const isWait = (at: number): boolean => this.statements.at(at)?.words[0] === 'wait';
    return this.statements[index]?.joint !== '&' || isWait(index + 1) || isWait(-1);
  }

  /** What cannot be followed, up to an index, is the app, unless a later `exec` shows that it only prepares for it. */
  private giveUp(end: number): void {
    this.status = 0;
    if (end < this.lastExecAt) return;
    this.isProcessOne ||= this.lastExecAt >= 0;
    this.startApp(true);
    this.leaving = 'script';
  }
}
