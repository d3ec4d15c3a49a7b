import type { StatefulSet } from '../../kube/types';
import type { Cluster } from '../cluster';
import { type RevisionEntry, RevisionHistory } from '../controllerRevisions';
import { type Entry, isEntryOf } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import type { PodEntry } from '../pods/podEntry';
import { omitZero, writeStatus } from '../status';
import { Ordinals } from './ordinals';
import { StatefulSetPass } from './statefulSetPass';

type SetEntry = Entry<StatefulSet>;

/** Keeps one Pod for each ordinal, under a name that outlives the Pod. */
export class StatefulSetController {
  private readonly queue: WorkQueue<SetEntry>;
  private readonly ordinalsOf = memo((_set: Entry) => new Ordinals());

  constructor(private readonly cluster: Cluster) {
    this.queue = new WorkQueue(cluster, (set) => this.sync(set));
    this.queue.follow(cluster.store.table('StatefulSet'));
    cluster.podClaims.register('StatefulSet', this.queue.add);
    cluster.pods.onStanding((pod, before, after) => {
      if (before?.owner !== after?.owner) this.note(before?.owner, pod, false);
      this.note(after?.owner, pod, true);
    });
    // A Terminating Pod stops being Ready without a change of standing.
    cluster.store.table('Pod').watch((pod) => {
      if (pod.object.metadata.deletionTimestamp && !pod.removed) this.note(pod.owner, pod, true);
    });
  }

  private note(owner: Entry | undefined, pod: PodEntry, belongs: boolean): void {
    if (!isEntryOf(owner, 'StatefulSet')) return;
    this.ordinalsOf(owner).note(pod, belongs);
    this.queue.add(owner);
  }

  private sync(set: SetEntry): void {
    const { cluster } = this;
    const { metadata, spec, status } = set.object;
    if (metadata.deletionTimestamp) return;
    cluster.podClaims.claim(set, spec.selector);
    const ordinals = this.ordinalsOf(set);
    const history = new RevisionHistory(cluster, set);
    const update = history.latest;
    const current = history.all.find(({ name }) => name === status.currentRevision) ?? update;

    const wait = new StatefulSetPass(cluster, set, ordinals, { current, update }).run();
    this.queue.retryWhile(set, wait.rule === 'podsRefused');
    this.writeStatus(set, ordinals, current, update);
    history.prune((revision) => revision.name === set.object.status.currentRevision || ordinals.countOf(revision) > 0);
    const { replicas } = spec;
    const maxUnavailable = Math.min(1, replicas);
    cluster.decisions.bound(set, {
      replicas,
      maxSurge: 0,
      maxUnavailable,
      ceiling: replicas,
      floor: replicas - maxUnavailable,
    });
    cluster.decisions.wait(set, wait);
  }

  private writeStatus(set: SetEntry, ordinals: Ordinals, former: RevisionEntry, update: RevisionEntry): void {
    const { metadata, spec } = set.object;
    const { pods, ready, unavailable } = ordinals;
    const updated = ordinals.countOf(update);
    const done = [updated, ready.size, pods.size].every((count) => count === spec.replicas);
    const current = done && spec.updateStrategy.type !== 'OnDelete' ? update : former;
    writeStatus(this.cluster.store, set, {
      observedGeneration: metadata.generation,
      replicas: pods.size,
      readyReplicas: omitZero(ready.size),
      availableReplicas: pods.size - unavailable.size,
      currentReplicas: omitZero(ordinals.countOf(current)),
      updatedReplicas: omitZero(updated),
      currentRevision: current.name,
      updateRevision: update.name,
      collisionCount: 0,
    });
  }
}
