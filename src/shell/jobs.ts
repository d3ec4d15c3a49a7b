import { INTERRUPTED } from '../engine/core/process';
import type { Scheduler } from './scheduler';

export const TERMINATED = 143;
const FIRST_PID = 1000;

/** One command line, running in the foreground or after `&`. */
export class Job {
  exitCode: number | undefined = undefined;
  stoppedWith: number | undefined = undefined;
  readonly done: Promise<number>;
  private readonly stopper = new AbortController();
  private readonly onEnd: (() => void)[] = [];

  constructor(
    readonly text: string,
    scheduler: Scheduler,
    run: (job: Job) => Promise<number>,
  ) {
    this.done = scheduler.hold(async () => {
      const exitCode = await run(this);
      this.exitCode = this.stoppedWith ?? exitCode;
      for (const action of this.onEnd.splice(0)) action();
      return this.exitCode;
    });
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  stop(exitCode: number = INTERRUPTED): void {
    this.stoppedWith ??= exitCode;
    this.stopper.abort();
  }

  /** Unlike `done`, this calls back before the clock can move on. */
  whenEnded(action: () => void): void {
    if (this.exitCode === undefined) this.onEnd.push(action);
    else action();
  }
}

export interface BackgroundJob {
  /** As in `%1`. */
  number: number;
  pid: number;
  job: Job;
}

export class JobTable {
  private entries: BackgroundJob[] = [];
  private started = 0;

  get running(): BackgroundJob[] {
    return this.entries.filter(({ job }) => job.exitCode === undefined);
  }

  add(job: Job): BackgroundJob {
    const entry = { number: (this.running.at(-1)?.number ?? 0) + 1, pid: FIRST_PID + ++this.started, job };
    // Ended jobs are kept for a while, because `wait PID` answers with their exit code.
    this.entries = [
      ...this.entries.filter((old) => old.job.exitCode === undefined || old.pid > entry.pid - 100),
      entry,
    ];
    return entry;
  }

  /** By `%1`, `%%` or process id. */
  find(id: string): BackgroundJob | undefined {
    if (/^%[%+]?$/.test(id)) return this.running.at(-1);
    return this.entries.findLast(({ number, pid }) => id === `%${number}` || id === String(pid));
  }
}
