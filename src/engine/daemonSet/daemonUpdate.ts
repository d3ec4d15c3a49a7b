import { resolveIntOrPercent } from '../../kube/intOrPercent';
import type { DaemonSet } from '../../kube/types';
import type { Bounds } from '../decisions';
import type { PodEntry } from '../pods/podEntry';

/** One node that should run the daemon, and the Pods that it has. */
export interface Slot {
  node: string;
  /** Oldest first, Terminating ones too. */
  pods: PodEntry[];
  /** The Pod of the latest revision and that of an older one, leaving Terminating ones aside. */
  fresh: PodEntry | undefined;
  outdated: PodEntry | undefined;
}

/** For a DaemonSet both percentages round up. */
export function daemonBounds({ updateStrategy }: DaemonSet['spec'], nodes: number): Bounds {
  const rolling = updateStrategy.type === 'OnDelete' ? undefined : updateStrategy.rollingUpdate;
  const maxSurge = resolveIntOrPercent(rolling?.maxSurge ?? 0, nodes, 'up');
  const allowed = resolveIntOrPercent(rolling?.maxUnavailable ?? 1, nodes, 'up');
  const maxUnavailable = Math.min(nodes, allowed === 0 && maxSurge === 0 ? 1 : allowed);
  return { replicas: nodes, maxSurge, maxUnavailable, ceiling: nodes + maxSurge, floor: nodes - maxUnavailable };
}

export function isServed({ fresh, outdated }: Slot): boolean {
  return Boolean(fresh?.available || outdated?.available);
}

/**
 * The nodes whose turn has come. Without surge a node loses its old Pod first, so `maxUnavailable` sets how many; with
 * surge it gets the new Pod beside the old, so `maxSurge` does. An old Pod that is not available never has to wait.
 */
export function slotsToUpdate(slots: Slot[], { maxSurge, maxUnavailable }: Bounds): Slot[] {
  const due = slots.filter(({ outdated, fresh }) => outdated && !fresh);
  const allowance =
    maxSurge > 0
      ? maxSurge - slots.filter(({ outdated, fresh }) => outdated && fresh && !fresh.available).length
      : maxUnavailable - slots.filter((slot) => !isServed(slot)).length;
  return [...due.filter((slot) => !isServed(slot)), ...due.filter(isServed).slice(0, Math.max(0, allowance))];
}
