import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';
import type { Action, Resize, Wait } from '../decisions';
import { createNewSet } from './history';
import { type ReplicaSetEntry, type Rollout, sum, wanted } from './rollout';

/** Recreate stops every old Pod, waits until the last has ended, and only then starts the new ones. */
export function recreate(rollout: Rollout): void {
  const { oldSets, newSet, spec } = rollout;
  for (const set of oldSets) {
    if (wanted(set) > 0) rollout.resize(set, 0, (resize) => ({ rule: 'recreateStopOld', ...resize }));
  }
  if (oldSets.some(hasPodsLeft)) return;

  const explain = (resize: Resize): Action => ({
    rule: rollout.history.length > 0 ? 'recreateStartNew' : 'scaleToReplicas',
    ...resize,
  });
  if (newSet) rollout.resize(newSet, spec.replicas, explain);
  else createNewSet(rollout, spec.replicas, explain);
}

/** The old Pods go without waking the controller, so this is asked again as each one does. */
export function waitForOldPods({ oldSets }: Rollout): Wait {
  const terminating = sum(oldSets, (set) => set.dependents?.size ?? 0);
  return terminating > 0 ? { rule: 'awaitOldPodsGone', terminating } : { rule: 'oldPodsGoneUnnoticed' };
}

/** Terminating Pods count here, unlike in a rolling update. */
export function hasPodsLeft(set: ReplicaSetEntry): boolean {
  for (const pod of set.dependents ?? []) if (!hasFinished((pod as PodEntry).object)) return true;
  return false;
}
