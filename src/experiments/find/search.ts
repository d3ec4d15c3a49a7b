import type { Changes, Result } from '../figures';
import { furtherCandidates } from './candidates';
import type { Constraints, Tried } from './constraints';

export interface Search {
  /** Every what-if that the search has asked for so far. It is over when all of them have a result. */
  wanted: Changes[];
  tried: Tried[];
}

/**
 * Follows the search as far as the known results take it. Whoever calls it runs what is wanted and calls it again, so
 * the answer does not depend on the order in which results arrive.
 */
export function search(
  first: readonly Changes[],
  constraints: Constraints,
  resultOf: (changes: Changes) => Result | undefined,
): Search {
  const wanted = new Map<string, Changes>();
  const tried: Tried[] = [];
  for (let round = first; round.length > 0; ) {
    let complete = true;
    for (const changes of round) {
      wanted.set(JSON.stringify(changes), changes);
      const result = resultOf(changes);
      if (!result) complete = false;
      else if (result.outcome !== 'refused') tried.push({ changes, figures: result });
    }
    round = complete ? furtherCandidates(tried, constraints).filter((each) => !wanted.has(JSON.stringify(each))) : [];
  }
  return { wanted: [...wanted.values()], tried };
}
