import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Changes, Subject } from '../../experiments/figures';
import { type ResultsState, resultsOf, type WhatIfResults } from '../../state/whatIfResults';

export function useResults(subject: Subject): ResultsState & { results: WhatIfResults } {
  const results = useMemo(() => resultsOf(subject), [subject]);
  return { results, ...useStore(results.store) };
}

/** Has the pool run these for as long as the component is mounted. A new `request` undoes a Cancel. */
export function useRunning(results: WhatIfResults, cells: readonly Changes[], request: unknown): void {
  useEffect(() => {
    results.want(cells);
    return () => results.want([]);
  }, [results, cells]);
  useEffect(() => results.resume(), [results, request]);
}
