import type { Clock, Timer } from '../core/clock';

/** A story does not wait for what comes later than this, such as the end of `sleep 3600`. */
const LONG_MS = 600_000;

/** Timers that are called off together. */
export class Timers {
  private timers: Timer[] = [];

  constructor(private readonly clock: Clock) {}

  at(atMs: number, action: () => void, routine?: boolean): void {
    this.mustWaitFor(atMs, action, atMs - this.clock.nowMs > LONG_MS || routine);
  }

  /** Like `at`, but part of the story however far off it is. */
  mustWaitFor(atMs: number, action: () => void, routine?: boolean): void {
    if (atMs === Infinity) return;
    if (this.timers.length > 8) this.timers = this.timers.filter((timer) => timer.action);
    this.timers.push(this.clock.at(atMs, action, routine));
  }

  after(delayMs: number, action: () => void, routine?: boolean): void {
    this.at(this.clock.nowMs + delayMs, action, routine);
  }

  /** Makes the story wait for these timers after all. */
  share(): void {
    for (const timer of this.timers) if (timer.action) this.clock.share(timer);
  }

  cancel(): void {
    for (const timer of this.timers) this.clock.cancel(timer);
    this.timers.length = 0;
  }
}
