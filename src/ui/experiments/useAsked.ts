import { useEffect, useState } from 'react';
import type { Answer } from '../../scenario/answer';
import { askExperiments, type Question } from '../../state/experimentPool';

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
