import type { CommandNode, ExecResult } from 'just-bash';
import type { Timer } from '../engine/core/clock';
import type { Device } from './files';
import type { Scheduler } from './scheduler';
import { literalText, nameOf } from './syntax/ast';

const LINE_FILTERS = new Set(['grep', 'egrep', 'fgrep', 'sed', 'awk', 'cut', 'tr', 'cat', 'head', 'nl', 'jq', 'tee']);
/** Longer than a kubectl command takes, so that only one that streams is ever filtered twice. */
const DELAY_MS = 150;
/** Filtering starts from the top each time, so a long stream is looked at less often. */
const CHARACTERS_PER_MS = 100;

/** Whether more input can only add to a command's output, and running it again does no harm. */
export function isLineFilter(command: CommandNode): boolean {
  if (command.type !== 'SimpleCommand' || command.redirections.length > 0) return false;
  const appends = nameOf(command) === 'tee' && command.args.some((arg) => literalText(arg)?.startsWith('-'));
  return LINE_FILTERS.has(nameOf(command)) && !appends;
}

export type Filter = (input: string) => Promise<ExecResult>;

/**
 * Makes `kubectl get pods -w | grep x` show its lines as they come, although the library runs a pipeline's commands one
 * after the other. While the first one waits, the filters are run on all that it has written, and the new part of their
 * output is shown. When it ends, the real pipeline runs, less what has been shown.
 */
export class LivePipe {
  private input = '';
  private shown = '';
  private filteredLength = 0;
  private filter: Filter | undefined = undefined;
  private timer: Timer | undefined = undefined;
  private isClosed = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly show: (text: string) => void,
    /** The last filter may stop reading, as `head` and `grep -m1` do. */
    private readonly mayClose: boolean,
  ) {}

  readonly write: Device = (text) => {
    this.input += text;
    this.schedule();
    return !this.isClosed;
  };

  readonly writeOutput: Device = (text) => {
    this.show(text.startsWith(this.shown) ? text.slice(this.shown.length) : text);
    this.shown = '';
    return true;
  };

  /** A program that writes here is about to wait, and brings the variables that the filters may need. */
  filterWith(filter: Filter): void {
    this.filter = filter;
    this.schedule();
  }

  /** Ends one use of the pipe, and hands over all that went in. */
  drain(): string {
    const { input } = this;
    this.scheduler.cancel(this.timer);
    this.input = '';
    this.filteredLength = 0;
    this.filter = this.timer = undefined;
    this.isClosed = false;
    return input;
  }

  private schedule(): void {
    const { filter } = this;
    if (!filter || this.timer || this.isClosed || this.input.length === this.filteredLength) return;
    const delayMs = DELAY_MS + this.input.length / CHARACTERS_PER_MS;
    const preview = (): void => void this.scheduler.hold(() => this.preview(filter));
    this.timer = this.scheduler.after(delayMs, preview, true);
  }

  private async preview(filter: Filter): Promise<void> {
    this.timer = undefined;
    this.filteredLength = this.input.length;
    const lines = this.input.slice(0, this.input.lastIndexOf('\n') + 1);
    // What answers even an empty input (`grep -c`, awk's END) sums its input up, and has to wait for all of it.
    const idle = await filter('');
    if (idle.stdout !== '') return;
    const { stdout, exitCode } = await filter(lines);
    const hasReacted = stdout !== '' || exitCode !== idle.exitCode;
    const hasStopped = this.mayClose && hasReacted && (await filter(lines + lines)).stdout === stdout;
    if (this.filter === undefined || !stdout.startsWith(this.shown)) return;
    this.show(stdout.slice(this.shown.length));
    this.shown = stdout;
    this.isClosed = hasStopped;
  }
}
