import type { Pod } from '../../kube/types';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import type { NodeState } from '../nodes/nodeState';
import type { Nodes } from '../nodes/nodes';
import { isTolerated } from '../nodes/taints';
import type { PodEntry } from '../pods/podEntry';
import { demandOf } from './demand';
import { type Filter, failedSchedulingMessage, filtersFor, type Rejection } from './filters';
import { pinnedNode } from './nodeAffinity';
import { preferencesOf } from './preferences';
import { Topology } from './topology';

/** As in a large real cluster, the search ends once it has enough nodes to choose from. */
const ENOUGH_NODES = 50;
const NOT_THE_PINNED_NODE: Rejection = { reasons: ["node(s) didn't satisfy plugin(s) [NodeAffinity]"], curable: false };
const UNWELCOME_POINTS = 10_000;

/** Of the nodes that pass the filters, picks the one with fewest of the Pod's siblings, and then the least loaded. */
export class NodeChooser {
  private readonly topology: Topology;
  /** By node index. */
  private readonly siblingsOf = memo((_owner: Entry): number[] => []);
  private nextNode = 0;

  constructor(private readonly nodes: Nodes) {
    this.topology = new Topology(nodes);
  }

  account(pod: PodEntry, object: Pod, node: NodeState, change: 1 | -1): void {
    node.account(pod, demandOf(object.spec), change);
    this.topology.account(object, node, change);
    if (!pod.owner || object.metadata.deletionTimestamp) return;
    const siblings = this.siblingsOf(pod.owner);
    while (siblings.length <= node.index) siblings.push(0);
    siblings[node.index] = (siblings[node.index] ?? 0) + change;
  }

  fits({ object }: PodEntry, node: NodeState): boolean {
    return !reject(filtersFor(object, demandOf(object.spec), this.nodes.list, this.topology), node);
  }

  /** The best node, or the message that says why there is none. */
  choose(pod: PodEntry): NodeState | string {
    const { object } = pod;
    const nodes = this.nodes.list;
    const filters = filtersFor(object, demandOf(object.spec), nodes, this.topology);
    const pinnedName = pinnedNode(object.spec);
    if (pinnedName !== undefined) {
      const pinned = this.nodes.get(pinnedName);
      const rejected = (pinned && reject(filters, pinned)) ?? NOT_THE_PINNED_NODE;
      if (pinned && rejected === NOT_THE_PINNED_NODE) return pinned;
      return failedSchedulingMessage(
        nodes.map((node) => (node === pinned ? rejected : NOT_THE_PINNED_NODE)),
        object,
      );
    }

    const preferences = preferencesOf(object, this.topology);
    const siblings = pod.owner ? this.siblingsOf(pod.owner) : [];
    const rejections: Rejection[] = [];
    const start = nodes.length > ENOUGH_NODES ? this.nextNode : pod.key;
    let best: NodeState | undefined;
    let bestPoints = -Infinity;
    let tried = 0;
    for (; tried < nodes.length && tried - rejections.length < ENOUGH_NODES; tried++) {
      const node = nodes[(start + tried) % nodes.length];
      if (!node) continue;
      const rejected = reject(filters, node);
      if (rejected) {
        rejections.push(rejected);
        continue;
      }
      const load =
        (node.usedCpu / node.totalCpu + node.usedMemory / node.totalMemory + node.pods.size / node.maxPods) / 3;
      let points = -(node.index < siblings.length ? (siblings[node.index] ?? 0) : 0) - (load || 0);
      for (const preference of preferences) points += preference(node);
      const { taints } = node.entry.object.spec;
      if (taints?.some((taint) => !isTolerated(taint, object.spec.tolerations))) points -= UNWELCOME_POINTS;
      if (points > bestPoints) {
        best = node;
        bestPoints = points;
      }
    }
    this.nextNode = (start + tried) % (nodes.length || 1);
    return best ?? failedSchedulingMessage(rejections, object);
  }
}

function reject(filters: readonly Filter[], node: NodeState): Rejection | undefined {
  for (const filter of filters) {
    const rejected = filter(node);
    if (rejected) return rejected;
  }
  return undefined;
}
