import type { Cluster } from '../cluster';
import { markDisrupted } from '../disruption/eviction';
import type { NodeState } from '../nodes/nodeState';
import type { PodEntry } from '../pods/podEntry';
import type { NodeChooser } from './nodeChooser';

const MESSAGE = 'default-scheduler: preempting to accommodate a higher priority pod';

function priorityOf({ object }: PodEntry): number {
  return object.spec.priority ?? 0;
}

function isLeaving({ object }: PodEntry): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

/** Makes room for a Pod that fits nowhere, by deleting as few and as lowly Pods as will do. */
export function preempt(cluster: Cluster, chooser: NodeChooser, pod: PodEntry): void {
  const { events, garbage, nodes, store } = cluster;
  const { metadata, spec, status } = pod.object;
  const nominated = nodes.get(status.nominatedNodeName ?? '');
  if (spec.preemptionPolicy === 'Never' || [...(nominated?.pods ?? [])].some(isLeaving)) return;

  let best: { node: NodeState; victims: PodEntry[] } | undefined;
  for (const node of nodes.list) {
    const victims = victimsOn(chooser, node, pod);
    if (victims && (!best || isCheaper(victims, best.victims))) best = { node, victims };
  }
  if (!best) return;
  const { name } = best.node;
  store.updateStatus(pod, { ...status, nominatedNodeName: name });
  for (const victim of best.victims) {
    markDisrupted(cluster, victim, 'PreemptionByScheduler', MESSAGE);
    events.from('default-scheduler')(victim, 'Preempted', `Preempted by pod ${metadata.uid} on node ${name}`);
    garbage.delete(victim);
  }
}

/** Takes every lesser Pod off the node, and puts back those that leave room, the most important first. */
function victimsOn(chooser: NodeChooser, node: NodeState, pod: PodEntry): PodEntry[] | undefined {
  const lesser = [...node.pods].filter((other) => priorityOf(other) < priorityOf(pod));
  const move = (other: PodEntry, change: 1 | -1): void => chooser.account(other, other.object, node, change);
  for (const other of lesser) move(other, -1);
  const helps = lesser.length > 0 && chooser.fits(pod, node);
  const gone = lesser
    .sort((a, b) => priorityOf(b) - priorityOf(a) || a.id - b.id)
    .filter((other) => {
      if (!helps || isLeaving(other)) return true;
      move(other, 1);
      if (chooser.fits(pod, node)) return false;
      move(other, -1);
      return true;
    });
  for (const other of gone) move(other, 1);
  return helps ? gone.filter((other) => !isLeaving(other)) : undefined;
}

/** Victims are listed with the most important first. */
function isCheaper(victims: PodEntry[], others: PodEntry[]): boolean {
  const highest = ([first]: PodEntry[]): number => (first ? priorityOf(first) : Number.MIN_SAFE_INTEGER);
  return (highest(victims) - highest(others) || victims.length - others.length) < 0;
}
