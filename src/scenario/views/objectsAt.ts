import type { ObjectOf } from '../../kube/types';
import type { Run } from '../run/run';

/** The objects of a kind as they were at a time, in order of creation. */
export function objectsAt<Kind extends string>(
  run: Run,
  kind: Kind,
  atMs: number,
  namespace?: string,
): ObjectOf<Kind>[] {
  const entries = run.replay.cluster.store.table<string>(kind).archive;
  return entries.flatMap((entry) =>
    namespace === undefined || entry.namespace === namespace ? (entry.at(atMs) ?? []) : [],
  ) as ObjectOf<Kind>[];
}
