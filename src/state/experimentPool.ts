import type { Remote } from 'comlink';
import type { Answer } from '../scenario/answer';
import type { ExperimentApi } from '../worker/experimentApi';
import ExperimentWorker from '../worker/experiments.worker?worker';
import { EngineClient, EngineStopped } from './engineClient';

export type PoolWorker = EngineClient<ExperimentApi>;

/** Each holds its own copy of the engine, and a large run takes a good deal of memory. */
const MOST_WORKERS = 6;
/** A client gives a new worker twice the time of the one that it ended. */
const TRIES = 4;

/** None starts before it is first asked something. The engine's own worker is left free to play. */
export const POOL: readonly [PoolWorker, ...PoolWorker[]] = [
  newWorker(),
  ...Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) - 1 }, newWorker),
];

function newWorker(): PoolWorker {
  return new EngineClient<ExperimentApi>(() => new ExperimentWorker());
}

/** Undefined if the worker failed, however often it was started. */
export async function askWorker<T>(
  worker: PoolWorker,
  question: (api: Remote<ExperimentApi>) => Promise<T>,
): Promise<T | undefined> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await worker.call(question);
    } catch (error) {
      if (!(error instanceof EngineStopped)) break;
    }
  }
  return undefined;
}

export type Question<T> = (api: Remote<ExperimentApi>) => Promise<Answer<T>>;

/** It never rejects: if the worker fails, the answer has an empty list of problems. */
export async function askExperiments<T>(question: Question<T>): Promise<Answer<T>> {
  return (await askWorker(POOL[0], question)) ?? { problems: [] };
}
