import type { Deployment } from '../../kube/types';
import type { Cluster } from '../cluster';
import { type Entry, isEntryOf } from '../core/entry';
import { WorkQueue } from '../core/workQueue';
import type { Wait } from '../decisions';
import { Claims, dependentsOf } from '../ownership';
import { pruneHistory, refreshNewSet, refusalOfNewSet } from './history';
import { isComplete, replicaFailure, reportProgress, reportRefusal } from './progress';
import { hasPodsLeft, recreate, waitForOldPods } from './recreate';
import { rollingUpdate } from './rollingUpdate';
import { available, Rollout, sum, wanted } from './rollout';
import { scale, wasScaled } from './scaling';

/** A Deployment never touches a Pod. It keeps one ReplicaSet for each template, and sets their sizes. */
export class DeploymentController {
  private readonly queue: WorkQueue<Entry<Deployment>>;
  private readonly claims: Claims;

  constructor(private readonly cluster: Cluster) {
    const { store } = cluster;
    this.queue = new WorkQueue(cluster, (deployment) => this.sync(deployment));
    this.claims = new Claims(cluster, 'ReplicaSet');
    this.claims.register('Deployment', this.queue.add);
    this.queue.follow(store.table('Deployment'));
    store.table('ReplicaSet').watch(({ owner }) => {
      if (isEntryOf(owner, 'Deployment')) this.queue.add(owner);
    });
    store.table('Pod').watch((pod) => {
      const owner = pod.owner?.owner;
      if (!pod.removed || !isEntryOf(owner, 'Deployment') || owner.object.spec.strategy.type !== 'Recreate') return;
      // Only the very last Pod wakes it. After a switch to Recreate in mid-rollout, new Pods remain, and it sleeps on.
      if (dependentsOf(owner, 'ReplicaSet').every((set) => !set.dependents?.size)) this.queue.add(owner);
      else if (cluster.decisions.of(owner).waits.latest?.rule === 'awaitOldPodsGone') {
        cluster.decisions.wait(owner, waitForOldPods(new Rollout(cluster, owner)));
      }
    });
  }

  private sync(deployment: Entry<Deployment>): void {
    const { metadata, spec } = deployment.object;
    this.claims.claim(deployment, spec.selector);
    const rollout = new Rollout(this.cluster, deployment);
    if (!metadata.deletionTimestamp) {
      if (rollout.newSet) refreshNewSet(rollout, rollout.newSet);
      if (spec.paused || wasScaled(rollout)) scale(rollout);
      const refusal = spec.paused || rollout.newSet ? undefined : refusalOfNewSet(rollout);
      this.queue.retryWhile(deployment, refusal !== undefined);
      if (refusal) return reportRefusal(rollout, refusal);
      if (!spec.paused) (spec.strategy.type === 'Recreate' ? recreate : rollingUpdate)(rollout);
    }

    const deadlineMs = reportProgress(rollout);
    if (deadlineMs === undefined) this.queue.cancelAlarm(deployment);
    else this.queue.addAt(deployment, deadlineMs, false);
    if (spec.paused || isComplete(deployment.object)) pruneHistory(rollout);
    this.cluster.decisions.bound(deployment, rollout.bounds);
    this.cluster.decisions.wait(deployment, waitOf(rollout));
  }
}

function waitOf(rollout: Rollout): Wait {
  const { deployment, allSets, oldSets, newSet, bounds, spec } = rollout;
  const { replicas, minReadySeconds = 0 } = spec;
  const updated = newSet ? wanted(newSet) : 0;
  const old = sum(oldSets, wanted);
  if (spec.paused) return { rule: 'paused', updated, replicas };

  const message = replicaFailure(rollout)?.message;
  if (message)
    return { rule: 'podsRefused', missing: updated + old - (deployment.object.status.replicas ?? 0), message };
  if (spec.strategy.type === 'Recreate' && oldSets.some(hasPodsLeft)) return waitForOldPods(rollout);
  if (old > 0) {
    const rule = updated < replicas ? 'atCeilingAndFloor' : 'atFloor';
    return { rule, updated, old, available: sum(allSets, available), ...bounds };
  }
  if (isComplete(deployment.object)) return { rule: 'complete', replicas };
  return { rule: 'awaitAvailable', available: newSet ? available(newSet) : 0, replicas, minReadySeconds };
}
