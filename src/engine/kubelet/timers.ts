import type { Clock, Timer } from '../core/clock';

/** A story does not wait for what comes later than this, such as the end of `sleep 3600`. */
const LONG_MS = 600_000;

/** The chain without those that have fired. */
function pending(timer: Timer | undefined): Timer | undefined {
  if (!timer) return undefined;
  timer.earlier = pending(timer.earlier);
  return timer.action ? timer : timer.earlier;
}

/** Timers that are called off together. */
export class Timers {
  /** They are chained, since every container has several of these and an array would outweigh its timers. */
  private latest: Timer | undefined = undefined;

  constructor(private readonly clock: Clock) {}

  at(atMs: number, action: () => void, routine?: boolean): void {
    this.mustWaitFor(atMs, action, atMs - this.clock.nowMs > LONG_MS || routine);
  }

  /** Like `at`, but part of the story however far off it is. */
  mustWaitFor(atMs: number, action: () => void, routine?: boolean): void {
    if (atMs === Infinity) return;
    const timer = this.clock.at(atMs, action, routine);
    timer.earlier = pending(this.latest);
    this.latest = timer;
  }

  after(delayMs: number, action: () => void, routine?: boolean): void {
    this.at(this.clock.nowMs + delayMs, action, routine);
  }

  /** Makes the story wait for these timers after all. */
  share(): void {
    for (let timer = pending(this.latest); timer; timer = timer.earlier) this.clock.share(timer);
  }

  cancel(): void {
    for (let timer = this.latest; timer; timer = timer.earlier) this.clock.cancel(timer);
    this.latest = undefined;
  }
}
