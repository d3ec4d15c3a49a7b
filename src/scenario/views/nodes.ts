/** The same Pods, grouped by node. */
import { getOrAdd } from '../../engine/core/memo';
import { hasFinished } from '../../engine/pods/podTracker';
import { podRequests } from '../../kube/podResources';
import { parseQuantity } from '../../kube/quantity';
import type { Node, PodSpec } from '../../kube/types';
import { ZONE } from '../open/neededLabels';
import { conditionOf } from '../run/progress';
import type { Run } from '../run/run';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import { isCommand } from '../scenario';
import type { NodesView, NodeView } from '../frame';
import { nodeSlots } from './nodeSlots';
import { objectsAt } from './objectsAt';
import { MOST_PODS_LISTED, podView } from './podView';

const NODE_VERBS = ['drain', 'cordon', 'taint'];

/** Known from the steps, because a node that has failed still looks Ready for most of a minute. */
export function failedNodes({ scenario, replay }: Run, atMs: number): Set<string> {
  const failed = new Set<string>();
  for (const [index, step] of scenario.steps.entries()) {
    if ((replay.results[index]?.startMs ?? Infinity) > atMs) continue;
    if ('failNode' in step) failed.add(step.failNode);
    if ('recoverNode' in step) failed.delete(step.recoverNode);
  }
  return failed;
}

export function nodesMatterMs({ scenario, replay }: Run, log: WorkloadLog): number | undefined {
  const first = scenario.steps.findIndex(
    (step) => 'failNode' in step || (isCommand(step) && NODE_VERBS.includes(step.kubectl[0] ?? '')),
  );
  let firstMs = replay.results[first]?.startMs ?? Infinity;
  for (const { pod } of log.lanes.flatMap(({ seats }) => seats)) {
    const { timesMs, values } = pod.standing;
    firstMs = Math.min(firstMs, timesMs[values.findIndex(({ trouble }) => trouble === 'Unschedulable')] ?? Infinity);
  }
  return firstMs === Infinity ? undefined : firstMs;
}

function emptyNode(node: Node, failed: boolean, listed: boolean): NodeView {
  const { metadata, spec, status } = node;
  const total = (resource: string) => ({ used: 0, total: parseQuantity(status.allocatable?.[resource] ?? 0) });
  const whileReady = failed ? 'silent' : spec.unschedulable ? 'cordoned' : 'ready';
  return {
    name: metadata.name,
    zone: metadata.labels?.[ZONE],
    state: conditionOf(node, 'Ready')?.status === 'True' ? whileReady : 'notReady',
    taints: (spec.taints ?? []).map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`),
    cpu: total('cpu'),
    memory: total('memory'),
    counts: {},
    pods: listed ? [] : undefined,
  };
}

export function nodesAt(
  run: Run,
  focus: WorkloadLog | undefined,
  colourOf: (lane: LaneLog) => number,
  atMs: number,
): NodesView {
  const seats = run.replay.census.lanesAt(atMs).flatMap((lane) => lane.seatsAt(atMs));
  const listed = seats.length <= MOST_PODS_LISTED;
  const failed = failedNodes(run, atMs);
  const nodes = objectsAt(run, 'Node', atMs).map((node) => emptyNode(node, failed.has(node.metadata.name), listed));
  const byName = new Map<string | undefined, NodeView>(nodes.map((node) => [node.name, node]));
  const pending: NodesView['pending'] = { counts: {}, pods: listed ? [] : undefined };
  const slots = nodeSlots(run.replay);
  // The Pods of one revision share their list of containers.
  const requests = new Map<PodSpec['containers'], Record<string, number>>();

  for (const seat of seats) {
    const pod = seat.pod.at(atMs);
    const standing = seat.pod.standing.at(atMs);
    if (!pod || !standing || hasFinished(pod)) continue;
    const node = byName.get(pod.spec.nodeName);
    if (node) {
      const { cpu = 0, memory = 0 } = getOrAdd(requests, pod.spec.containers, () => podRequests(pod.spec));
      node.cpu.used += cpu;
      node.memory.used += memory;
    } else pending.message ??= conditionOf(pod, 'PodScheduled')?.message;
    const { counts, pods } = node ?? pending;
    counts[standing.stage] = (counts[standing.stage] ?? 0) + 1;
    const view = pods && podView(seat, atMs);
    if (!view) continue;
    const slot = (node && slots.byPod.get(seat.pod)) ?? pods.length;
    pods.push({ ...view, slot, colour: seat.lane.workload === focus ? colourOf(seat.lane) : undefined });
  }
  return { nodes, pending, slots: slots.most };
}
