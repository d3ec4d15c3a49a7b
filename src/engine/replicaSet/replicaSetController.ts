import type { ApiError } from '../../kube/errors';
import { matchesSelector } from '../../kube/selector';
import type { LabelSelector, ReplicaSet, ReplicationController } from '../../kube/types';
import type { Cluster } from '../cluster';
import { findCondition, withCondition, withoutCondition } from '../conditions';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import { addPod, removePod } from '../pods/podControl';
import type { PodEntry, PodStanding } from '../pods/podEntry';
import { isActive, isReady } from '../pods/podTracker';
import { omitZero, writeStatus } from '../status';
import { ScaleDownOrder } from './scaleDownOrder';

/** A ReplicationController is a ReplicaSet with a simpler selector. */
type SetEntry = Entry<ReplicaSet | ReplicationController>;

const KINDS = ['ReplicaSet', 'ReplicationController'] as const;

function isSet(entry: Entry | undefined): entry is SetEntry {
  return entry?.object.kind === 'ReplicaSet' || entry?.object.kind === 'ReplicationController';
}

function selectorOf({ kind, spec }: SetEntry['object']): LabelSelector {
  return kind === 'ReplicaSet' ? spec.selector : { matchLabels: spec.selector };
}

/** A ReplicaSet's active Pods, kept up to date as they change. */
class Members {
  readonly nodeOf = new Map<PodEntry, string>();
  /** Adopted or relabelled Pods that lack a label of the template. */
  readonly partlyLabelled = new Set<PodEntry>();
  readonly order = new ScaleDownOrder();
  ready = 0;
  available = 0;
}

/** Keeps the number of Pods that match a ReplicaSet's selector at its `replicas`. */
export class ReplicaSetController {
  private readonly queue: WorkQueue<SetEntry>;
  private readonly membersOf = memo((_set: Entry) => new Members());
  /** An owner's ReplicaSets that have Pods. A Deployment that never completes keeps hundreds of empty ones. */
  private readonly familyOf = memo((_owner: Entry) => new Set<Entry>());

  constructor(private readonly cluster: Cluster) {
    this.queue = new WorkQueue(cluster, (set) => this.sync(set));
    for (const kind of KINDS) {
      this.queue.follow(cluster.store.table(kind));
      cluster.podClaims.register(kind, this.queue.add);
    }
    cluster.store.table('ReplicaSet').watch((set, before) => {
      if (before?.metadata.ownerReferences !== set.object.metadata.ownerReferences) this.joinFamily(set);
    });
    cluster.pods.onStanding((pod, before, after) => {
      this.count(pod, before, -1);
      this.count(pod, after, 1);
    });
    cluster.store.table('Pod').watch((pod, before) => {
      this.noteNode(pod);
      if (before && before.metadata !== pod.object.metadata) this.noteLabels(pod);
    });
  }

  /** Enters the set in its owner's family, and drops those that have left it or have no Pods. */
  private joinFamily(set: SetEntry): ReadonlySet<Entry> {
    const head = set.owner ?? set;
    const family = this.familyOf(head);
    for (const sibling of family) {
      const hasLeft = sibling.removed || (sibling.owner ?? sibling) !== head;
      if (hasLeft || this.membersOf(sibling).nodeOf.size === 0) family.delete(sibling);
    }
    return family.add(set);
  }

  private count(pod: PodEntry, standing: PodStanding | undefined, change: 1 | -1): void {
    if (!isSet(standing?.owner) || !isActive(standing.stage)) return;
    const members = this.membersOf(standing.owner);
    if (isReady(standing.stage)) members.ready += change;
    if (standing.stage === 'available') members.available += change;
    const now = pod.removed ? undefined : pod.standing.latest;
    if (now?.owner !== standing.owner || !isActive(now.stage)) this.moveTo(standing.owner, pod, undefined);
    this.queue.add(standing.owner);
  }

  private noteNode(pod: PodEntry): void {
    if (pod.removed || !isSet(pod.owner) || !isActive(pod.standing.latest?.stage)) return;
    this.moveTo(pod.owner, pod, pod.object.spec.nodeName ?? '');
  }

