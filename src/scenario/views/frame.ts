/** What the page is told for each tick: one moment of the run, looked up. */
import type { Run } from '../run/run';
import type { LaneLog } from '../run/workloadLog';
import type { WorkloadId } from '../scenario';
import type { Frame, FramePart, PodView } from '../frame';
import { laneViews } from './lanes';
import { nodesAt } from './nodes';
import { MOST_PODS_LISTED, podViews } from './podView';
import { palette } from './revisions';
import { statusAt } from './status';
import { autoscalerAt, budgetsAt, quotasAt } from './surroundings';
import { whyAt } from './why';
import { workloadsAt } from './workloads';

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
  if (parts.includes('workloads')) Object.assign(frame, workloadsAt(run, log, atMs));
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
