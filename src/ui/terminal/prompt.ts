import { translator } from '../../locales/catalogue';
import { terminalMessages } from '../../locales/en/terminal';
import type { TerminalSession } from '../../state/terminalSession';
import { History } from './history';
import { commonPrefix, EMPTY_LINE, editLine, type Line } from './line';
import { CONTINUATION, type Screen, type Styled } from './screen';

export const KEYS = { interrupt: '\x03', complete: '\t', previous: '\x1b[A', next: '\x1b[B', enter: '\r' } as const;

const MAX_LISTED = 120;
const t = translator(terminalMessages);

/** Reads commands from the keyboard: editing, history, completion, continuation lines, pastes and typing ahead. */
export class Prompt {
  private readonly history = new History();
  private line: Line = EMPTY_LINE;
  /** The earlier lines of a command that is not yet whole, each with its line end. */
  private begun = '';
  private prompt: Styled[] = [];
  private readonly typedAhead: string[] = [];
  private isReading = false;

  constructor(
    private readonly screen: Screen,
    private readonly session: TerminalSession,
  ) {}

  get isEmpty(): boolean {
    return this.begun + this.line.before + this.line.after === '' && this.typedAhead.length === 0;
  }

  show(): void {
    this.prompt = this.begun === '' ? this.firstPrompt() : CONTINUATION;
    this.screen.showInput(this.prompt, this.line);
  }

  /** Shows a command of a paste as though it had been typed. */
  echo(command: string): void {
    this.history.add(command);
    this.screen.showInput(this.firstPrompt(), { before: command, after: '' });
    this.screen.endInput();
  }

  /** Takes a key or a paste. */
  feed(input: string): void {
    if (input === KEYS.interrupt && this.session.store.getState().running) {
      this.typedAhead.length = 0;
      return this.session.interrupt();
    }
    // Web pages space their commands with no-break spaces, which look the same and mean something else to a shell.
    this.typedAhead.push(input.replaceAll('\u00a0', ' '));
    if (!this.isReading) void this.read();
  }

  private async read(): Promise<void> {
    this.isReading = true;
    for (let input = this.typedAhead.shift(); input !== undefined; input = this.typedAhead.shift()) {
      await this.handle(input);
    }
    this.isReading = false;
  }

  private async handle(input: string): Promise<void> {
    const text = this.line.before + this.line.after;
    if (input === KEYS.enter) return this.submit(text);
    if (!input.startsWith('\x1b') && /[\r\n]/.test(input)) {
      return this.submit(this.line.before + input.replace(/\r\n?/g, '\n').replace(/\n$/, '') + this.line.after);
    }
    if (input === KEYS.interrupt) {
      this.screen.endInput('^C');
      return this.restart('');
    }
    if (input === '\x0c') return this.screen.clear();
    if (input === KEYS.complete) await this.complete();
    else if (input === KEYS.previous || input === '\x10') this.line = atEnd(this.history.step(1, text));
    else if (input === KEYS.next || input === '\x0e') this.line = atEnd(this.history.step(-1, text));
    else if (input === '\x12') this.line = atEnd(this.history.search(text));
    else this.line = editLine(this.line, input);
    this.screen.showInput(this.prompt, this.line);
  }

  private async submit(text: string): Promise<void> {
    const { complete, unfinished } = await this.session.split(this.begun + text);
    const [first] = complete;
    // Of a paste, only the first command belongs on this line. The others get prompts of their own.
    const own = (first ?? unfinished)?.split('\n').slice(this.begun.split('\n').length - 1);
    this.screen.showInput(this.prompt, atEnd(own?.join('\n') ?? text));
    this.screen.endInput();
    if (first !== undefined) {
      this.history.add(first);
      this.begun = '';
      this.line = EMPTY_LINE;
      const isWhole = await this.session.run(complete);
      if (!isWhole || unfinished === undefined) return this.restart('');
      this.echo(unfinished);
    }
    this.restart(unfinished === undefined ? '' : `${unfinished}\n`);
  }

  private restart(begun: string): void {
    this.begun = begun;
    this.line = EMPTY_LINE;
    this.history.rewind();
    this.show();
  }

  private async complete(): Promise<void> {
    const { before, after } = this.line;
    const { word = '', candidates = [] } = (await this.session.complete(this.begun + before)) ?? {};
    const shared = commonPrefix(candidates);
    const isWhole = candidates.length === 1 && !/[/=,]$/.test(shared) && !after.startsWith(' ');
    if (shared.length > word.length || candidates.length === 1) {
      this.line = { before: before.slice(0, before.length - word.length) + shared + (isWhole ? ' ' : ''), after };
    } else if (candidates.length > 1) {
      this.screen.endInput();
      this.screen.print(inColumns(candidates.slice(0, MAX_LISTED), this.screen.columns));
      const count = candidates.length - MAX_LISTED;
      if (count > 0) this.screen.say('note', t('moreCompletions', { count }));
    }
  }

  private firstPrompt(): Styled[] {
    const { folder, namespace } = this.session.store.getState().prompt;
    const context = (namespace === 'default' ? '' : `(${namespace}) `) + (folder === '~' ? '' : `${folder} `);
    return [
      ['context', context],
      ['prompt', '$ '],
    ];
  }
}

const atEnd = (text: string): Line => ({ before: text, after: '' });

function inColumns(words: string[], width: number): string {
  const columnWidth = Math.max(...words.map((word) => word.length)) + 2;
  const perRow = Math.max(1, Math.floor(width / columnWidth));
  const isLastInRow = (index: number): boolean => (index + 1) % perRow === 0 || index === words.length - 1;
  return words.map((word, index) => (isLastInRow(index) ? `${word}\n` : word.padEnd(columnWidth))).join('');
}
