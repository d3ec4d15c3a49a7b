import type { Remote } from 'comlink';
import { dequal } from 'dequal/lite';
import { createStore } from 'zustand/vanilla';
import type { Problem } from '../scenario/problems';
import type { Completions } from '../shell/complete';
import type { FileChange } from '../shell/homeFolder';
import type { Commands } from '../shell/syntax/parse';
import type { Report, TerminalApi, TerminalEvent } from '../worker/terminalApi';
import { draftsOf } from './draft';
import type { EngineClient } from './engineClient';
import type { Player } from './player';
import { TerminalStory } from './terminalStory';

export type SessionEvent =
  | TerminalEvent
  /** A command after the first of a paste is about to run. */
  | { type: 'command'; text: string }
  | { type: 'interrupted'; by: 'key' | 'scrubbing' }
  | { type: 'restarted' }
  /** The scenario did not take the shell's steps or files. */
  | { type: 'refused'; problems: Problem[] };

export interface SessionState {
  /** A line or paste has the terminal. */
  running: boolean;
  prompt: Report['prompt'];
}

const FIRST_PROMPT = { folder: '~', namespace: 'default' };

/** Runs commands in the terminal's worker at the pace of a player's playhead, and makes their writes its steps. */
export class TerminalSession {
  readonly store = createStore<SessionState>(() => ({ running: false, prompt: FIRST_PROMPT }));
  private readonly story: TerminalStory;
  /** One thing is said to the worker at a time, in order. */
  private turn: Promise<unknown> = Promise.resolve();
  private report: Report | undefined = undefined;
  private changedFiles: FileChange[] = [];
  private interruption: 'key' | 'scrubbing' | undefined = undefined;
  private wake: () => void = () => undefined;
  private isTickWaiting = false;
  private isScrubWaiting = false;

  constructor(
    private readonly player: Player,
    private readonly worker: EngineClient<TerminalApi>,
    private readonly show: (event: SessionEvent) => void,
  ) {
    this.story = new TerminalStory(player);
    player.store.subscribe(() => this.wake());
    player.playback.store.subscribe((now, before) => {
      if (now.seeks !== before.seeks) this.onScrub();
      else if (now.atMs !== before.atMs) this.onTick();
    });
  }

  async split(text: string): Promise<Commands> {
    const attempt = (): Promise<Commands | undefined> =>
      this.inTurn(() => this.worker.call((shell) => shell.split(text)));
    // Each line comes here first, so this is where a worker is found dead. The line is then for the new one.
    return (await attempt()) ?? (await attempt()) ?? { complete: [], unfinished: undefined };
  }

  complete(line: string): Promise<Completions | undefined> {
    return this.inTurn(async () => {
      await this.untilNotBusy();
      const situation = this.story.situation(true);
      return this.worker.call((shell) => shell.complete(line, situation));
    });
  }

  /** Runs a line or a paste. It resolves when the prompt is due again, with false if it was interrupted. */
  async run(commands: string[]): Promise<boolean> {
    this.store.setState({ running: true });
    this.interruption = undefined;
    await this.inTurn(async () => {
      await this.until(() => this.player.state.stories > 0);
      await draftsOf(this.player).saveFiles();
      this.goLive();
      for (const [index, command] of commands.entries()) {
        if (this.interruption) break;
        if (index > 0) this.show({ type: 'command', text: command });
        await this.runOne(command, index === 0);
      }
      await this.publish();
      // The replay has the last word, so that the terminal and the lanes cannot drift apart.
      if (this.story.hasSteps && !this.report?.hasBackgroundJobs) this.story.forgetCluster();
    });
    this.store.setState({ running: false });
    return this.interruption === undefined;
  }

  interrupt(): void {
    this.interruption ??= 'key';
    this.wake();
  }

  finishEdit(saved: string | undefined): void {
    this.worker.call((shell) => shell.finishEdit(saved)).catch(() => undefined);
    if (this.store.getState().running) this.player.playback.play();
  }

  /** Out of sight, the terminal gives the clock back to the story, unless a job needs it. */
  rest(): void {
    if (!this.store.getState().running && !this.report?.hasBackgroundJobs) this.player.playback.setLive(false);
  }

