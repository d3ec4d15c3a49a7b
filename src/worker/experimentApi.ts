/** What each worker of the experiments' pool offers. It keeps nothing between calls, so any worker can take any call. */
import { checkComparison, checkSweep } from '../experiments/checkDocuments';
import { differencesBetween } from '../experiments/compare/differences';
import type { Changes, Result, Subject } from '../experiments/figures';
import { review } from '../experiments/review/review';
import { WhatIfs } from '../experiments/whatIfs';
import { answering } from '../scenario/answer';

/** Long enough to dwarf the cost of a message, and short enough for a picture to fill in smoothly and stop at once. */
const SLICE_MS = 60;

export const EXPERIMENT_API = {
  /** The results of the first what-ifs: as many as fit in a slice of time, and at least one. */
  runSome(subject: Subject, cells: Changes[]): Result[] {
    const whatIfs = new WhatIfs(subject);
    const untilMs = performance.now() + SLICE_MS;
    const results: Result[] = [];
    for (const changes of cells) {
      results.push(whatIfs.run(changes));
      if (performance.now() >= untilMs) break;
    }
    return results;
  },
  scenarioWith: answering((subject: Subject, changes: Changes) => new WhatIfs(subject).scenarioWith(changes)),
  review: answering(review),
  differences: answering(differencesBetween),
  checkComparison: answering(checkComparison),
  checkSweep: answering(checkSweep),
};

export type ExperimentApi = typeof EXPERIMENT_API;
