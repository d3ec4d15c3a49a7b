import TinyQueue from 'tinyqueue';
import type { Entry } from '../core/entry';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished, isActive } from '../pods/podTracker';

function ordinalOf(pod: PodEntry): number {
  return Number(pod.name.slice(pod.name.lastIndexOf('-') + 1));
}

/** A StatefulSet's Pods by ordinal, indexed so that a step of its one-at-a-time work never walks through all of them. */
export class Ordinals {
  readonly pods = new Map<number, PodEntry>();
  readonly ready = new Set<number>();
  /** Pods that hold the set up: starting, failing, finished or Terminating. */
  readonly unavailable = new Set<number>();
  readonly finished = new Set<PodEntry>();
  belowFirst = new Set<number>();
  private readonly revisionOf = new Map<number, Entry | undefined>();
  private readonly counts = new Map<Entry | undefined, number>();
  private first = 0;
  private searchedTo = 0;
  /** Ordinals below `searchedTo` that have lost their Pod. */
  private gaps = new TinyQueue<number>();
  /** Where the searches from the top last stopped. A change that could undo one moves it back. */
  private noneAbove = -1;
  private allUpdatedAbove = -1;
  private updatedTo: Entry | undefined = undefined;

  note(pod: PodEntry, belongs: boolean): void {
    const ordinal = ordinalOf(pod);
    if (!Number.isInteger(ordinal) || (!belongs && this.pods.get(ordinal) !== pod)) return;
    const standing = pod.standing.latest;
    const include = <T>(set: Set<T>, item: T, included: boolean): unknown =>
      belongs && included ? set.add(item) : set.delete(item);
    include(this.ready, ordinal, pod.readySinceMs !== Infinity);
    include(this.unavailable, ordinal, standing?.stage !== 'available');
    include(this.belowFirst, ordinal, ordinal < this.first);
    include(this.finished, pod, hasFinished(pod.object) && !pod.object.metadata.deletionTimestamp);

    if (this.revisionOf.has(ordinal)) this.count(this.revisionOf.get(ordinal), -1);
    this.revisionOf.delete(ordinal);
    if (belongs && isActive(standing?.stage)) {
      this.revisionOf.set(ordinal, standing?.revision);
      this.count(standing?.revision, 1);
      if (standing?.revision !== this.updatedTo) this.allUpdatedAbove = Math.max(this.allUpdatedAbove, ordinal);
    }
    if (belongs) {
      this.pods.set(ordinal, pod);
      this.noneAbove = Math.max(this.noneAbove, ordinal);
    } else {
      this.pods.delete(ordinal);
      if (ordinal >= this.first && ordinal < this.searchedTo) this.gaps.push(ordinal);
    }
  }

  /** Pods of a revision, leaving Terminating ones aside. */
  countOf(revision: Entry): number {
    return this.counts.get(revision) ?? 0;
  }

  /** Tells it the set's first ordinal, before each pass. */
  startAt(first: number): void {
    if (first === this.first) return;
    this.first = this.searchedTo = first;
    this.gaps = new TinyQueue();
    this.belowFirst = new Set([...this.pods.keys()].filter((ordinal) => ordinal < first));
  }

  firstGap(): number {
    while (this.pods.has(this.gaps.peek() ?? -1)) this.gaps.pop();
    while (this.pods.has(this.searchedTo)) this.searchedTo++;
    return this.gaps.peek() ?? this.searchedTo;
  }

  highest(): number {
    while (this.noneAbove >= 0 && !this.pods.has(this.noneAbove)) this.noneAbove--;
    return this.noneAbove;
  }

  /** The highest ordinal whose Pod is not of this revision and not yet Terminating, or -1. */
  highestOutdated(revision: Entry): number {
    if (revision !== this.updatedTo) [this.updatedTo, this.allUpdatedAbove] = [revision, this.highest()];
    const outdated = (ordinal: number): boolean =>
      this.revisionOf.has(ordinal) && this.revisionOf.get(ordinal) !== revision;
    while (this.allUpdatedAbove >= 0 && !outdated(this.allUpdatedAbove)) this.allUpdatedAbove--;
    return this.allUpdatedAbove;
  }

  private count(revision: Entry | undefined, change: number): void {
    this.counts.set(revision, (this.counts.get(revision) ?? 0) + change);
  }
}
