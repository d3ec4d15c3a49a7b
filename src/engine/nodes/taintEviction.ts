import type { Taint } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Timer } from '../core/clock';
import { markDisrupted } from '../disruption/eviction';
import type { PodEntry } from '../pods/podEntry';
import type { NodeState } from './nodeState';
import { tolerates } from './taints';

/** Deletes Pods from a node with a NoExecute taint: at once, or when their toleration's time is up. */
export class TaintEviction {
  private readonly timers = new Map<PodEntry, Timer>();

  constructor(private readonly cluster: Cluster) {}

  review(node: NodeState, pods: Iterable<PodEntry> = node.pods): void {
    const { clock, timing } = this.cluster;
    const taints = node.entry.object.spec.taints?.filter(({ effect }) => effect === 'NoExecute') ?? [];
    for (const pod of pods) {
      const [first] = taints
        .map((taint) => ({ taint, seconds: toleratedSeconds(pod, taint) }))
        .sort((a, b) => a.seconds - b.seconds);
      const atMs = clock.nowMs + timing.controllerMs + (first?.seconds ?? Infinity) * 1000;
      const timer = this.timers.get(pod);
      if (timer && timer.atMs <= atMs && atMs !== Infinity) continue;
      clock.cancel(timer);
      this.timers.delete(pod);
      if (first && atMs !== Infinity)
        this.timers.set(
          pod,
          clock.at(atMs, () => this.evict(pod, node, first.taint)),
        );
    }
  }

  private evict(pod: PodEntry, node: NodeState, taint: Taint): void {
    const { decisions, events, garbage } = this.cluster;
    this.timers.delete(pod);
    if (pod.removed || pod.object.metadata.deletionTimestamp) return;
    events.from('taint-eviction-controller')(
      pod,
      'TaintManagerEviction',
      `Marking for deletion Pod ${pod.namespace}/${pod.name}`,
    );
    decisions.act(pod, { rule: 'evictFromTaintedNode', pod: pod.name, node: node.name, taint: taint.key });
    markDisrupted(this.cluster, pod, 'DeletionByTaintManager', 'Taint manager: deleting due to NoExecute taint');
    garbage.delete(pod);
  }
}

function toleratedSeconds(pod: PodEntry, taint: Taint): number {
  const toleration = pod.object.spec.tolerations?.find((candidate) => tolerates(candidate, taint));
  return toleration ? Math.max(0, toleration.tolerationSeconds ?? Infinity) : 0;
}
