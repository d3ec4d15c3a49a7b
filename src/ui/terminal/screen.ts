import type { IMarker, Terminal } from '@xterm/xterm';
import type { Line } from './line';
import { plainText } from './plainText';

const STYLES = { plain: '0', strong: '1', prompt: '1;34', context: '32', note: '90', warning: '33' } as const;
export type Styled = [style: keyof typeof STYLES, text: string];

export const CONTINUATION: Styled[] = [['note', '> ']];

const styled = (parts: Styled[]): string =>
  parts.map(([style, text]) => `\x1b[${STYLES[style]}m${plainText(text)}\x1b[0m`).join('');

const typed = (text: string): string => plainText(text).replaceAll('\n', `\n${styled(CONTINUATION)}`);

/**
 * Draws on xterm, and is the only code that sends it escape sequences. It leaves the measuring of wide characters and
 * wrapped lines to xterm, which reads its input late, so each drawing waits for the one before.
 */
export class Screen {
  private queue: Promise<void> = Promise.resolve();
  /** The line being typed, and the row that its prompt is on. */
  private input: { prompt: Styled[]; line: Line; start: IMarker | undefined } | undefined = undefined;
  private lastQueuedInput: { prompt: Styled[]; line: Line } | undefined = undefined;

  constructor(private readonly xterm: Terminal) {}

  get columns(): number {
    return this.xterm.cols;
  }

  showInput(prompt: Styled[], line: Line): void {
    // Keys can come faster than they are drawn, and then only the latest line matters.
    if (this.lastQueuedInput) return void Object.assign(this.lastQueuedInput, { prompt, line });
    const wanted = { prompt, line };
    this.enqueue(() => {
      if (this.lastQueuedInput === wanted) this.lastQueuedInput = undefined;
      return this.updateInput(wanted.prompt, wanted.line);
    });
    this.lastQueuedInput = wanted;
  }

  /** Leaves the line on the screen as it stands, and moves below it. */
  endInput(mark: string = ''): void {
    this.enqueue(async () => {
      await this.write(`${typed(this.input?.line.after ?? '')}${mark}\n`);
      this.input?.start?.dispose();
      this.input = undefined;
    });
  }

  print(text: string): void {
    this.aboveInput(() => this.write(plainText(text)));
  }

  /** A word from the playground itself, on a line of its own. */
  say(style: Styled[0], text: string): void {
    this.aboveInput(async () => {
      await this.startRow();
      await this.write(`${styled([[style, text]])}\n`);
    });
  }

  clear(): void {
    this.aboveInput(() => this.write('\x1b[H\x1b[2J\x1b[3J'));
  }

  /** Shows as much of a page as fits in place of the screen, or with undefined brings the screen back. */
  showPage(text: string | undefined): void {
    this.enqueue(() => {
      if (text === undefined) return this.write('\x1b[?1049l\x1b[?7h');
      const rows = plainText(text).split('\n').slice(0, this.xterm.rows);
      const enter = this.xterm.buffer.active.type === 'normal' ? '\x1b[?1049h\x1b[?7l' : '';
      return this.write(`${enter}\x1b[H\x1b[J${rows.join('\n')}`);
    });
  }

  /** xterm does not rewrap the cursor's line when its width changes. */
  redraw(): void {
    this.aboveInput(() => Promise.resolve());
  }

  private aboveInput(draw: () => Promise<void>): void {
    this.enqueue(async () => {
      const { input } = this;
      if (input) await this.write(`${this.toPrompt()}\x1b[J`);
      input?.start?.dispose();
      this.input = undefined;
      await draw();
      if (input) await this.drawInput(input.prompt, input.line);
    });
  }

  /** Typing at the end only adds to the line, which is also all that a screen reader should hear. */
  private async updateInput(prompt: Styled[], line: Line): Promise<void> {
    const shown = this.input;
    const isTyping = shown?.prompt === prompt && !shown.line.after && !line.after;
    if (!isTyping || !line.before.startsWith(shown.line.before)) return this.drawInput(prompt, line);
    await this.write(typed(line.before.slice(shown.line.before.length)));
    shown.line = line;
  }

  private async drawInput(prompt: Styled[], line: Line): Promise<void> {
    if (this.input) await this.write(`${this.toPrompt()}\x1b[J`);
    else await this.startRow();
    this.input?.start?.dispose();
    const start = this.xterm.registerMarker();
    const upToCursor = styled(prompt) + typed(line.before);
    await this.write(upToCursor + typed(line.after));
    this.input = { prompt, line, start };
    // Writing the first part again leaves the cursor where it belongs.
    if (line.after) await this.write(this.toPrompt() + upToCursor);
  }

  private toPrompt(): string {
    const { baseY, cursorY } = this.xterm.buffer.active;
    const start = this.input?.start;
    const rows = start && !start.isDisposed ? baseY + cursorY - start.line : 0;
    return rows > 0 ? `\r\x1b[${rows}A` : '\r';
  }

  /** Output that does not end its line is not run together with what follows. */
  private async startRow(): Promise<void> {
    if (this.xterm.buffer.active.cursorX > 0) await this.write('\n');
  }

  private write(data: string): Promise<void> {
    return new Promise((resolve) => this.xterm.write(data, resolve));
  }

  private enqueue(draw: () => Promise<void>): void {
    this.lastQueuedInput = undefined;
    this.queue = this.queue.then(draw);
  }
}
