import { createNewSet } from './history';
import { available, type ReplicaSetEntry, type Rollout, sum, wanted } from './rollout';

/**
 * A rolling update is two rules, applied in turn until neither can move:
 * add new Pods up to the ceiling, and remove old Pods down to the floor.
 *
 * With 10 replicas, surge 3 and 2 unavailable, the ceiling is 13 and the floor 8. The new ReplicaSet starts at 3
 * (10 + 3 = 13). The old one drops to 8, the floor. That makes room for 2 more (8 + 5 = 13). Then both rules are stuck
 * until a new Pod becomes available.
 */
export function rollingUpdate(rollout: Rollout): void {
  const newSet = rollout.newSet ?? startNewSet(rollout);
  do scaleUpNew(rollout, newSet);
  while (scaleDownOld(rollout, newSet));
}

function roomUnderCeiling({ allSets, bounds }: Rollout): number {
  return Math.max(0, bounds.ceiling - sum(allSets, wanted));
}

function startNewSet(rollout: Rollout): ReplicaSetEntry {
  const { bounds } = rollout;
  const total = sum(rollout.allSets, wanted);
  const size = Math.min(bounds.replicas, roomUnderCeiling(rollout));
  return createNewSet(rollout, size, (resize) => ({ rule: 'createReplicaSet', total, ...resize, ...bounds }));
}

function scaleUpNew(rollout: Rollout, newSet: ReplicaSetEntry): void {
  const { bounds } = rollout;
  if (wanted(newSet) > bounds.replicas) {
    return rollout.resize(newSet, bounds.replicas, (resize) => ({ rule: 'scaleToReplicas', ...resize }));
  }
  if (wanted(newSet) === bounds.replicas) return;
  const total = sum(rollout.allSets, wanted);
  const size = Math.min(bounds.replicas, wanted(newSet) + roomUnderCeiling(rollout));
  rollout.resize(newSet, size, (resize) => ({ rule: 'scaleUpNew', total, ...resize, ...bounds }));
}

/** Says whether it removed any. */
function scaleDownOld(rollout: Rollout, newSet: ReplicaSetEntry): boolean {
  const { allSets, oldSets, bounds } = rollout;
  const before = sum(oldSets, wanted);

  // Old Pods that are not available serve nobody, so they go first. New Pods that are not available yet are taken off
  // the allowance, or a broken new version would eat its way through old Pods that may still recover.
  let allowance = before + available(newSet) - bounds.floor;
  if (before === 0 || allowance <= 0) return false;
  for (const set of oldSets) {
    const count = Math.min(allowance, wanted(set) - available(set));
    if (count > 0) rollout.resize(set, wanted(set) - count, (resize) => ({ rule: 'removeUnhealthyOld', ...resize }));
    allowance -= count;
  }

  for (const set of oldSets) {
    if (wanted(set) === 0) continue;
    const availableNow = sum(allSets, available);
    const count = Math.min(wanted(set), availableNow - bounds.floor);
    if (count <= 0) continue;
    rollout.resize(set, wanted(set) - count, (resize) => ({
      rule: 'scaleDownOld',
      available: availableNow,
      ...resize,
      ...bounds,
    }));
  }
  return sum(oldSets, wanted) < before;
}
