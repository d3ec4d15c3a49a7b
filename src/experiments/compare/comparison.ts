/** A comparison as it is saved, shared and embedded, so a released field keeps its meaning for ever. */
import type { Subject } from '../figures';

export const COMPARISON_VERSION = 1;
export const MOST_COMPARED = 4;

export interface ComparedRun extends Subject {
  /** May be empty: a run is also known by its letter. */
  name: string;
}

export interface Comparison {
  comparison: typeof COMPARISON_VERSION;
  title: string;
  /** The others' totals are set against the first's. */
  runs: ComparedRun[];
}