  private noteLabels(pod: PodEntry): void {
    if (!isSet(pod.owner)) return;
    const { nodeOf, partlyLabelled } = this.membersOf(pod.owner);
    const matchLabels = pod.owner.object.spec.template.metadata?.labels;
    if (nodeOf.has(pod) && !matchesSelector({ matchLabels }, pod.object.metadata.labels)) partlyLabelled.add(pod);
    else partlyLabelled.delete(pod);
  }

  private moveTo(set: SetEntry, pod: PodEntry, node: string | undefined): void {
    const { nodeOf, order, partlyLabelled } = this.membersOf(set);
    const formerNode = nodeOf.get(pod);
    if (node === undefined) partlyLabelled.delete(pod);
    else order.set(pod, node);
    if (node === formerNode) return;
    if (formerNode !== undefined) order.delete(pod, formerNode);
    if (node === undefined) nodeOf.delete(pod);
    else nodeOf.set(pod, node);
    for (const sibling of this.joinFamily(set)) {
      const siblingOrder = this.membersOf(sibling).order;
      if (formerNode !== undefined) siblingOrder.recount(formerNode);
      if (node !== undefined) siblingOrder.recount(node);
    }
  }

  private sync(set: SetEntry): void {
    const { metadata, spec, status } = set.object;
    this.cluster.podClaims.claim(set, selectorOf(set.object));
    const members = this.membersOf(set);
    const had = members.nodeOf.size;
    let refusal: ApiError | undefined;
    if (had !== spec.replicas && !metadata.deletionTimestamp) {
      if (had < spec.replicas) refusal = this.addPods(set, spec.replicas - had);
      else this.removePods(set, had - spec.replicas);
      // A change that the Deployment asked for is already explained by the Deployment's own decision.
      const count = Math.abs(members.nodeOf.size - had);
      if (count > 0 && (!set.owner || status.observedGeneration === metadata.generation)) {
        const rule = had < spec.replicas ? 'createPods' : 'deletePods';
        this.cluster.decisions.act(set, { rule, replicaSet: set.name, count, had, wanted: spec.replicas });
      }
    }
    this.queue.retryWhile(set, refusal !== undefined);
    this.writeStatus(set, refusal);
  }

  private addPods(set: SetEntry, count: number): ApiError | undefined {
    const order = { owner: set, revision: set, template: set.object.spec.template };
    for (let made = 0; made < count; made++) {
      const refusal = addPod(this.cluster, order);
      if (refusal) return refusal;
    }
    return undefined;
  }

  private removePods(set: SetEntry, count: number): void {
    const family = [...this.joinFamily(set)];
    const crowdingOn = (node: string): number =>
      family.reduce((sum, sibling) => sum + this.membersOf(sibling).order.countOn(node), 0);
    for (const pod of this.membersOf(set).order.first(count, crowdingOn)) removePod(this.cluster, set, pod);
  }

  private writeStatus(set: SetEntry, refusal: ApiError | undefined): void {
    const { clock, store, decisions } = this.cluster;
    const { metadata, spec, status } = set.object;
    const { nodeOf, partlyLabelled, ready, available } = this.membersOf(set);
    let { conditions } = status;
    if (!refusal) {
      conditions = withoutCondition(conditions, 'ReplicaFailure');
    } else if (!findCondition(conditions, 'ReplicaFailure')) {
      const failure = { type: 'ReplicaFailure', status: 'True', reason: 'FailedCreate', message: refusal.message };
      conditions = withCondition(conditions, failure, timestamp(clock.nowMs));
    }
    writeStatus(store, set, {
      replicas: nodeOf.size,
      fullyLabeledReplicas: omitZero(nodeOf.size - partlyLabelled.size),
      readyReplicas: omitZero(ready),
      availableReplicas: omitZero(available),
      observedGeneration: metadata.generation,
      conditions,
    });
    if (set.owner) return;

    const { replicas, minReadySeconds = 0 } = spec;
    if (refusal)
      decisions.wait(set, { rule: 'podsRefused', missing: replicas - nodeOf.size, message: refusal.message });
    else if (available >= replicas) decisions.wait(set, { rule: 'complete', replicas });
    else decisions.wait(set, { rule: 'awaitAvailable', available, replicas, minReadySeconds });
  }
}
