/** A Job's attempts, or a CronJob's runs, as bars in rows and as counts over time. */
import type { JobRun, Span } from '../../../scenario/overview';

export type Result = JobRun['result'];

export interface Attempt extends Span {
  label: string;
  result: Result;
}

/** As they were known at a time: what had not begun is left out, and what had not ended runs on. */
export function knownAt(attempts: readonly Attempt[], atMs: number): Attempt[] {
  return attempts
    .filter(({ fromMs }) => fromMs <= atMs)
    .map((attempt) => (attempt.toMs > atMs ? { ...attempt, toMs: Infinity, result: 'running' } : attempt));
}

/** Each takes the first row that is free when it starts, so there are as many rows as ever ran at once. */
export function inRows(attempts: readonly Attempt[]): (Attempt & { row: number })[] {
  const busyUntilMs: number[] = [];
  return attempts
    .toSorted((a, b) => a.fromMs - b.fromMs)
    .map((attempt) => {
      const free = busyUntilMs.findIndex((untilMs) => untilMs <= attempt.fromMs);
      const row = free < 0 ? busyUntilMs.length : free;
      busyUntilMs[row] = attempt.toMs;
      return { ...attempt, row };
    });
}

/** How many are running at a time, or have ended in some way by then. */
export function countAt(attempts: readonly Attempt[], result: Result, atMs: number): number {
  const resultAt = (attempt: Attempt): Result => (attempt.toMs > atMs ? 'running' : attempt.result);
  return attempts.filter((attempt) => attempt.fromMs <= atMs && resultAt(attempt) === result).length;
}
