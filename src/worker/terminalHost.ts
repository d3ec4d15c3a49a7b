import { ProblemError } from '../scenario/problems';
import { Replay } from '../scenario/run/replay';
import { EMPTY_SCENARIO, type Scenario } from '../scenario/scenario';
import { type Completions, complete } from '../shell/complete';
import { HOME } from '../shell/files';
import { HomeFolder } from '../shell/homeFolder';
import type { Job } from '../shell/jobs';
import { Shell } from '../shell/shell';
import { stepsOf } from '../shell/steps';
import { type Commands, splitCommands } from '../shell/syntax/parse';
import type { Report, Situation, TerminalApi, TerminalEvent } from './terminalApi';

const MAX_LOOP_ITERATIONS = 100_000;
/** How long the shell computes before the page hears from it, and it from the page. */
const SLICE_MS = 40;
/** A loop of quick commands falls in with the playhead after this much simulated time. */
const RUN_AHEAD_MS = 1_000;

/** Of more output than this at once, the start would only scroll out of the terminal's memory. */
const MAX_OUTPUT_LENGTH = 4_000_000;

const later = (delayMs: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, delayMs));

/** A shell on a scenario's cluster, paced by the page. The page makes one call at a time. */
export class TerminalHost implements TerminalApi {
  private readonly events: TerminalEvent[] = [];
  private readonly history: string[] = [];
  private foreground: Job | undefined = undefined;
  /** Work that outlasted the call that began it. */
  private work: Promise<void> | undefined = undefined;
  private unplayed: Scenario | undefined = undefined;
  private breathedAtMs = 0;
  private onEdited: ((saved: string | undefined) => void) | undefined = undefined;

  private readonly shell: Shell = new Shell(new Replay(EMPTY_SCENARIO), {
    maxLoopIterations: MAX_LOOP_ITERATIONS,
    write: (text) => this.write(text),
    announce: (text) => this.write(text),
    showPage: (text) => this.events.push({ type: 'page', text }),
    onDetached: () => this.events.push({ type: 'detached' }),
    breathe: () => this.breathe(),
    editor: {
      open: (name) => this.events.push({ type: 'openFile', name }),
      edit: (title, text) => {
        this.events.push({ type: 'edit', title, text });
        return new Promise((resolve) => (this.onEdited = resolve));
      },
    },
    programs: {
      clear: () => (this.events.push({ type: 'clear' }), 0),
      history: ({ out }) => (out(this.history.map((line, n) => `${`${n + 1}`.padStart(5)}  ${line}\n`).join('')), 0),
    },
  });
  private readonly home = new HomeFolder(this.shell.files);

  split(text: string): Commands {
    return splitCommands(text);
  }

  async run(command: string, situation: Situation): Promise<Report> {
    await this.work;
    this.history.push(command);
    return this.slice(async () => {
      await this.adopt(situation);
      const { scheduler, session } = this.shell;
      const limitMs = scheduler.nowMs + RUN_AHEAD_MS;
      session.busyUntilMs = scheduler.nowMs;
      this.foreground = this.shell.start(command);
      do await scheduler.advance(session.busyUntilMs, this.hasEnded);
      while (!this.hasEnded() && session.busyUntilMs > scheduler.nowMs && scheduler.nowMs < limitMs);
    });
  }

  advance(untilMs: number, situation: Situation): Promise<Report> {
    if (this.work) return this.slice();
    return this.slice(async () => {
      const isDone = this.hasEnded() ? undefined : this.hasEnded;
      await this.adopt(situation);
      const { scheduler } = this.shell;
      await scheduler.advance(Math.max(untilMs, scheduler.nowMs), isDone);
    });
  }

  async interrupt(jobs: 'foreground' | 'all'): Promise<Report> {
    if (jobs === 'all') this.shell.stop();
    else this.foreground?.stop();
    await this.foreground?.done;
    await this.work;
    return this.slice(() => this.shell.scheduler.rested());
  }

  finishEdit(saved: string | undefined): void {
    this.onEdited?.(saved);
  }

  async complete(line: string, situation: Situation): Promise<Completions> {
    await this.work;
    // A scenario that cannot run is reported by the next command, which tries it again.
    await this.adopt(situation).catch(() => undefined);
    return complete(line, this.shell);
  }

  private readonly hasEnded = (): boolean => !this.foreground || this.foreground.exitCode !== undefined;

  private async adopt({ scenario, atMs, files, newChain, newStory }: Situation): Promise<void> {
    const { scheduler, session } = this.shell;
    if (newChain) session.records = [];
    if (newStory) session.namespace = 'default';
    if (files) await this.home.receive(files);
    this.unplayed = scenario ?? this.unplayed;
    if (this.unplayed) {
      const replay = new Replay(this.unplayed);
      replay.runUntil(atMs ?? scheduler.nowMs);
      scheduler.replace(replay);
      this.unplayed = undefined;
    }
    await scheduler.advance(Math.max(atMs ?? 0, scheduler.nowMs));
  }

  /** Reports when the work is done or its slice of real time is used up, whichever comes first. */
  private async slice(work?: () => Promise<void>): Promise<Report> {
    this.breathedAtMs = performance.now();
    if (work) this.work = this.attempt(work).finally(() => (this.work = undefined));
    await Promise.race([this.work, later(SLICE_MS)]);
    const { scheduler, session, jobs, cwd } = this.shell;
    const changedFiles = await this.home.takeChanges();
    return {
      events: this.events.splice(0),
      nowMs: scheduler.nowMs,
      foreground: this.work ? 'computing' : this.hasEnded() ? 'ended' : 'waiting',
      hasBackgroundJobs: jobs.running.length > 0,
      steps: stepsOf(session.records),
      changedFiles,
      prompt: { folder: cwd.replace(new RegExp(`^${HOME}(?=/|$)`), '~'), namespace: session.namespace },
    };
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      this.events.push(error instanceof ProblemError ? { type: 'cannotRun' } : { type: 'failed', message });
      this.shell.stop();
      await this.shell.scheduler.rested();
    }
  }

  private breathe(): Promise<void> | undefined {
    if (performance.now() - this.breathedAtMs < SLICE_MS) return undefined;
    this.breathedAtMs = performance.now();
    return later(0);
  }

  private write(text: string): void {
    const last = this.events.at(-1);
    if (last?.type === 'output') last.text = (last.text + text).slice(-MAX_OUTPUT_LENGTH);
    else if (text !== '') this.events.push({ type: 'output', text: text.slice(-MAX_OUTPUT_LENGTH) });
  }
}
