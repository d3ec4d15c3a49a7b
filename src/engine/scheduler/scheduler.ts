import type { Pod } from '../../kube/types';
import type { Cluster } from '../cluster';
import { findCondition, podCondition, withCondition } from '../conditions';
import { type Timer, timestamp } from '../core/clock';
import { getOrAdd, memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import type { NodeState } from '../nodes/nodeState';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';
import { NodeChooser } from './nodeChooser';
import { preempt } from './preemption';

/** Gives each Pod a node that fits it, spreading siblings out, and leaves it Pending while none does. */
export class Scheduler {
  private readonly queue: WorkQueue<PodEntry>;
  private readonly chooser: NodeChooser;
  /** Pods that fit nowhere. Those with the same spec get the same answer, so only the first of each is tried again. */
  private readonly waiting = new Map<Pod['spec'], Set<PodEntry>>();
  private readonly placedSpecs = memo((_spec: Pod['spec']) => new Map<NodeState, Pod['spec']>());
  private retryTimer: Timer | undefined = undefined;
  private lastRetryMs = -Infinity;
  /** Of any Pod that has had a node. No Pod at or below it could push another off. */
  private lowestPriority = Infinity;

  constructor(private readonly cluster: Cluster) {
    this.chooser = new NodeChooser(cluster.nodes);
    this.queue = new WorkQueue(cluster, (pod) => this.schedule(pod));
    cluster.store.table('Pod').watch((pod, before) => this.follow(pod, before));
    for (const kind of ['Node', 'PersistentVolumeClaim']) cluster.store.table(kind).watch(() => this.retrySoon());
  }

  private follow(pod: PodEntry, before: Pod | undefined): void {
    const { metadata, spec } = pod.object;
    if (before && (pod.removed || before.spec !== spec) && !before.spec.nodeName)
      this.waiting.get(before.spec)?.delete(pod);
    if (spec.nodeName === undefined) {
      if (before?.spec !== spec) this.queue.add(pod);
      return;
    }
    const holds = !pod.removed && !hasFinished(pod.object);
    const held = before?.spec.nodeName !== undefined && !hasFinished(before);
    if (holds === held && before?.metadata === metadata) return;
    const node = pod.worker?.node ?? this.cluster.nodes.get(spec.nodeName);
    if (!node) return;
    if (held) this.chooser.account(pod, before, node, -1);
    if (holds) this.chooser.account(pod, pod.object, node, 1);
    this.lowestPriority = Math.min(this.lowestPriority, spec.priority ?? 0);
    if (holds && !held && node.entry.object.spec.taints) this.cluster.nodes.evictions.review(node, [pod]);
    this.retrySoon();
  }

  private retrySoon(): void {
    if (this.waiting.size === 0) return;
    const { clock, timing } = this.cluster;
    if (this.retryTimer) return clock.share(this.retryTimer);
    const atMs = Math.max(clock.nowMs + timing.controllerMs, this.lastRetryMs + timing.schedulerRetryMs);
    this.retryTimer = clock.at(atMs, () => {
      this.retryTimer = undefined;
      this.lastRetryMs = clock.nowMs;
      for (const [spec, pods] of [...this.waiting].sort(([a], [b]) => (b.priority ?? 0) - (a.priority ?? 0))) {
        for (const pod of pods) if (!this.schedule(pod)) break;
        if (pods.size === 0) this.waiting.delete(spec);
      }
    });
  }

  /** Says whether the Pod got a node. */
  private schedule(pod: PodEntry): boolean {
    const { spec, metadata } = pod.object;
    if (spec.nodeName !== undefined || metadata.deletionTimestamp) return false;
    if (spec.schedulingGates?.length) {
      this.holdBack(pod, 'SchedulingGated', 'Scheduling is blocked due to non-empty scheduling gates');
      return false;
    }
    const verdict = this.missingClaim(pod) ?? this.chooser.choose(pod);
    if (typeof verdict !== 'string') {
      this.bind(pod, verdict);
      return true;
    }
    if (this.holdBack(pod, 'Unschedulable', verdict)) {
      this.cluster.events.from('default-scheduler')(pod, 'FailedScheduling', verdict, 'Warning');
    }
    const siblings = getOrAdd(this.waiting, spec, () => new Set<PodEntry>()).add(pod);
    // Siblings make room one after another, as the first in line is tried again.
    const isFirst = siblings.values().next().value === pod;
    if (isFirst && (spec.priority ?? 0) > this.lowestPriority) preempt(this.cluster, this.chooser, pod);
    return false;
  }

  private missingClaim({ object, namespace }: PodEntry): string | undefined {
    const { nodes, store } = this.cluster;
    for (const { persistentVolumeClaim: claim } of object.spec.volumes ?? []) {
      if (!claim || store.table('PersistentVolumeClaim').get(namespace, claim.claimName)) continue;
      return `0/${nodes.list.length} nodes are available: persistentvolumeclaim "${claim.claimName}" not found. not found`;
    }
    return undefined;
  }

  private bind(pod: PodEntry, node: NodeState): void {
    const { clock, events, store } = this.cluster;
    const { apiVersion, kind, metadata, spec, status } = pod.object;
    const conditions = [podCondition('PodScheduled', 'True', timestamp(clock.nowMs), metadata.generation)];
    const message = `Successfully assigned ${pod.namespace}/${pod.name} to ${node.name}`;
    events.record(pod, { type: 'Normal', source: 'default-scheduler', reason: 'Scheduled', message });
    pod.trouble = undefined;
    store.update(pod, {
      apiVersion,
      kind,
      metadata,
      spec: this.placedSpec(spec, node),
      status: { phase: 'Pending', qosClass: status.qosClass, conditions },
    });
  }

  /** Siblings on one node share one spec. */
  private placedSpec(spec: Pod['spec'], node: NodeState): Pod['spec'] {
    return getOrAdd(this.placedSpecs(spec), node, () => ({ ...spec, nodeName: node.name }));
  }

  /** Says whether this is news. */
  private holdBack(pod: PodEntry, reason: string, message: string): boolean {
    const { clock, store } = this.cluster;
    const { metadata, status } = pod.object;
    if (findCondition(status.conditions, 'PodScheduled')?.message === message) return false;
    const condition = {
      type: 'PodScheduled',
      status: 'False',
      reason,
      message,
      observedGeneration: metadata.generation,
      lastProbeTime: null,
    };
    pod.trouble = 'Unschedulable';
    store.updateStatus(pod, {
      ...status,
      conditions: withCondition(status.conditions, condition, timestamp(clock.nowMs)),
    });
    return true;
  }
}