  private async runOne(command: string, isNewLine: boolean): Promise<void> {
    await this.untilNotBusy();
    const situation = this.story.situation(isNewLine);
    let report = await this.ask((shell) => shell.run(command, situation));
    let hasWaited = false;
    while (report.foreground !== 'ended') {
      if (report.foreground === 'waiting') {
        await this.publish();
        if (!hasWaited && !this.interruption) this.player.playback.play();
        hasWaited = true;
        await this.until(() => this.interruption !== undefined || (this.isBehind() && !this.player.state.busy));
      }
      const by = this.interruption;
      report = await (by ? this.ask((shell) => shell.interrupt('foreground')) : this.catchUp());
      if (by && report.foreground === 'ended') this.show({ type: 'interrupted', by });
    }
  }

  /** The shell trails the playhead by a millisecond, so that it sees all of what a button does at the playhead. */
  private get targetMs(): number {
    return this.player.moment.atMs - 1;
  }

  private isBehind(): boolean {
    return this.targetMs > (this.report?.nowMs ?? 0);
  }

  private catchUp(): Promise<Report> {
    // No time may pass for a command that only took long to compute, or the next of a paste would start late.
    if (this.report?.foreground === 'computing') return this.ask((shell) => shell.advance(0, {}));
    const situation = this.story.situation(false);
    return this.ask((shell) => shell.advance(this.targetMs, situation));
  }

  private async ask(question: (shell: Remote<TerminalApi>) => Promise<Report>): Promise<Report> {
    const report = (this.report = await this.worker.call(question));
    this.changedFiles.push(...report.changedFiles);
    if (report.events.some(({ type }) => type === 'openFile')) await this.publish();
    for (const event of report.events) {
      this.show(event);
      if (event.type !== 'cannotRun' && event.type !== 'failed') continue;
      this.story.forgetCluster();
      this.interruption = 'key';
    }
    if (!dequal(report.prompt, this.store.getState().prompt)) this.store.setState({ prompt: report.prompt });
    return report;
  }

  /** Hands the player the shell's steps and files, and then the time that its commands have cost. */
  private async publish(): Promise<void> {
    const { report, player } = this;
    if (!report) return;
    await this.untilNotBusy();
    const before = player.state.scenario;
    const result = await this.story.record({ steps: report.steps, changedFiles: this.changedFiles.splice(0) });
    if (result?.status === 'failed' || (result?.status === 'refused' && player.state.scenario === before)) {
      const { status } = result;
      this.show(
        status === 'failed' ? { type: status, message: result.message } : { type: status, problems: result.problems },
      );
      this.story.forgetCluster();
      this.interruption ??= 'key';
    }
    const { atMs, speed, live } = player.playback.store.getState();
    if (live && report.nowMs > atMs) player.playback.advance((report.nowMs + 0.5 - atMs) / speed);
  }

  /** Someone who has paused to look around stays paused. */
  private goLive(): void {
    const { playback } = this.player;
    const { playing, ended } = playback.store.getState();
    playback.setLive(true);
    if (!playing && !ended) playback.pause();
  }

  private onTick(): void {
    this.wake();
    if (this.isTickWaiting || this.store.getState().running || !this.report?.hasBackgroundJobs) return;
    this.isTickWaiting = true;
    void this.inTurn(async () => {
      await this.untilNotBusy();
      await this.catchUp();
      await this.publish();
    }).then(() => (this.isTickWaiting = false));
  }

  private onScrub(): void {
    this.player.playback.setLive(false);
    this.interruption = 'scrubbing';
    this.wake();
    if (this.isScrubWaiting) return;
    this.isScrubWaiting = true;
    void this.inTurn(async () => {
      this.isScrubWaiting = false;
      if (this.report?.hasBackgroundJobs) {
        await this.ask((shell) => shell.interrupt('all'));
        await this.publish();
      }
      this.story.forgetCluster();
    });
  }

  private untilNotBusy(): Promise<void> {
    return this.until(() => !this.player.state.busy);
  }

  private async until(isTrue: () => boolean): Promise<void> {
    while (!isTrue()) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  /** If the worker dies, the answer is undefined, and the next call starts a new one. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const turn = this.turn.then(work).catch(() => {
      this.report = undefined;
      this.story.forgetCluster();
      this.store.setState({ prompt: FIRST_PROMPT });
      this.show({ type: 'restarted' });
      return undefined;
    });
    return (this.turn = turn);
  }
}
