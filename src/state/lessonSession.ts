import { dequal } from 'dequal/lite';
import { createStore } from 'zustand/vanilla';
import { rightChoice } from '../lessons/condition';
import type { Grade } from '../lessons/grade/grader';
import type { Lesson } from '../lessons/lesson';
import type { Survey } from '../lessons/lessonApi';
import type { Problem } from '../scenario/problems';
import type { Scenario } from '../scenario/scenario';
import type { Attempt } from './attempts';
import { draftsOf } from './draft';
import { askLessons } from './lessonClient';
import { SPEEDS } from './playback';
import type { Player } from './player';
import type { LessonRecord } from './progress';
import { openWork, workOf } from './savedWork';

/** A long story is played faster, so that watching it takes about this long at most. */
const LONGEST_WATCH_MS = 40_000;

export interface SessionState {
  /** `explain` is the end of watching: the story is over, and the answer is out. */
  stage: 'loading' | Attempt['stage'];
  survey?: Survey;
  /** Why the lesson cannot be played. */
  problems?: Problem[];
  choice?: number;
  /** Missing while the scenario cannot run. */
  grade?: Grade;
  hintsShown: number;
  solutionShown: boolean;
}

export interface SessionOptions {
  record?: (record: LessonRecord) => void;
  /** It goes on from here. */
  earlier?: Attempt;
  /** Is given the attempt at each change, and undefined once there is nothing to go on with. */
  keep?: (attempt: Attempt | undefined) => void;
  /** It is graded only when it is handed in, and its clock is that of a real cluster. */
  isDrill?: boolean;
  /** An embed may hide the future throughout, and hold back a lesson that would play by itself. */
  hideFuture?: boolean;
  autoplay?: boolean;
}

/** One go at a lesson, on a player: predict, watch, fix. It knows nothing of storage or of the page. */
export class LessonSession {
  readonly store = createStore<SessionState>(() => ({ stage: 'loading', hintsShown: 0, solutionShown: false }));
  private started = false;
  private attached = false;
  private grading = false;
  /** Earlier work that did not open, perhaps only because the worker failed. It is kept until there is other work. */
  private unopened?: Attempt['work'];

  constructor(
    readonly player: Player,
    readonly lesson: Lesson,
    private readonly options: SessionOptions = {},
  ) {}

  get state(): SessionState {
    return this.store.getState();
  }

  /** Follows the player until the function that it returns is called. The first time, it starts the lesson. */
  attach(): () => void {
    const { store, playback } = this.player;
    const unsubscribers = [
      playback.store.subscribe(({ atMs }) => {
        if (this.state.stage === 'watch' && atMs >= this.endMs) this.explain();
      }),
      this.store.subscribe(this.keep),
      draftsOf(this.player).store.subscribe(this.keep),
      store.subscribe((now, before) => {
        if (this.state.stage !== 'fix') return;
        if (now.scenario !== before.scenario) {
          this.keep();
          void this.regrade();
        }
        // The player starts a story from 0 s once it has told its listeners.
        if (now.stories !== before.stories) queueMicrotask(() => this.placePlayhead());
      }),
    ];
    addEventListener('pagehide', this.keep);
    this.attached = true;
    if (!this.started) void this.load();
    return () => {
      this.keep();
      removeEventListener('pagehide', this.keep);
      this.attached = false;
      for (const unsubscribe of unsubscribers) unsubscribe();
    };
  }

  commit(choice: number): void {
    const { playback } = this.player;
    const { idle } = playback.store.getState().track;
    const playedMs = idle.reduce((total, { fromMs, toMs }) => total - (toMs - fromMs), this.endMs);
    this.store.setState({ stage: 'watch', choice });
    playback.set({ speed: SPEEDS.find((speed) => speed >= 1 && playedMs / speed <= LONGEST_WATCH_MS) ?? 60 });
    playback.play();
  }

  skipToResult(): void {
    this.player.playback.pause();
    this.player.playback.seek(this.endMs);
  }

  /** A run that never settles has grown while it was watched, so the task gets a fresh one. */
  async beginTask(): Promise<void> {
    const { player } = this;
    await player.ask((engine) => engine.close(player.key));
    await this.reset();
    player.forgetPast();
    this.showTask();
  }

  showHint(): void {
    this.store.setState({ hintsShown: this.state.hintsShown + 1 });
  }

  showSolution(): void {
    this.store.setState({ solutionShown: true });
  }

  /** Like any edit, this can be undone. */
  async applySolution(): Promise<void> {
    const solved = this.state.survey?.solved;
    if (solved) await this.player.load(solved.scenario, { origin: this.lesson.scenario, play: false });
  }

