import type { Action, Resize } from '../decisions';
import { available, DESIRED_REPLICAS, MAX_REPLICAS, type ReplicaSetEntry, type Rollout, sum, wanted } from './rollout';

function noted(set: ReplicaSetEntry, annotation: string): number {
  return Number(set.object.metadata.annotations?.[annotation]);
}

/** Whether `replicas` has changed since the ReplicaSets were last sized. */
export function wasScaled({ allSets, spec }: Rollout): boolean {
  return allSets.some((set) => wanted(set) > 0 && Math.abs(noted(set, DESIRED_REPLICAS) - spec.replicas) > 0);
}

/** Follows `replicas` without moving the rollout on. It is all that a paused Deployment does. */
export function scale(rollout: Rollout): void {
  const { allSets, history, newSet, spec } = rollout;
  const explain = (resize: Resize): Action => ({ rule: 'scaleToReplicas', ...resize });
  const inUse = allSets.filter((set) => wanted(set) > 0);
  if (inUse.length <= 1) {
    const only = inUse[0] ?? newSet ?? history.at(-1);
    if (only) rollout.resize(only, spec.replicas, explain);
  } else if (newSet && isSaturated(newSet, spec.replicas)) {
    for (const set of inUse) if (set !== newSet) rollout.resize(set, 0, explain);
  } else if (spec.strategy.type !== 'Recreate') {
    scaleInProportion(rollout, inUse);
  }
}

function isSaturated(set: ReplicaSetEntry, replicas: number): boolean {
  return wanted(set) === replicas && available(set) === replicas && noted(set, DESIRED_REPLICAS) === replicas;
}

/**
 * In mid-rollout every ReplicaSet keeps its share of the ceiling. From 10 replicas with surge 3, split 8 and 5,
 * to 15: the ceiling goes from 13 to 18, so 8 × 18/13 rounds to 11 and 5 × 18/13 to 7. Rounding's leftover goes to the largest.
 */
function scaleInProportion(rollout: Rollout, inUse: ReplicaSetEntry[]): void {
  const { bounds, deployment } = rollout;
  const ceiling = bounds.replicas > 0 ? bounds.ceiling : 0;
  const change = ceiling - sum(inUse, wanted);
  // Among equals, additions favour the newer and removals take from the older.
  const largestFirst = inUse.toSorted((a, b) => wanted(b) - wanted(a) || (change > 0 ? b.id - a.id : a.id - b.id));

  let left = change;
  const sizes = largestFirst.map((set) => {
    const formerCeiling = noted(set, MAX_REPLICAS) || deployment.object.status.replicas;
    if (left === 0 || !formerCeiling) return wanted(set);
    const share = Math.round((wanted(set) * ceiling) / formerCeiling) - wanted(set);
    const step = change > 0 ? Math.min(share, left) : Math.max(share, left);
    left -= step;
    return wanted(set) + step;
  });
  largestFirst.forEach((set, index) => {
    const size = Math.max(0, (sizes[index] ?? 0) + (index === 0 ? left : 0));
    rollout.resize(set, size, (resize) => ({ rule: 'scaleInProportion', ...resize, ...bounds }));
  });
}
