import { notFound } from '../../kube/errors';
import { checkLimit } from '../../kube/limits';
import type { Node, Taint } from '../../kube/types';
import type { Cluster } from '../cluster';
import { isTrue, withCondition } from '../conditions';
import { type Timer, timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { mix } from '../core/random';
import { WorkQueue } from '../core/workQueue';
import { nodeConditions, nodeObject } from './nodeObject';
import { NodeState } from './nodeState';
import { TaintEviction } from './taintEviction';
import { CORDONED, UNREACHABLE } from './taints';

/** How long the control plane waits for a silent kubelet before it gives the node up. */
const MONITOR_GRACE_MS = 50_000;
/** How long Pods outlive the Node object that they were on. */
const ORPHAN_DELAY_MS = 50_000;

/** The cluster's machines, and the controller that keeps their Node objects and taints in step with them. */
export class Nodes {
  /** In order of joining. */
  list: NodeState[] = [];
  readonly evictions: TaintEviction;
  private readonly byName = new Map<string, NodeState>();
  private readonly silences = new Map<NodeState, Timer>();
  private joined = 0;

  constructor(private readonly cluster: Cluster) {
    this.evictions = new TaintEviction(cluster);
    const queue = new WorkQueue<Entry<Node>>(cluster, (entry) => this.sync(entry));
    cluster.store.table('Node').watch((entry, before) => {
      if (entry.removed) this.retire(entry);
      else if (before) queue.add(entry);
      if (!before || before.spec.unschedulable === entry.object.spec.unschedulable) return;
      const reason = before.spec.unschedulable ? 'NodeSchedulable' : 'NodeNotSchedulable';
      cluster.events.from('kubelet')(entry, reason, `Node ${entry.name} status is now: ${reason}`);
    });
  }

  get(name: string): NodeState | undefined {
    return this.byName.get(name);
  }

  /** A new machine of the pool's kind joins. Returns its name. */
  add(): string {
    const { clock, store, world } = this.cluster;
    checkLimit('nodes', this.list.length + 1);
    const index = this.joined++;
    const object = nodeObject(world.nodes, index, timestamp(clock.nowMs));
    if (store.table('Node').get('', object.metadata.name)) return this.add();
    return store.insert(object, mix(world.seed, index), (entry) => {
      const node = new NodeState(entry, index);
      this.list.push(node);
      this.byName.set(node.name, node);
    }).name;
  }

  /** The machine loses power. Its Pods stop at once, but look Ready until the control plane misses the kubelet. */
  fail(name: string): void {
    const node = this.require(name);
    if (!node.up) return;
    this.switchOff(node);
    this.silences.set(
      node,
      this.cluster.clock.after(MONITOR_GRACE_MS, () => this.giveUpOn(node)),
    );
  }

  recover(name: string): void {
    const { clock, events, store } = this.cluster;
    const node = this.require(name);
    if (node.up) return;
    node.up = true;
    clock.cancel(this.silences.get(node));
    const { status } = node.entry.object;
    store.updateStatus(node.entry, { ...status, conditions: nodeConditions(true, timestamp(clock.nowMs)) });
    events.from('kubelet')(node.entry, 'NodeReady', `Node ${name} status is now: NodeReady`);
    for (const worker of node.workers) worker.revive();
  }

  private require(name: string): NodeState {
    const node = this.get(name);
    if (!node) throw notFound('Node', name);
    return node;
  }

  private switchOff(node: NodeState): void {
    node.up = false;
    for (const worker of node.workers) worker.cutOff();
  }

  private giveUpOn({ entry, name, pods }: NodeState): void {
    const { clock, events, store } = this.cluster;
    const now = timestamp(clock.nowMs);
    const record = events.from('node-controller');
    store.updateStatus(entry, { ...entry.object.status, conditions: nodeConditions(false, now) });
    record(entry, 'NodeNotReady', `Node ${name} status is now: NodeNotReady`);
    for (const pod of pods) {
      const { status } = pod.object;
      this.cluster.pods.report(pod, 'failing', 'NodeNotReady');
      if (!isTrue(status.conditions, 'Ready')) continue;
      const notReady = { type: 'Ready', status: 'False', lastProbeTime: null };
      store.updateStatus(pod, { ...status, conditions: withCondition(status.conditions, notReady, now) });
      record(pod, 'NodeNotReady', 'Node is not ready', 'Warning');
    }
  }

  private sync(entry: Entry<Node>): void {
    const { spec, status } = entry.object;
    const node = this.get(entry.name);
    if (!node) return;
    const lost = !isTrue(status.conditions, 'Ready');
    const wanted: Taint[] = spec.unschedulable ? [CORDONED] : [];
    if (lost) wanted.push({ key: UNREACHABLE, effect: 'NoSchedule' }, { key: UNREACHABLE, effect: 'NoExecute' });
    const same =
      (a: Taint) =>
      (b: Taint): boolean =>
        a.key === b.key && a.effect === b.effect;
    const current = spec.taints ?? [];
    const kept = current.filter(
      (taint) => (taint.key !== CORDONED.key && taint.key !== UNREACHABLE) || wanted.some(same(taint)),
    );
    const added = wanted.filter((taint) => !kept.some(same(taint)));
    if (added.length > 0 || kept.length < current.length) {
      const timeAdded = timestamp(this.cluster.clock.nowMs);
      const taints = [...kept, ...added.map((taint) => ({ ...taint, timeAdded }))];
      this.cluster.store.update(entry, {
        ...entry.object,
        spec: { ...spec, taints: taints.length > 0 ? taints : undefined },
      });
    }
    this.evictions.review(node);
  }

  private retire(entry: Entry<Node>): void {
    const { clock, garbage } = this.cluster;
    const node = this.get(entry.name);
    if (!node) return;
    this.list = this.list.filter((other) => other !== node);
    this.byName.delete(entry.name);
    clock.cancel(this.silences.get(node));
    this.switchOff(node);
    clock.after(ORPHAN_DELAY_MS, () => {
      for (const pod of node.pods) garbage.delete(pod, 'background', 0);
    });
  }
}
