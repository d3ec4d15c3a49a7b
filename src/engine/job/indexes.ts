import type { JobSpec } from '../../kube/types';
import type { PodEntry } from '../pods/podEntry';

export const INDEX = 'batch.kubernetes.io/job-completion-index';
/** The environment variable that tells a container its index. */
export const INDEX_NAME = 'JOB_COMPLETION_INDEX';

export function indexOf(pod: PodEntry): number {
  return Number(pod.object.metadata.annotations?.[INDEX]);
}

/** As the API writes them: `0,1,3-5`. */
export function describeIndexes(indexes: ReadonlySet<number>): string {
  const runs: [number, number][] = [];
  for (const index of Uint32Array.from(indexes).sort()) {
    const run = runs.at(-1);
    if (run?.[1] === index - 1) run[1] = index;
    else runs.push([index, index]);
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}${to === from + 1 ? ',' : '-'}${to}`)).join(',');
}

/** The position of the first rule of the Job's `successPolicy` that is met, or -1. */
export function metSuccessRule({ successPolicy }: JobSpec, completed: ReadonlySet<number>): number {
  return (successPolicy?.rules ?? []).findIndex(({ succeededIndexes, succeededCount }) => {
    if (succeededIndexes === undefined) return completed.size >= (succeededCount ?? Infinity);
    let [named, met] = [0, 0];
    for (const run of succeededIndexes.split(',')) {
      const [from = 0, to = from] = run.split('-').map(Number);
      named += to - from + 1;
      for (const index of completed) if (index >= from && index <= to) met++;
    }
    return met >= (succeededCount ?? named);
  });
}
