import { type Problem, problemsOf } from './problems';

/** What a worker sends back for work that may be refused. */
export type Answer<T> = { value: T; problems?: undefined } | { value?: undefined; problems: Problem[] };

export function answering<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => Answer<T> {
  return (...args) => {
    try {
      return { value: work(...args) };
    } catch (error) {
      return { problems: problemsOf(error) };
    }
  };
}
