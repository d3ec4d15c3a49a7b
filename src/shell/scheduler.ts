import type { Cluster } from '../engine/cluster';
import { Clock, type Timer } from '../engine/core/clock';
import { INTERRUPTED, type Process } from '../engine/core/process';

/** A cluster, and the way to move its time on. A replay also starts a scenario's steps as they fall due. */
export interface Simulation {
  readonly cluster: Cluster;
  /** When something next happens, or Infinity. */
  readonly nextMs: number;
  runUntil(untilMs: number): void;
}

/** What `wait` answers when the process's cluster has made way for another. */
export const REPLACED = -1;

/**
 * Joins the shell, which runs on promises, to simulated time. Shell code takes no simulated time, so time moves only
 * while every job is waiting for it.
 */
export class Scheduler {
  /** The shell's own timers, which outlive a cluster. They fire after the cluster's of the same moment. */
  private readonly timers: Clock;
  /** Jobs, and work on their behalf, that are not waiting for time to pass. */
  private awake = 0;
  private readonly onRest: (() => void)[] = [];
  private readonly onReplace = new Set<() => void>();

  constructor(private simulation: Simulation) {
    this.timers = new Clock(this.nowMs);
  }

  get cluster(): Cluster {
    return this.simulation.cluster;
  }

  get nowMs(): number {
    return this.cluster.clock.nowMs;
  }

  /** Whether a `sleep` or `timeout` is still to end. */
  get hasTimers(): boolean {
    return !this.timers.settled;
  }

  replace(simulation: Simulation): void {
    this.simulation = simulation;
    this.timers.nowMs = this.nowMs;
    for (const end of this.onReplace) end();
  }

  /** A routine timer belongs to something that never ends by itself. */
  after(delayMs: number, action: () => void, routine: boolean = false): Timer | undefined {
    return Number.isFinite(delayMs) ? this.timers.at(this.nowMs + delayMs, action, routine) : undefined;
  }

  cancel(timer: Timer | undefined): void {
    this.timers.cancel(timer);
  }

  /** Holds time still while some work goes on, except where that work is suspended. */
  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    this.awake++;
    try {
      return await work();
    } finally {
      this.rest();
    }
  }

  /** Lets time pass until `start` calls back with an exit code, or the signal fires. `start` returns how to call it off. */
  suspend(signal: AbortSignal | undefined, start: (resume: (exitCode: number) => void) => () => void): Promise<number> {
    if (signal?.aborted) return Promise.resolve(INTERRUPTED);
    return new Promise((resolve) => {
      let isOver = false;
      const resume = (exitCode: number): void => {
        if (isOver) return;
        isOver = true;
        signal?.removeEventListener('abort', interrupt);
        this.awake++;
        resolve(exitCode);
      };
      const interrupt = (): void => {
        resume(INTERRUPTED);
        callOff();
      };
      signal?.addEventListener('abort', interrupt);
      const callOff = start(resume);
      this.rest();
    });
  }

  sleep(durationMs: number, signal: AbortSignal | undefined, routine: boolean = false): Promise<number> {
    return this.suspend(signal, (resume) => {
      const timer = this.after(durationMs, () => resume(0), routine);
      return () => this.cancel(timer);
    });
  }

  /** Runs a process on the cluster's clock. What it throws comes back here, and does not stop that clock. */
  async wait(process: Process, signal: AbortSignal | undefined): Promise<number> {
    const failures: unknown[] = [];
    function* guarded(): Process {
      try {
        return yield* process;
      } catch (error) {
        failures.push(error);
        return 1;
      }
    }
    let onReplace = (): void => undefined;
    const exitCode = await this.suspend(signal, (resume) => {
      const running = this.cluster.spawn(guarded(), resume);
      onReplace = () => {
        resume(REPLACED);
        running.interrupt();
      };
      this.onReplace.add(onReplace);
      return () => running.interrupt();
    });
    this.onReplace.delete(onReplace);
    if (failures.length > 0) throw failures[0];
    return exitCode;
  }

  /** Moves time on, but no further than `isDone` asks, and lets the shell run whenever something wakes it. */
  async advance(untilMs: number, isDone: () => boolean = () => false): Promise<void> {
    for (;;) {
      await this.rested();
      if (isDone()) return;
      while (this.awake <= 0) {
        const nextMs = Math.min(this.simulation.nextMs, this.timers.nextMs);
        this.simulation.runUntil(Math.min(nextMs, untilMs));
        if (nextMs > untilMs) return;
        this.timers.runUntil(nextMs);
      }
    }
  }

  /** Resolves once the shell has nothing to do until time passes. */
  async rested(): Promise<void> {
    while (this.awake > 0) await new Promise<void>((resolve) => this.onRest.push(resolve));
  }

  private rest(): void {
    if (--this.awake > 0) return;
    for (const resolve of this.onRest.splice(0)) resolve();
  }
}
