import TinyQueue from 'tinyqueue';
import { getOrAdd } from '../core/memo';
import type { PodEntry } from '../pods/podEntry';

const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';

interface Candidate {
  pod: PodEntry;
  /** 0 not placed, 1 Pending, 2 Running but not Ready, 3 Ready. */
  health: number;
  cost: number;
  readySinceMs: number;
  restarts: number;
}

class PodsOnNode {
  readonly pods = new Set<PodEntry>();
  /** With the next to go last. Undefined after a change. */
  sorted: Candidate[] | undefined = undefined;
  turn: Turn | undefined = undefined;
}

/** A node's next Pod to go, and how many Pods of the whole Deployment that node held. */
interface Turn {
  from: PodsOnNode;
  index: number;
  next: Candidate;
  crowding: number;
}

function candidateOf(pod: PodEntry): Candidate {
  const { metadata, spec, status } = pod.object;
  const health = !spec.nodeName ? 0 : status.phase === 'Pending' ? 1 : pod.readySinceMs === Infinity ? 2 : 3;
  const cost = Number(metadata.annotations?.[DELETION_COST] ?? 0) || 0;
  const restarts = status.containerStatuses?.reduce((most, { restartCount }) => Math.max(most, restartCount), 0) ?? 0;
  return { pod, health, cost, readySinceMs: health === 3 ? pod.readySinceMs : 0, restarts };
}

/** Negative if `a` goes first. Kubernetes compares ages only roughly and then draws lots; the youngest is one fair draw. */
function compare(a: Candidate, b: Candidate, crowdingDifference = 0): number {
  return (
    a.health - b.health ||
    a.cost - b.cost ||
    crowdingDifference ||
    b.readySinceMs - a.readySinceMs ||
    b.restarts - a.restarts ||
    b.pod.id - a.pod.id
  );
}

/**
 * Which Pods a ReplicaSet deletes first: those not placed, then Pending, then not Ready; the lower deletion cost; those
 * on the node with most Pods of the same Deployment; the most recently Ready; the most restarted; the youngest.
 *
 * Only nodes on which something changed are sorted again, so deleting 10,000 Pods one by one stays cheap.
 */
export class ScaleDownOrder {
  private readonly byNode = new Map<string, PodsOnNode>();
  private readonly changedNodes = new Set<string>();
  private readonly turns = new TinyQueue<Turn>([], (a, b) => compare(a.next, b.next, b.crowding - a.crowding));

  /** A Pod has come to a node, or has changed there. */
  set(pod: PodEntry, node: string): void {
    const onNode = getOrAdd(this.byNode, node, () => new PodsOnNode());
    onNode.pods.add(pod);
    onNode.sorted = undefined;
    this.changedNodes.add(node);
  }

  delete(pod: PodEntry, node: string): void {
    const onNode = this.byNode.get(node);
    if (onNode?.pods.delete(pod) && onNode.sorted?.pop()?.pod !== pod) onNode.sorted = undefined;
  }

  countOn(node: string): number {
    return this.byNode.get(node)?.pods.size ?? 0;
  }

  /** A Pod of this ReplicaSet or a sibling has come to this node or left it. */
  recount(node: string): void {
    if (this.byNode.has(node)) this.changedNodes.add(node);
  }

  first(count: number, crowdingOn: (node: string) => number): PodEntry[] {
    for (const node of this.changedNodes) {
      const onNode = this.byNode.get(node);
      if (!onNode) continue;
      onNode.sorted ??= Array.from(onNode.pods, candidateOf).sort((a, b) => compare(b, a));
      this.offer(onNode, onNode.sorted.length - 1, crowdingOn(node));
    }
    this.changedNodes.clear();

    const chosen: PodEntry[] = [];
    while (chosen.length < count) {
      const turn = this.turns.pop();
      if (!turn) break;
      if (turn.from.turn !== turn) continue;
      chosen.push(turn.next.pod);
      this.offer(turn.from, turn.index - 1, turn.crowding);
    }
    return chosen;
  }

  private offer(from: PodsOnNode, index: number, crowding: number): void {
    const next = index < 0 ? undefined : from.sorted?.[index];
    from.turn = next && { from, index, next, crowding };
    if (from.turn) this.turns.push(from.turn);
  }
}
