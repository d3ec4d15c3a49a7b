import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Changes, Subject } from '../../experiments/figures';
import type { Answer } from '../../scenario/answer';
import { askExperiments, type Question } from '../../state/experimentPool';
import { Player } from '../../state/player';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { type ResultsState, resultsOf, type WhatIfResults } from '../../state/whatIfResults';
import { focusedWorkload } from '../focusedWorkload';

/** The scenario and workload of the player in context. */
export function useSubject(): Subject {
  const scenario = usePlayerState((state) => state.scenario);
  const focus = usePlayerState((state) => state.overview?.focus?.id);
  return useMemo(() => ({ scenario, focus }), [scenario, focus]);
}

/** A change that follows another this soon, as those of a drag do, is not asked about by itself. */
const SETTLE_MS = 100;

/** The answer to a memoised question. The last one stays, marked as stale, until the next has come. */
export function useAsked<T>(question: Question<T> | undefined): { answer?: Answer<T>; stale: boolean } {
  const [last, setLast] = useState<{ question: Question<T>; answer: Answer<T> }>();
  const isFirst = last === undefined;
  const stale = last?.question !== question;
  useEffect(() => {
    if (!question || !stale) return undefined;
    let wanted = true;
    const ask = async (): Promise<void> => {
      const answer = await askExperiments(question);
      if (wanted) setLast({ question, answer });
    };
    const timer = setTimeout(() => void ask(), isFirst ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, stale, isFirst]);
  return { answer: question && last?.answer, stale };
}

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

/** A player of its own for a scenario, on the page's engine. */
export function usePlayerOf({ scenario, focus }: Subject, play: boolean): Player | undefined {
  const { engine } = usePlayer();
  const [player, setPlayer] = useState<Player>();
  useEffect(() => {
    const made = new Player(engine);
    made.store.setState({ focus });
    let wanted = true;
    void made.load(scenario, { play }).then(() => wanted && setPlayer(made));
    return () => {
      wanted = false;
      made.close();
    };
  }, [engine, scenario, focus, play]);
  return player;
}

/** How many Pods the focused workload of the player in context wants. */
export function useDesired(): number {
  return usePlayerState(({ overview }) => focusedWorkload(overview)?.totals.desired ?? 0);
}
