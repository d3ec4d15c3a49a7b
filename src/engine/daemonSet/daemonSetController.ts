import type { ApiError } from '../../kube/errors';
import type { DaemonSet } from '../../kube/types';
import type { Cluster } from '../cluster';
import { type RevisionEntry, RevisionHistory } from '../controllerRevisions';
import { type Entry, isEntryOf } from '../core/entry';
import { memo } from '../core/memo';
import { WorkQueue } from '../core/workQueue';
import type { Bounds, Wait } from '../decisions';
import { dependentsOf } from '../ownership';
import { addPod, removePod } from '../pods/podControl';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished, matters } from '../pods/podTracker';
import { omitZero, writeStatus } from '../status';
import { claimOn, daemonPodOrder, nodeOf, withDaemonTolerations } from './daemonPod';
import { daemonBounds, isServed, type Slot, slotsToUpdate } from './daemonUpdate';
import { type Survey, Surveyor } from './survey';

type SetEntry = Entry<DaemonSet>;

/** Keeps one Pod on every node that should have one, and replaces them node by node. */
export class DaemonSetController {
  private readonly queue: WorkQueue<SetEntry>;
  private readonly surveyorOf = memo((_set: Entry) => new Surveyor(this.cluster));

  constructor(private readonly cluster: Cluster) {
    const sets = cluster.store.table('DaemonSet');
    this.queue = new WorkQueue(cluster, (set) => this.sync(set));
    this.queue.follow(sets);
    cluster.podClaims.register('DaemonSet', this.queue.add);
    cluster.store.table('Node').watch(({ name }) => {
      // A NoSchedule taint calls for no action, so the counts in the status are not brought up to date for it.
      const node = cluster.nodes.get(name);
      for (const set of sets.list()) {
        this.surveyorOf(set).nodesChanged();
        if (!node || claimOn(withDaemonTolerations(set.object.spec.template.spec), node) !== 'tolerated')
          this.queue.add(set);
      }
    });
    cluster.pods.onStanding((pod, before, after) => {
      for (const owner of [before?.owner, after?.owner])
        if (isEntryOf(owner, 'DaemonSet')) this.surveyorOf(owner).note(pod, owner === after?.owner);
      const owner = before?.owner ?? after?.owner;
      if (isEntryOf(owner, 'DaemonSet') && matters(before, after)) this.queue.add(owner);
    });
  }

  private sync(set: SetEntry): void {
    const { cluster } = this;
    const { metadata, spec } = set.object;
    if (metadata.deletionTimestamp) return;
    cluster.podClaims.claim(set, spec.selector);
    const history = new RevisionHistory(cluster, set);
    const survey = this.surveyorOf(set).survey(history.latest);
    const bounds = daemonBounds(spec, survey.slots.length);
    const { acted, refusal } = this.reconcile(set, history.latest, survey, bounds);
    const after = acted ? this.surveyorOf(set).survey(history.latest) : survey;

    history.prune((revision) => dependentsOf(set, 'Pod').some((pod) => pod.standing.latest?.revision === revision));
    this.queue.retryWhile(set, refusal !== undefined);
    this.writeStatus(set, history.latest, after);
    cluster.decisions.bound(set, bounds);
    cluster.decisions.wait(set, waitOf(spec, after.slots, bounds, refusal));
  }

  private reconcile(
    set: SetEntry,
    latest: RevisionEntry,
    { slots, strays }: Survey,
    bounds: Bounds,
  ): { acted: boolean; refusal?: ApiError } {
    const { cluster } = this;
    const { maxSurge, maxUnavailable } = bounds;
    let acted = false;
    let refusal: ApiError | undefined;
    const remove = (pods: (PodEntry | undefined)[]): string[] =>
      pods.flatMap((pod) => {
        if (pod) removePod(cluster, set, pod);
        return pod ? nodeOf(pod.object.spec) : [];
      });
    const add = (some: Slot[]): string[] =>
      some.flatMap(({ node }) => {
        refusal ??= addPod(cluster, daemonPodOrder(set, latest, node));
        return refusal ? [] : node;
      });
    const explain = ([node, ...others]: string[], how: DaemonAction): void => {
      if (node === undefined) return;
      acted = true;
      cluster.decisions.act(set, { ...how, node, count: others.length + 1 });
    };

    explain(remove(strays), { rule: 'clearNodes' });
    // A node gets its next Pod only when the last has ended, since the two may want the same host port.
    explain(add(slots.filter(({ pods }) => pods.every((pod) => hasFinished(pod.object)))), { rule: 'fillNodes' });
    const relieved = slots.filter(
      ({ fresh, outdated }) => fresh && outdated && (fresh.available || maxSurge === 0 || !outdated.available),
    );
    explain(remove(relieved.map(({ outdated }) => outdated)), { rule: 'retireOnNodes' });
    if (set.object.spec.updateStrategy.type !== 'OnDelete') {
      const due = slotsToUpdate(slots, bounds);
      if (maxSurge > 0) explain(add(due), { rule: 'surgeOnNodes', maxSurge });
      else explain(remove(due.map(({ outdated }) => outdated)), { rule: 'replaceOnNodes', maxUnavailable });
    }
    return { acted, refusal };
  }

  private writeStatus(set: SetEntry, latest: RevisionEntry, { slots, misscheduled }: Survey): void {
    let [scheduled, ready, available, updated] = [0, 0, 0, 0];
    for (const slot of slots) {
      // Each node is judged by its oldest Pod.
      const pod = slot.pods.find((each) => !hasFinished(each.object));
      if (!pod) continue;
      scheduled++;
      if (pod.readySinceMs !== Infinity) ready++;
      if (pod.available) available++;
      if (pod.standing.latest?.revision === latest) updated++;
    }
    writeStatus(this.cluster.store, set, {
      observedGeneration: set.object.metadata.generation,
      desiredNumberScheduled: slots.length,
      currentNumberScheduled: scheduled,
      numberMisscheduled: misscheduled,
      numberReady: ready,
      numberAvailable: omitZero(available),
      numberUnavailable: omitZero(slots.length - available),
      updatedNumberScheduled: omitZero(updated),
    });
  }
}

type DaemonAction =
  | { rule: 'clearNodes' | 'fillNodes' | 'retireOnNodes' }
  | { rule: 'surgeOnNodes'; maxSurge: number }
  | { rule: 'replaceOnNodes'; maxUnavailable: number };

function waitOf(spec: DaemonSet['spec'], slots: Slot[], bounds: Bounds, refusal: ApiError | undefined): Wait {
  const nodes = slots.length;
  const updated = slots.filter(({ fresh }) => fresh).length;
  const unavailable = slots.filter((slot) => !isServed(slot)).length;
  const outdated = slots.some((slot) => slot.outdated);
  if (refusal) return { rule: 'podsRefused', missing: nodes - updated, message: refusal.message };
  if (updated === nodes && unavailable === 0 && !outdated) return { rule: 'complete', replicas: nodes };
  if (spec.updateStrategy.type === 'OnDelete' && outdated) return { rule: 'onDelete', updated, replicas: nodes };
  if (updated === nodes && !outdated) {
    return {
      rule: 'awaitAvailable',
      available: nodes - unavailable,
      replicas: nodes,
      minReadySeconds: spec.minReadySeconds ?? 0,
    };
  }
  return {
    rule: 'awaitNodes',
    updated,
    nodes,
    unavailable,
    maxUnavailable: bounds.maxUnavailable,
    maxSurge: bounds.maxSurge,
  };
}
