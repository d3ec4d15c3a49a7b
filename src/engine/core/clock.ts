import TinyQueue from 'tinyqueue';

/** The date at 0 s of every run, a Monday morning. It is fixed so that a run depends on its scenario alone. */
export const EPOCH_MS = Date.UTC(2026, 0, 5, 9);

export interface Timer {
  readonly atMs: number;
  readonly order: number;
  /** Cleared once it has fired or been cancelled. */
  action: (() => void) | undefined;
  routine: boolean;
  /** For whoever set it, to chain it to their others. */
  earlier: Timer | undefined;
}

/**
 * Simulated time, in whole milliseconds. Timers due at the same time fire in the order in which they were set.
 *
 * Some things never stop: a crash loop, an autoscaler's tick. Their timers are *routine*, as is whatever those set in
 * turn, and a story has settled when only routine timers are left.
 */
export class Clock {
  private readonly queue = new TinyQueue<Timer>([], (a, b) => a.atMs - b.atMs || a.order - b.order);
  private timersSet = 0;
  private pendingNews = 0;
  private inRoutine = false;

  constructor(public nowMs: number) {}

  get settled(): boolean {
    return this.pendingNews === 0;
  }

  /** When the next timer is due, or Infinity if nothing will ever happen again. */
  get nextMs(): number {
    let next = this.queue.peek();
    while (next && !next.action) {
      this.queue.pop();
      next = this.queue.peek();
    }
    return next ? next.atMs : Infinity;
  }

  at(atMs: number, action: () => void, routine: boolean = this.inRoutine): Timer {
    const dueMs = Math.max(this.nowMs, Math.round(atMs));
    const timer = { atMs: dueMs, order: this.timersSet++, action, routine, earlier: undefined };
    if (!routine) this.pendingNews++;
    this.queue.push(timer);
    return timer;
  }

  after(delayMs: number, action: () => void, routine: boolean = this.inRoutine): Timer {
    return this.at(this.nowMs + delayMs, action, routine);
  }

  cancel(timer: Timer | undefined): void {
    if (!timer?.action) return;
    timer.action = undefined;
    if (!timer.routine) this.pendingNews--;
  }

  /** Lets the current cause share a timer that is already set, which is then no more routine than that cause. */
  share(timer: Timer): void {
    if (!timer.routine || this.inRoutine) return;
    timer.routine = false;
    this.pendingNews++;
  }

  /** What follows from here is part of the story, even if a routine timer led to it. */
  markNews(): void {
    this.inRoutine = false;
  }

  /** Fires every timer due up to and including a time, and stops the clock there. */
  runUntil(untilMs: number): void {
    while (this.nextMs <= untilMs) {
      const timer = this.queue.pop();
      const action = timer?.action;
      if (!action) break;
      this.cancel(timer);
      this.nowMs = timer.atMs;
      this.inRoutine = timer.routine;
      action();
    }
    this.inRoutine = false;
    this.nowMs = Math.max(this.nowMs, untilMs);
  }
}

/** Formatting a date is slow, and a run keeps asking for the same few seconds. */
const recentTimestamps = new Map<number, string>();

/** A simulated time as the API writes it, to the second. */
export function timestamp(atMs: number): string {
  const second = Math.floor(atMs / 1000);
  let text = recentTimestamps.get(second);
  if (text === undefined) {
    if (recentTimestamps.size > 500) recentTimestamps.clear();
    text = `${new Date(EPOCH_MS + second * 1000).toISOString().slice(0, 19)}Z`;
    recentTimestamps.set(second, text);
  }
  return text;
}

export function parseTimestamp(text: string): number {
  return Date.parse(text) - EPOCH_MS;
}
