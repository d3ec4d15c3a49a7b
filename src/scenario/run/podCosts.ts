/** The fewest changes that a workload's Pods cost, for forecasts. */
import type { Cluster } from '../../engine/cluster';
import { valueAt } from '../../kube/json';
import { podTemplateOf } from '../../kube/podTemplate';
import type { KubeObject } from '../../kube/types';
import { desiredOf } from './progress';

/** The writes that it takes to end a Pod, and that controllers make for each wave of a rollout. */
export const [TO_END, PER_WAVE] = [3, 7];

export function podsOf({ nodes }: Cluster, workload: KubeObject | undefined): number {
  if (!workload || valueAt(workload, ['spec', 'suspend'])) return 0;
  return workload.kind === 'DaemonSet' ? nodes.list.length : desiredOf(workload);
}

/** The writes that one of its Pods takes to start. */
export function toStart(workload: KubeObject): number {
  const { containers = [], initContainers = [] } = podTemplateOf(workload)?.spec ?? {};
  const all = containers.length + initContainers.length;
  // Each container has at least three events, and two events count as a change.
  return Math.max(3 + all + containers.filter((each) => each.readinessProbe).length, 1.5 * all);
}
