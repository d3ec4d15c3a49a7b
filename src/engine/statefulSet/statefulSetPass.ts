import type { StatefulSet } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { RevisionEntry } from '../controllerRevisions';
import type { Entry } from '../core/entry';
import type { Wait } from '../decisions';
import type { PodEntry } from '../pods/podEntry';
import type { Ordinals } from './ordinals';
import { addStatefulPod, removeStatefulPod } from './statefulPod';

/**
 * One pass over a StatefulSet: fill gaps from the lowest ordinal up, drop extra Pods from the highest down, then update
 * from the highest down. Unless its policy is Parallel, each step waits until every Pod before it is available.
 * Each method returns what it waits for, or nothing if the next step may go ahead.
 */
export class StatefulSetPass {
  private readonly spec: StatefulSet['spec'];
  private readonly first: number;
  private readonly end: number;
  private readonly partition: number;
  private readonly ordered: boolean;

  constructor(
    private readonly cluster: Cluster,
    private readonly set: Entry<StatefulSet>,
    private readonly ordinals: Ordinals,
    /** The revision that the last finished update left, and the one that is wanted. */
    private readonly revisions: { current: RevisionEntry; update: RevisionEntry },
  ) {
    this.spec = set.object.spec;
    this.first = this.spec.ordinals?.start ?? 0;
    this.end = this.first + this.spec.replicas;
    this.partition = this.first + (this.spec.updateStrategy.rollingUpdate?.partition ?? 0);
    this.ordered = this.spec.podManagementPolicy !== 'Parallel';
  }

  run(): Wait {
    this.ordinals.startAt(this.first);
    for (const pod of this.ordinals.finished) removeStatefulPod(this.cluster, this.set, pod);
    return this.fillGaps() ?? this.dropExtra() ?? this.update() ?? this.rest();
  }

  private fillGaps(): Wait | undefined {
    const { ordinals, ordered, first, end } = this;
    const holdUp = ordered ? this.unavailable(first, end, Math.min) : undefined;
    const made: number[] = [];
    let wait: Wait | undefined;
    for (let gap = ordinals.firstGap(); gap < (holdUp ?? end) && !wait; gap = ordinals.firstGap()) {
      const pod = `${this.set.name}-${gap}`;
      const taken = this.cluster.store.table('Pod').get(this.set.namespace, pod);
      const refusal = taken ? undefined : addStatefulPod(this.cluster, this.set, this.revisionFor(gap), gap);
      if (taken) wait = { rule: 'awaitOrdinalGone', pod };
      else if (refusal)
        wait = { rule: 'podsRefused', missing: this.spec.replicas - ordinals.pods.size, message: refusal.message };
      else if (made.push(gap) && ordered) wait = { rule: 'awaitOrdinalAvailable', pod };
    }
    if (made[0] !== undefined) {
      const { revision } = this.revisionFor(made[0]).object;
      this.cluster.decisions.act(this.set, {
        rule: 'createOrdinals',
        count: made.length,
        pod: `${this.set.name}-${made[0]}`,
        revision,
      });
    }
    return wait ?? this.waitFor(holdUp);
  }

  private dropExtra(): Wait | undefined {
    const { ordinals, ordered, first, end } = this;
    const highest = ordinals.highest();
    const candidates =
      ordered && highest >= end ? [highest] : [...(highest >= end ? ordinals.pods.keys() : ordinals.belowFirst)];
    const extra = candidates
      .filter((ordinal) => ordinal < first || ordinal >= end)
      .sort((a, b) => b - a)
      .slice(0, ordered ? 1 : undefined)
      .flatMap((ordinal) => ordinals.pods.get(ordinal) ?? []);
    const staying = extra.filter((pod) => !pod.object.metadata.deletionTimestamp);
    for (const pod of staying) removeStatefulPod(this.cluster, this.set, pod, true);
    if (staying[0]) {
      const { replicas } = this.spec;
      this.cluster.decisions.act(this.set, {
        rule: 'removeOrdinals',
        count: staying.length,
        pod: staying[0].name,
        replicas,
      });
    }
    return extra[0] && { rule: 'awaitOrdinalGone', pod: extra[0].name };
  }

  private update(): Wait | undefined {
    const { ordinals, revisions, partition, end } = this;
    if (this.spec.updateStrategy.type === 'OnDelete') return undefined;
    const next = ordinals.highestOutdated(revisions.update);
    const pod = next >= partition ? ordinals.pods.get(next) : undefined;
    if (!pod) return undefined;
    const holdUp = this.unavailable(next + 1, end, Math.max);
    if (holdUp !== undefined) return this.waitFor(holdUp);
    removeStatefulPod(this.cluster, this.set, pod);
    this.cluster.decisions.act(this.set, {
      rule: 'replaceOrdinal',
      pod: pod.name,
      revision: revisions.update.object.revision,
    });
    return { rule: 'awaitOrdinalGone', pod: pod.name };
  }

  private rest(): Wait {
    const { replicas, updateStrategy, minReadySeconds = 0 } = this.spec;
    const { unavailable } = this.ordinals;
    const updated = this.ordinals.countOf(this.revisions.update);
    if (unavailable.size > 0)
      return { rule: 'awaitAvailable', available: replicas - unavailable.size, replicas, minReadySeconds };
    if (updated === replicas) return { rule: 'complete', replicas };
    if (updateStrategy.type === 'OnDelete') return { rule: 'onDelete', updated, replicas };
    return { rule: 'heldByPartition', partition: this.partition - this.first, updated, replicas };
  }

  /** Below the partition a Pod that is deleted comes back as it was. */
  private revisionFor(ordinal: number): RevisionEntry {
    return ordinal < this.partition && this.spec.updateStrategy.type !== 'OnDelete'
      ? this.revisions.current
      : this.revisions.update;
  }

  private unavailable(from: number, before: number, pick: (a: number, b: number) => number): number | undefined {
    let found: number | undefined;
    for (const ordinal of this.ordinals.unavailable)
      if (ordinal >= from && ordinal < before) found = pick(found ?? ordinal, ordinal);
    return found;
  }

  private waitFor(ordinal: number | undefined): Wait | undefined {
    const pod = ordinal === undefined ? undefined : this.ordinals.pods.get(ordinal);
    if (!pod) return undefined;
    if (pod.object.metadata.deletionTimestamp) return { rule: 'awaitOrdinalGone', pod: pod.name };
    return { rule: this.isBrokenLeftover(pod) ? 'stuckOnBrokenOrdinal' : 'awaitOrdinalAvailable', pod: pod.name };
  }

  private isBrokenLeftover({ standing }: PodEntry): boolean {
    return standing.latest?.stage === 'failing' && standing.latest.revision !== this.revisions.update;
  }
}
