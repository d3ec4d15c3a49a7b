import { isKind, type Pod } from '../../kube/types';
import type { Cluster } from '../cluster';
import { isTrue } from '../conditions';
import type { Entry } from '../core/entry';
import { dependentsOf } from '../ownership';
import { REVISION_HASH } from '../revisions';
import { asStoredMs } from '../timing';
import type { PodEntry, PodStage, PodStanding, PodTrouble } from './podEntry';

/** `before` is missing for a new Pod, and `after` for one that is gone. */
export type StandingListener = (pod: PodEntry, before: PodStanding | undefined, after: PodStanding | undefined) => void;

/** Pods that were there before 0 s count as Ready for longer than any `minReadySeconds`. */
const LONG_AGO_MS = -(2 ** 42);

export function hasFinished({ status }: Pod): boolean {
  return status.phase === 'Succeeded' || status.phase === 'Failed';
}

function isTerminating(stage: PodStage | undefined): boolean {
  return stage === 'preStop' || stage === 'stopping';
}

/** Counted towards `replicas`: neither Terminating nor finished. */
export function isActive(stage: PodStage | undefined): boolean {
  return stage !== undefined && !isTerminating(stage) && stage !== 'succeeded' && stage !== 'failed';
}

export function isReady(stage: PodStage | undefined): boolean {
  return stage === 'ready' || stage === 'available' || stage === 'working';
}

function minReadySecondsOf(owner: Entry | undefined): number {
  return (owner?.object.spec as { minReadySeconds?: number } | undefined)?.minReadySeconds ?? 0;
}

/** Works out, once for every controller and picture, whether each Pod is Available and where it stands. */
export class PodTracker {
  private readonly listeners: StandingListener[] = [];

  constructor(private readonly cluster: Cluster) {
    cluster.store.table('Pod').watch((pod) => (pod.removed ? this.drop(pod) : this.refresh(pod)));
    for (const kind of ['ReplicaSet', 'ReplicationController', 'DaemonSet', 'StatefulSet'] as const) {
      cluster.store.table(kind).watch((owner, before) => {
        if (!before || before.metadata === owner.object.metadata) return;
        const changed =
          before.spec.minReadySeconds !== owner.object.spec.minReadySeconds ||
          before.metadata.ownerReferences !== owner.object.metadata.ownerReferences;
        if (changed) for (const pod of dependentsOf(owner, 'Pod')) this.reconsider(pod);
      });
    }
  }

  onStanding(listener: StandingListener): void {
    this.listeners.push(listener);
  }

  /** The scheduler and the kubelet say what a Pod that is not Ready is busy with. */
  report(pod: PodEntry, progress: PodStage, trouble?: PodTrouble): void {
    pod.progress = progress;
    pod.trouble = trouble;
    if (!pod.removed) this.restate(pod);
  }

  private refresh(pod: PodEntry): void {
    const { clock, timing, warmingUp } = this.cluster;
    const ready = isTrue(pod.object.status.conditions, 'Ready');
    if (ready === (pod.readySinceMs !== Infinity)) {
      if (ready && pod.owner !== pod.standing.latest?.owner) this.reconsider(pod);
      else this.restate(pod);
      return;
    }
    pod.readySinceMs = ready ? (warmingUp ? LONG_AGO_MS : asStoredMs(timing, clock.nowMs)) : Infinity;
    this.reconsider(pod);
  }

  private reconsider(pod: PodEntry): void {
    const { clock } = this.cluster;
    const availableAtMs = pod.readySinceMs + minReadySecondsOf(pod.owner) * 1000;
    pod.available = availableAtMs <= clock.nowMs;
    clock.cancel(pod.availableTimer);
    if (!pod.available && availableAtMs !== Infinity) {
      pod.availableTimer = clock.at(availableAtMs, () => this.reconsider(pod));
    }
    this.restate(pod);
  }

  private restate(pod: PodEntry): void {
    const before = pod.standing.latest;
    const { owner } = pod;
    const stage = stageOf(pod);
    const trouble = isReady(stage) || isTerminating(stage) || stage === 'succeeded' ? undefined : pod.trouble;
    const workload = owner?.owner ?? owner;
    const sameOwners = before !== undefined && before.owner === owner && before.workload === workload;
    if (sameOwners && before.stage === stage && before.trouble === trouble) return;
    const revision = sameOwners ? before.revision : this.revisionOf(pod);
    const after = { stage, trouble, owner, workload, revision };
    pod.standing.record(this.cluster.clock.nowMs, after);
    for (const listener of this.listeners) listener(pod, before, after);
  }

  private drop(pod: PodEntry): void {
    this.cluster.clock.cancel(pod.availableTimer);
    for (const listener of this.listeners) listener(pod, pod.standing.latest, undefined);
  }

  private revisionOf({ owner, object, namespace }: PodEntry): Entry | undefined {
    const hash = object.metadata.labels?.[REVISION_HASH];
    if (!owner || hash === undefined) return owner;
    // A StatefulSet labels its Pods with the revision's whole name, and a DaemonSet with the hash alone.
    const name = isKind(owner.object, 'StatefulSet') ? hash : `${owner.name}-${hash}`;
    return this.cluster.store.table('ControllerRevision').get(namespace, name) ?? owner;
  }
}

function stageOf(pod: PodEntry): PodStage {
  const { metadata, status } = pod.object;
  if (metadata.deletionTimestamp) return pod.progress === 'preStop' ? 'preStop' : 'stopping';
  if (status.phase === 'Succeeded') return 'succeeded';
  if (status.phase === 'Failed') return 'failed';
  if (pod.readySinceMs === Infinity) return pod.progress;
  if (pod.owner?.object.kind === 'Job') return 'working';
  return pod.available ? 'available' : 'ready';
}

/** Whether a change of standing is more than a step from one kind of starting up to another. */
export function matters(before: PodStanding | undefined, after: PodStanding | undefined): boolean {
  const starting = (standing: PodStanding | undefined): boolean =>
    isActive(standing?.stage) && !isReady(standing?.stage);
  return !(starting(before) && starting(after)) || before?.owner !== after?.owner;
}