  async reset(): Promise<void> {
    await this.player.load(this.lesson.scenario, { play: false });
  }

  private get endMs(): number {
    return this.state.survey?.endMs ?? 0;
  }

  private async load(): Promise<void> {
    const { player, lesson } = this;
    this.started = true;
    player.playback.pause();
    const { value: survey, problems } = await askLessons<Survey>((api) => api.survey(lesson));
    if (!survey) return this.store.setState({ problems });
    if (this.abandonIfLeft()) return;
    player.store.setState({ focus: lesson.workload, hideFuture: lesson.question !== undefined });
    player.playback.set({ speed: 1, loop: false });
    await this.reset();
    if (this.abandonIfLeft()) return;
    const { earlier, isDrill } = this.options;
    if (earlier?.work && !(await openWork(player, { ...earlier.work, origin: player.state.origin })))
      this.unopened = earlier.work;
    if (this.abandonIfLeft()) return;
    player.forgetPast();
    draftsOf(player).store.setState({ filesOnly: isDrill });
    this.store.setState({ survey });
    this.goOnFrom(earlier ?? {});
  }

  /** Someone who has moved on while it loads has given the player to another lesson. It starts over if they come back. */
  private abandonIfLeft(): boolean {
    this.started = this.attached;
    return !this.attached;
  }

  private goOnFrom({ stage, choice, hintsShown = 0, solutionShown = false, work, atMs }: Partial<Attempt>): void {
    this.store.setState({ choice, hintsShown, solutionShown });
    if (stage === 'fix' || !this.lesson.question) return this.showTask(work && atMs);
    if (choice === undefined) return this.store.setState({ stage: 'predict' });
    this.commit(choice);
    if (stage === 'explain') this.skipToResult();
  }

  private readonly keep = (): void => {
    const { stage, choice, hintsShown, solutionShown, grade } = this.state;
    if (stage === 'loading') return;
    const { origin, ...work } = workOf(this.player);
    const isChanged = Object.keys(work.drafts.texts).length > 0 || !dequal(work.scenario, origin);
    if (isChanged) this.unopened = undefined;
    this.options.keep?.({
      stage,
      choice,
      hintsShown,
      solutionShown,
      atMs: this.player.moment.atMs,
      work: isChanged ? work : this.unopened,
      passed: grade?.passed === true,
    });
  };

  private showTask(resumeMs?: number): void {
    this.store.setState({ stage: 'fix', grade: this.state.survey?.untouched });
    this.player.setHideFuture(this.options.hideFuture === true);
    this.placePlayhead(resumeMs);
    void this.regrade();
  }

  private explain(): void {
    const { question, task } = this.lesson;
    const { choice, survey } = this.state;
    this.store.setState({ stage: 'explain' });
    this.player.playback.pause();
    this.player.setHideFuture(this.options.hideFuture === true);
    const isRight = choice === rightChoice(question?.choices ?? [], survey?.answer ?? null);
    this.options.record?.({ prediction: isRight ? 'right' : 'wrong', ...(!task && { done: 'alone' }) });
  }

  /** A repair that is resumed goes on after the learner's last step, so that the next one is not put before it. */
  private placePlayhead(resumeMs = 0): void {
    const { playback } = this.player;
    const { task } = this.lesson;
    playback.set({ speed: 1 });
    playback.setLive(false);
    playback.pause();
    // A story that has played to its end goes on by itself when something is done to it, and a paused one does not.
    const lastMs = playback.store.getState().track.endMs - 1;
    playback.seek(task?.from === 'end' ? Math.max(this.endMs - 1, Math.min(resumeMs, lastMs)) : 0);
    if (this.options.isDrill) playback.setLive(true);
    else if (task ? task.from === 'end' : this.options.autoplay !== false) playback.play();
  }

  /** One check at a time, and always of the latest scenario. */
  private async regrade(): Promise<void> {
    if (this.grading || this.options.isDrill) return;
    this.grading = true;
    for (let graded: Scenario | undefined; graded !== this.player.state.scenario && this.attached; ) {
      const scenario = (graded = this.player.state.scenario);
      const { value: grade } = await askLessons<Grade>((api) => api.grade(this.lesson, scenario));
      if (!this.attached) break;
      const isNews = grade?.passed && !this.state.grade?.passed;
      this.store.setState({ grade });
      // Someone who has mended the story from its start gets to see it go well.
      if (isNews && this.player.playback.atMs === 0) this.player.playback.play();
      if (grade?.passed) this.options.record?.({ done: this.state.solutionShown ? 'withSolution' : 'alone' });
    }
    this.grading = false;
  }
}
