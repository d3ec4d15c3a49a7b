import type { Measure, Result } from '../figures';

/** One cell's runs, taken together. */
export interface Spread {
  /** The worst among them. */
  outcome: Result['outcome'];
  /** Missing if no run has the measure. The value is the median. */
  amounts?: { value: number; least: number; most: number };
}

const WORST_FIRST: readonly Result['outcome'][] = ['refused', 'failed', 'stalled', 'waiting'];

/** A rollout that never completes has no duration. */
export function measureOf(result: Result, measure: Measure): number | undefined {
  if (result.outcome === 'refused' || (measure === 'seconds' && result.outcome !== 'complete')) return undefined;
  return result[measure];
}

/** Undefined until every run is in. */
export function spreadOf(runs: readonly (Result | undefined)[], measure: Measure): Spread | undefined {
  const results = runs.filter((result) => result !== undefined);
  if (results.length < runs.length) return undefined;
  const outcome = WORST_FIRST.find((each) => results.some((result) => result.outcome === each)) ?? 'complete';
  const sorted = results.flatMap((result) => measureOf(result, measure) ?? []).sort((a, b) => a - b);
  const value = sorted[Math.floor(sorted.length / 2)];
  return {
    outcome,
    amounts: value === undefined ? undefined : { value, least: Math.min(...sorted), most: Math.max(...sorted) },
  };
}
