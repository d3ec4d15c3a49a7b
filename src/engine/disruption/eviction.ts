import { ApiError } from '../../kube/errors';
import type { Cluster } from '../cluster';
import { withoutCondition } from '../conditions';
import { timestamp } from '../core/clock';
import type { PodEntry } from '../pods/podEntry';

/** Notes on a Pod that it is ending through no fault of its own. */
export function markDisrupted({ clock, store }: Cluster, pod: PodEntry, reason: string, message: string): void {
  const { status } = pod.object;
  const lastTransitionTime = timestamp(clock.nowMs);
  const condition = {
    type: 'DisruptionTarget',
    status: 'True',
    reason,
    message,
    lastProbeTime: null,
    lastTransitionTime,
  };
  store.updateStatus(pod, {
    ...status,
    conditions: [condition, ...(withoutCondition(status.conditions, condition.type) ?? [])],
  });
}

/** The Eviction API: a deletion that asks the Pod's disruption budget first. Controllers delete without asking. */
export function evict(
  cluster: Cluster,
  pod: PodEntry,
  options: { gracePeriodSeconds?: number; dryRun?: boolean },
): void {
  const { budgets, decisions, garbage } = cluster;
  const { metadata, spec, status } = pod.object;
  const serves = status.phase === 'Running' && !metadata.deletionTimestamp;
  const [budget, another] = serves ? budgets.guarding(pod) : [];
  if (another) {
    const message = 'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.';
    throw new ApiError('InternalError', message);
  }
  if (budget) {
    budgets.sync(budget);
    const { currentHealthy, desiredHealthy, disruptionsAllowed } = budget.object.status;
    const unhealthyMayGo =
      budget.object.spec.unhealthyPodEvictionPolicy === 'AlwaysAllow' ||
      (currentHealthy >= desiredHealthy && desiredHealthy > 0);
    if (disruptionsAllowed === 0 && !(pod.readySinceMs === Infinity && unhealthyMayGo)) {
      const numbers = { healthy: currentHealthy, required: desiredHealthy };
      if (!options.dryRun)
        decisions.act(pod, { rule: 'refuseEviction', pod: pod.name, budget: budget.name, ...numbers });
      throw new ApiError('TooManyRequests', "Cannot evict pod as it would violate the pod's disruption budget.");
    }
  }
  if (options.dryRun) return;
  if (!metadata.deletionTimestamp) {
    decisions.act(pod, { rule: 'evictPod', pod: pod.name, node: spec.nodeName ?? '' });
    markDisrupted(cluster, pod, 'EvictionByEvictionAPI', 'Eviction API: evicting');
  }
  garbage.delete(pod, 'background', options.gracePeriodSeconds);
}
