import { dequal } from 'dequal/lite';
import { createStore } from 'zustand/vanilla';
import type { ButtonAction, Edit } from '../scenario/edit/edits';
import type { Problem } from '../scenario/problems';
import type { Scenario, WorkloadId } from '../scenario/scenario';
import type { Moment, Update } from '../worker/engineApi';
import { type Engine, type EngineClient, EngineStopped } from './engineClient';
import { FrameFeed } from './frameFeed';
import { Playback } from './playback';
import { NEW_PLAYER, type PlayerState, type Story, storyOf } from './playerState';
import { type EditResult, type Job, Runner } from './runner';

const UNDO_DEPTH = 200;
const REACTION_MS = 200;
const ADDS_STEPS: readonly Edit['type'][] = ['act', 'applyNow', 'addSteps'];
const NOT_A_SCENARIO: readonly Problem['code'][] = ['badScenario', 'unknownScenarioField', 'newerScenario'];

let players = 0;

/** A scenario, its run and a playhead. It knows nothing of storage or the page, and may share its clock with others. */
export class Player {
  readonly key = `player-${++players}`;
  readonly store = createStore<PlayerState>(() => NEW_PLAYER);
  readonly frames = new FrameFeed(this);
  private readonly runner: Runner;
  private readonly unsubscribers: (() => void)[];
  private lastGood?: Scenario;
  /** Edits that share this token are one entry for undo. */
  private gesture: { name?: string; recorded?: boolean } = {};

  constructor(
    readonly engine: EngineClient,
    readonly playback = new Playback(),
  ) {
    this.runner = new Runner(
      engine,
      () => this.moment,
      (busy) => this.store.setState({ busy }),
    );
    this.unsubscribers = [
      engine.onStop(() => this.restoreRun()),
      playback.store.subscribe((now, before) => {
        if (now.atMs !== before.atMs || now.playing !== before.playing) this.frames.refresh();
      }),
      this.store.subscribe((now, before) => {
        if (now.overview === before.overview) return;
        playback.setRun(this.key, now.overview);
        this.frames.refresh();
      }),
    ];
  }

  get state(): PlayerState {
    return this.store.getState();
  }

  /** The run, its focus and the playhead, as the worker wants them. */
  get moment(): Moment {
    return { key: this.key, focus: this.state.focus, atMs: Math.floor(this.playback.atMs) };
  }

  /** Asks the worker about the present moment. It never rejects: if the worker fails, the answer is undefined. */
  async ask<T>(question: (engine: Engine, moment: Moment) => Promise<T>, retries = 1): Promise<T | undefined> {
    try {
      return await this.engine.call((engine) => question(engine, this.moment));
    } catch (error) {
      // The click that finds the worker dead must not be lost.
      if (error instanceof EngineStopped && retries > 0) return this.ask(question, retries - 1);
      if (error instanceof Error && !(error instanceof EngineStopped)) this.store.setState({ failure: error.message });
      return undefined;
    }
  }

  /** Begins a story, which can be undone. Something that is not a scenario at all is refused and changes nothing. */
  load(scenario: Scenario, options: Partial<Omit<Story, 'scenario'>> & StartOptions = {}): Promise<EditResult> {
    const { origin, starter, ...start } = options;
    return this.run({ prepare: () => ({ scenario, atMs: start.atMs ?? 0 }) }, (update) => {
      if (update.status === 'refused' && update.problems.some(({ code }) => NOT_A_SCENARIO.includes(code))) return;
      this.begin(update, { origin: origin ?? update.scenario, starter }, start);
    });
  }

  reset(): Promise<EditResult> {
    return this.load(this.state.origin, { starter: this.state.starter });
  }

  /**
   * Edits with the same `gesture` are one entry for undo, until `endGesture` or another edit. While the worker is busy,
   * only the latest value of a setting waits for it.
   */
  edit(edit: Edit | Edit[], { gesture: name }: { gesture?: string } = {}): Promise<EditResult> {
    const edits = [edit].flat();
    if (name === undefined || name !== this.gesture.name) this.gesture = { name };
    const { gesture } = this;
    const { atMs } = this.moment;
    const slot = !Array.isArray(edit) && edit.type === 'set' ? `${edit.setting} ${edit.image}` : undefined;
    return this.run({ slot, prepare: () => ({ scenario: this.state.scenario, edits }) }, (update) => {
      const before = this.state;
      const changed = !dequal(update.scenario, before.scenario);
      if (update.status === 'refused' && !changed) return;
      if (edits.some(({ type }) => type === 'open')) {
        return this.begin(update, { origin: update.scenario, starter: undefined }, {});
      }
      const history = changed && !gesture.recorded ? this.remember() : {};
      gesture.recorded ||= changed;
      this.accept(update, { ...history, scenario: changed ? update.scenario : before.scenario });
      if (changed && edits.some(({ type }) => ADDS_STEPS.includes(type))) this.announceSteps(before, atMs);
      if (changed && edits.some(({ type }) => type === 'act' || type === 'applyNow')) this.showReaction(atMs);
    });
  }

