/** The same Pods, grouped by node. */
import { getOrAdd } from '../../engine/core/memo';
import { podRequests } from '../../kube/podResources';
import { parseQuantity } from '../../kube/quantity';
import type { PodSpec } from '../../kube/types';
import { ZONE } from '../open/neededLabels';
import { conditionOf } from '../run/progress';
import type { Run } from '../run/run';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import type { NodeView } from '../view';
import { objectsAt } from './objectsAt';
import { MOST_PODS_LISTED, podView } from './podView';

export function nodesAt(
  run: Run,
  focus: WorkloadLog | undefined,
  colourOf: (lane: LaneLog) => number,
  atMs: number,
): NodeView[] {
  const seats = run.replay.census.lanesAt(atMs).flatMap((lane) => lane.seatsAt(atMs));
  const nodes = new Map<string | undefined, NodeView>();
  for (const node of objectsAt(run, 'Node', atMs)) {
    const { metadata, spec, status } = node;
    const total = (resource: string) => ({ used: 0, total: parseQuantity(status.allocatable?.[resource] ?? 0) });
    nodes.set(metadata.name, {
      name: metadata.name,
      zone: metadata.labels?.[ZONE],
      ready: conditionOf(node, 'Ready')?.status === 'True',
      cordoned: spec.unschedulable === true,
      taints: (spec.taints ?? []).map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`),
      cpu: total('cpu'),
      memory: total('memory'),
      podCount: 0,
      pods: seats.length > MOST_PODS_LISTED ? undefined : [],
    });
  }
  // The Pods of one revision share their list of containers.
  const requests = new Map<PodSpec['containers'], Record<string, number>>();
  for (const seat of seats) {
    const pod = seat.pod.at(atMs);
    const node = nodes.get(pod?.spec.nodeName);
    if (!pod || !node || pod.status.phase === 'Succeeded' || pod.status.phase === 'Failed') continue;
    const { cpu = 0, memory = 0 } = getOrAdd(requests, pod.spec.containers, () => podRequests(pod.spec));
    node.cpu.used += cpu;
    node.memory.used += memory;
    node.podCount++;
    const view = node.pods && podView(seat, atMs);
    const { workload } = seat.lane;
    if (view)
      node.pods?.push({
        ...view,
        workload: workload?.id,
        colour: workload === focus ? colourOf(seat.lane) : undefined,
      });
  }
  return [...nodes.values()];
}
