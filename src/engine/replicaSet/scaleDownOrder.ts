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

/** One node's Pods with the next to go last, and how many Pods of the whole Deployment that node held. */
interface NodeQueue {
  node: string;
  candidates: Candidate[];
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
  private readonly podsByNode = new Map<string, Set<PodEntry>>();
  private readonly queues = new Map<string, NodeQueue>();
  private readonly changedNodes = new Set<string>();
  private readonly heap = new TinyQueue<NodeQueue>([], (a, b) => compare(a.next, b.next, b.crowding - a.crowding));

  add(pod: PodEntry, node: string): void {
    getOrAdd(this.podsByNode, node, () => new Set()).add(pod);
  }

  delete(pod: PodEntry, node: string): void {
    this.podsByNode.get(node)?.delete(pod);
  }

  countOn(node: string): number {
    return this.podsByNode.get(node)?.size ?? 0;
  }

  /** Something changed about a Pod on this node, in this ReplicaSet or a sibling. */
  touch(node: string): void {
    if (this.podsByNode.has(node)) this.changedNodes.add(node);
  }

  first(count: number, crowdingOn: (node: string) => number): PodEntry[] {
    for (const node of this.changedNodes) {
      const candidates = Array.from(this.podsByNode.get(node) ?? [], candidateOf).sort((a, b) => compare(b, a));
      this.enqueue(node, candidates, crowdingOn(node));
    }
    this.changedNodes.clear();

    const chosen: PodEntry[] = [];
    while (chosen.length < count) {
      const queue = this.heap.pop();
      if (!queue) break;
      if (this.queues.get(queue.node) !== queue) continue;
      chosen.push(queue.next.pod);
      this.enqueue(queue.node, queue.candidates, queue.crowding);
    }
    return chosen;
  }

  private enqueue(node: string, candidates: Candidate[], crowding: number): void {
    const next = candidates.pop();
    if (!next) return void this.queues.delete(node);
    const queue = { node, candidates, next, crowding };
    this.queues.set(node, queue);
    this.heap.push(queue);
  }
}