  /** Undo no longer leads to earlier stories, and the terminal no longer shows them. */
  forgetPast(): void {
    this.store.setState({ past: [], future: [], cleanSlates: this.state.cleanSlates + 1 });
  }

  endGesture(): void {
    this.gesture = {};
  }

  /** Does what a button stands for, at the playhead. */
  act(action: ButtonAction): Promise<EditResult> {
    return this.edit({ type: 'act', atMs: this.moment.atMs, action });
  }

  undo(): Promise<EditResult> {
    return this.travel('past', 'future');
  }

  redo(): Promise<EditResult> {
    return this.travel('future', 'past');
  }

  setFocus(focus: WorkloadId): Promise<void> {
    this.store.setState({ focus, selectedPod: undefined });
    return this.review();
  }

  selectPod(selectedPod: string | undefined): void {
    this.store.setState({ selectedPod });
  }

  setHideFuture(hideFuture: boolean): void {
    this.store.setState({ hideFuture });
  }

  /** Fetches the overview of the same run again: for a new focus, or for the slice around a time. */
  async review(atMs?: number): Promise<void> {
    const answer = await this.ask((engine, { key, focus }) => engine.overview({ key, focus, atMs }));
    // The worker's controls are those of the last good run, and a slider may be resting on a refused value.
    if (answer) this.store.setState(this.state.problems.length > 0 ? { overview: answer.overview } : answer);
  }

  close(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    this.playback.setRun(this.key, undefined);
    void this.ask((engine) => engine.close(this.key));
  }

  private run(job: Omit<Job, 'finish'>, onUpdate: (update: Update) => void): Promise<EditResult> {
    return this.runner.run({
      ...job,
      finish: (result) => {
        if (result.status === 'failed') this.store.setState({ failure: result.message });
        else onUpdate(result);
      },
    });
  }

  private accept(update: Update, changes: Partial<PlayerState>): void {
    const state: Partial<PlayerState> = { scenario: update.scenario, controls: update.controls, failure: undefined };
    if (update.status === 'refused') state.problems = update.problems;
    if (update.status === 'ran') {
      this.lastGood = update.scenario;
      Object.assign(state, { overview: update.overview, problems: [] });
    }
    this.store.setState({ ...state, ...changes });
  }

  private begin(update: Update, story: Omit<Story, 'scenario'>, { atMs = 0, play = true }: StartOptions): void {
    const { stories } = this.state;
    this.endGesture();
    this.playback.setLive(false);
    this.playback.pause();
    this.playback.seek(atMs);
    this.accept(update, {
      ...(stories > 0 && this.remember()),
      ...story,
      stories: stories + 1,
      picture: undefined,
      selectedPod: undefined,
    });
    if (play) this.playback.play();
  }

  private remember(): Pick<PlayerState, 'past' | 'future'> {
    return { past: [...this.state.past.slice(1 - UNDO_DEPTH), storyOf(this.state)], future: [] };
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): Promise<EditResult> {
    this.endGesture();
    return this.run({ prepare: () => ({ scenario: (this.state[from].at(-1) ?? this.state).scenario }) }, (update) => {
      const { state } = this;
      const story = state[from].at(-1);
      this.accept(
        update,
        story ? { ...story, [from]: state[from].slice(0, -1), [to]: [...state[to], storyOf(state)] } : {},
      );
    });
  }

  private announceSteps(before: PlayerState, atMs: number): void {
    const laterSteps =
      before.overview?.steps.filter(({ startMs }) => startMs === undefined || startMs > atMs).length ?? 0;
    this.store.setState({
      added: { count: this.state.scenario.steps.length - before.scenario.steps.length, laterSteps },
    });
    if (this.playback.store.getState().ended) this.playback.play();
  }

  /** While paused, a button would seem to do nothing, because controllers take a moment to react. */
  private showReaction(atMs: number): void {
    const paused = !this.playback.store.getState().playing && this.moment.atMs === atMs;
    if (paused && this.state.scenario.timing === 'realistic') this.playback.seek(atMs + REACTION_MS);
  }

  /** Gives a new worker the run that is on screen. One that dies of it too is not tried for ever. */
  private restoreRun(): void {
    const { lastGood } = this;
    this.lastGood = undefined;
    if (!lastGood) return;
    let scenario = lastGood;
    void this.run({ prepare: () => ({ scenario: (scenario = this.lastGood ?? lastGood) }) }, (update) => {
      this.lastGood = scenario;
      if (update.status === 'ran') this.store.setState({ overview: update.overview });
    });
  }
}

interface StartOptions {
  atMs?: number;
  play?: boolean;
}
