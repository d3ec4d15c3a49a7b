/** What the page is told for each tick: one moment of the run, looked up. */
import type { PodStage } from '../../engine/pods/podEntry';
import { isKind } from '../../kube/types';
import type { Run } from '../run/run';
import { sum } from '../run/totals';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import type { WorkloadId } from '../scenario';
import type { Frame, FramePart, Lane, PodView } from '../view';
import { nodesAt } from './nodes';
import { MOST_PODS_LISTED, nodeOf, podView, podViews } from './podView';
import { palette, revisionOf } from './revisions';
import { currentLane, lanesAt, statusAt } from './status';
import { autoscalerAt, budgetsAt, quotasAt } from './surroundings';
import { whyAt } from './why';

export function frameAt(
  run: Run,
  focus: WorkloadId | undefined,
  atMs: number,
  parts: readonly FramePart[] = [],
): Frame {
  run.reach(atMs);
  const { cluster, census } = run.replay;
  const log = run.focus(focus);
  const entry = log?.entryAt(atMs);
  const namespace = log?.namespace ?? 'default';
  const colourOf = log ? palette(run.replay, log) : () => 0;
  // Pods that were made by hand are workloads of their own, and are shown beside any other all the same.
  const strays = census
    .lanesAt(atMs, namespace)
    .filter(({ workload }) => !workload || (workload.kind === 'Pod' && workload !== log));
  const frame: Frame = {
    atMs,
    workload: log && entry && statusAt(run, log, entry, atMs),
    bounds: entry && cluster.decisions.of(entry).bounds.at(atMs),
    lanes: log ? laneViews(run, log, colourOf, atMs) : [],
    ownerless: ownerlessViews(strays, atMs),
    why: log && entry ? whyAt(run, log, entry, atMs) : { actions: [] },
  };
  if (parts.includes('nodes')) frame.nodes = nodesAt(run, log, colourOf, atMs);
  if (parts.includes('quotas')) frame.quotas = quotasAt(run, namespace, atMs);
  if (parts.includes('budgets')) frame.budgets = log ? budgetsAt(run, log, atMs) : [];
  if (parts.includes('autoscaler')) frame.autoscaler = log && autoscalerAt(run, log, atMs);
  if (parts.includes('workloads')) {
    frame.workloads = run.workloads.flatMap((other) => {
      const present = other.entryAt(atMs);
      return present ? statusAt(run, other, present, atMs) : [];
    });
  }
  return frame;
}

function ownerlessViews(lanes: readonly LaneLog[], atMs: number): PodView[] {
  let firstSlot = 0;
  return lanes.flatMap((lane) => {
    const views = podViews(lane.seatsAt(atMs).slice(0, MOST_PODS_LISTED), atMs).map((view) => ({
      ...view,
      slot: firstSlot + view.slot,
    }));
    if (views.length > 0) firstSlot += lane.slots;
    return views;
  });
}

function laneViews(run: Run, log: WorkloadLog, colourOf: (lane: LaneLog) => number, atMs: number): Lane[] {
  const lanes = lanesAt(log, atMs);
  const workload = log.entryAt(atMs)?.at(atMs);
  const current = workload && currentLane(lanes, workload, atMs);
  // Decided for the whole run, so that the picture does not change its kind halfway.
  const listed =
    sum(
      log.lanes
        .map(({ slots }) => slots)
        .sort((a, b) => b - a)
        .slice(0, 2),
    ) <= MOST_PODS_LISTED;
  const nodeNames =
    log.kind === 'DaemonSet' ? run.replay.cluster.store.table('Node').archive.map(({ name }) => name) : undefined;
  const ordinals = log.kind === 'StatefulSet' ? Math.max(...log.lanes.map(({ slots }) => slots)) : 0;

  const podsOf = (lane: LaneLog): PodView[] =>
    lane.seatsAt(atMs).flatMap((seat) => {
      const view = podView(seat, atMs);
      if (view && nodeNames) view.slot = Math.max(0, nodeNames.indexOf((view.node ??= nodeOf(seat.pod.object)) ?? ''));
      return view ?? [];
    });
  return lanes.map((lane) => {
    const { troubled: _, ...counts } = lane.tally.countsAt(atMs);
    const object = lane.entry?.at(atMs);
    const pods = listed ? podsOf(lane) : undefined;
    return {
      ...revisionOf(lane, colourOf(lane), atMs),
      current: lane === current,
      wanted:
        object && (isKind(object, 'ReplicaSet') || isKind(object, 'ReplicationController'))
          ? object.spec.replicas
          : undefined,
      counts: Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0)) as Partial<
        Record<PodStage, number>
      >,
      slots: Math.max(nodeNames?.length ?? lane.slots, ordinals, ...(pods ?? []).map(({ slot }) => slot + 1)),
      pods,
    };
  });
}
