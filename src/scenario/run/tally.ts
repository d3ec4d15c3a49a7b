import { Timeline } from '../../engine/core/timeline';
import type { PodStage } from '../../engine/pods/podEntry';

/** Pods by stage. `troubled` are those, in any stage, that have failed or do not fit, and have not recovered. */
export type Counts = Record<PodStage | 'troubled', number>;

export const NO_PODS: Readonly<Counts> = {
  pending: 0,
  pulling: 0,
  initializing: 0,
  booting: 0,
  ready: 0,
  available: 0,
  working: 0,
  failing: 0,
  preStop: 0,
  stopping: 0,
  succeeded: 0,
  failed: 0,
  troubled: 0,
};

/** Counts over time, so that a frame of 10,000 Pods is a look-up. */
export class Tally extends Timeline<Counts> {
  add(atMs: number, stage: PodStage, troubled: boolean, change: 1 | -1): void {
    let counts = this.latest;
    if (!counts || this.timesMs.at(-1) !== atMs) this.record(atMs, (counts = { ...(counts ?? NO_PODS) }));
    counts[stage] += change;
    if (troubled) counts.troubled += change;
  }

  countsAt(atMs: number): Readonly<Counts> {
    return this.at(atMs) ?? NO_PODS;
  }
}

export const availableIn = (counts: Counts): number => counts.available + counts.working;
export const terminatingIn = (counts: Counts): number => counts.preStop + counts.stopping;
export const startingIn = (counts: Counts): number =>
  counts.pending + counts.pulling + counts.initializing + counts.booting + counts.ready;

/** Those that take up room: all but the finished. */
export function podsIn(counts: Counts): number {
  return availableIn(counts) + startingIn(counts) + counts.failing + terminatingIn(counts);
}

/** Visits each stretch of a timeline that falls between two times. One that starts at `toMs` has no length. */
export function forEachStretch<T>(
  timeline: Timeline<T>,
  fromMs: number,
  toMs: number,
  visit: (value: T, atMs: number, lengthMs: number) => void,
): void {
  const { timesMs, values } = timeline;
  for (let index = Math.max(0, timeline.indexAt(fromMs)); index < values.length; index++) {
    const atMs = Math.max(fromMs, timesMs[index] ?? 0);
    const value = values[index];
    if (atMs > toMs || value === undefined) return;
    visit(value, atMs, Math.min(toMs, timesMs[index + 1] ?? toMs) - atMs);
  }
}
