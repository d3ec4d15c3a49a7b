/** A scenario being played on a live cluster. The run and the terminal both use it, and so they agree exactly. */
import TinyQueue from 'tinyqueue';
import { Cluster } from '../../engine/cluster';
import type { RunningProcess } from '../../engine/core/process';
import { failureText, isFailure } from '../../kubectl/failure';
import { readerOf } from '../../kubectl/recording';
import { runWrite } from '../../kubectl/runWrite';
import { createInitial, type Initial, readInitial } from '../open/initial';
import type { Supplied } from '../problems';
import { type Command, isCommand, type Scenario, type Step, toMs } from '../scenario';
import { Census } from './census';
import { withPresentNames } from './generatedNames';

export interface StepResult {
  startMs?: number;
  endMs?: number;
  /** The arguments as they ran, with this run's Pod names. */
  argv?: string[];
  error?: string;
}

interface Observer {
  /** Before the initial manifests are created. */
  onCluster(cluster: Cluster): void;
  /** `written` is the changes that a step's command made itself, before it first waited. */
  onCommand(index: number, written: number, changesSoFar: number): void;
}

interface Due {
  atMs: number;
  index: number;
  act: () => void;
}

/** A command that retries for ever would otherwise fill the memory with its complaints. */
const ERROR_TEXT_LENGTH = 2_000;

export class Replay {
  readonly cluster: Cluster;
  readonly census: Census;
  readonly initial: Initial;
  readonly supplied: Supplied[];
  readonly results: StepResult[];
  /** When a step last began or ended. */
  steppedMs = 0;
  private readonly running = new Set<RunningProcess>();
  private readonly due = new TinyQueue<Due>([], (a, b) => a.atMs - b.atMs || a.index - b.index);

  /** Throws a ProblemError if the initial manifests are refused. */
  constructor(
    readonly scenario: Scenario,
    private readonly observer?: Observer,
  ) {
    this.initial = readInitial(scenario);
    this.cluster = new Cluster(this.initial.world);
    this.census = new Census(this.cluster);
    observer?.onCluster(this.cluster);
    this.supplied = createInitial(this.cluster, this.initial);
    this.cluster.start();
    this.results = scenario.steps.map(() => ({}));
    for (const [index, { at }] of scenario.steps.entries()) {
      if (at !== undefined || index === 0) this.startAt(toMs(at ?? 0), index);
    }
  }

  /** When the next timer or step is due, or Infinity. */
  get nextMs(): number {
    return Math.min(this.cluster.clock.nextMs, this.dueMs);
  }

  get hasStepsDue(): boolean {
    return this.due.length > 0;
  }

  get isBlocked(): boolean {
    return this.running.size > 0;
  }

  /** A step at some time runs after everything that the cluster does at that time. */
  runUntil(untilMs: number): void {
    const { clock } = this.cluster;
    for (;;) {
      // Any timer may end a running command, and so make the step after it due.
      const stopMs = Math.min(untilMs, this.isBlocked ? this.nextMs : this.dueMs);
      clock.runUntil(stopMs);
      if (this.dueMs <= stopMs) this.due.pop()?.act();
      else if (stopMs >= untilMs) return;
    }
  }

  private get dueMs(): number {
    return this.due.peek()?.atMs ?? Infinity;
  }

  private startAt(atMs: number, index: number): void {
    const step = this.scenario.steps[index];
    const result = this.results[index];
    if (step && result) this.due.push({ atMs, index, act: () => this.start(step, index, result) });
  }

  private start(step: Step, index: number, result: StepResult): void {
    const { cluster } = this;
    const startMs = (result.startMs = this.steppedMs = cluster.clock.nowMs);
    const end = (pauseMs = 0): void => {
      result.endMs = this.steppedMs = cluster.clock.nowMs;
      if (this.scenario.steps[index + 1]?.at === undefined) this.startAt(result.endMs + pauseMs, index + 1);
    };
    if (isCommand(step)) return this.spawn(step, index, result, () => end(cluster.timing.commandMs));
    if ('wait' in step) return this.due.push({ atMs: startMs + toMs(step.wait), index, act: end });
    try {
      if ('failNode' in step) cluster.nodes.fail(step.failNode);
      else if ('recoverNode' in step) cluster.nodes.recover(step.recoverNode);
      else if ('addNodes' in step) for (let added = 0; added < step.addNodes; added++) cluster.nodes.add();
      else cluster.traffic.setRate(step.load);
    } catch (error) {
      if (!isFailure(error)) throw error;
      result.error = failureText(error);
    }
    end();
  }

  private spawn(step: Command, index: number, result: StepResult, end: () => void): void {
    const { cluster } = this;
    const { kubectl, files = [], namespace = 'default' } = withPresentNames(this.census, step, cluster.clock.nowMs);
    let errors = '';
    const context = {
      cluster,
      namespace,
      out: () => {},
      err: (text: string) => (errors = (errors + text).slice(-ERROR_TEXT_LENGTH)),
      readFile: readerOf(Object.fromEntries(files.map(({ name, text }) => [name, text]))),
    };
    result.argv = kubectl;
    const changesBefore = cluster.store.changes;
    const process = cluster.spawn(runWrite(kubectl, context), (exitCode) => {
      for (const other of this.running) if (other.exitCode !== undefined) this.running.delete(other);
      if (exitCode !== 0 && errors !== '') result.error = errors.trimEnd();
      end();
    });
    this.observer?.onCommand(index, cluster.store.changes - changesBefore, cluster.store.changes);
    if (process.exitCode !== undefined) return;
    this.running.add(process);
    if (step.interruptAfter === undefined) return;
    this.due.push({ atMs: cluster.clock.nowMs + toMs(step.interruptAfter), index, act: () => process.interrupt() });
  }
}
