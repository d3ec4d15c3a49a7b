/** A workload's revisions at a time, each with its Pods. */
import type { PodStage } from '../../engine/pods/podEntry';
import { isKind, type Job } from '../../kube/types';
import { conditionOf } from '../run/progress';
import type { Run } from '../run/run';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import { sum } from '../sum';
import type { Lane, PodView } from '../frame';
import { MOST_PODS_LISTED, nodeOf, podView, podViews } from './podView';
import { revisionOf } from './revisions';
import { currentLane, lanesAt } from './status';

export function laneViews(
  run: Run,
  log: WorkloadLog,
  colourOf: (lane: LaneLog) => number,
  atMs: number,
  mostListed = MOST_PODS_LISTED,
): Lane[] {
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
    ) <= mostListed;
  const nodeNames =
    log.kind === 'DaemonSet' ? run.replay.cluster.store.table('Node').archive.map(({ name }) => name) : undefined;
  const ordinals = log.kind === 'StatefulSet' ? Math.max(...log.lanes.map(({ slots }) => slots)) : 0;

  const podsOf = (lane: LaneLog): PodView[] => {
    const seats = lane.seatsAt(atMs);
    if (!nodeNames) return podViews(seats, atMs);
    return seats.flatMap((seat) => {
      const view = podView(seat, atMs);
      const node = view?.node ?? nodeOf(seat.pod.object);
      return view ? { ...view, node, slot: Math.max(0, nodeNames.indexOf(node ?? '')) } : [];
    });
  };
  return lanes.map((lane) => {
    const { troubled: _, ...counts } = lane.tally.countsAt(atMs);
    const object = lane.entry?.at(atMs);
    const pods = listed ? podsOf(lane) : undefined;
    return {
      ...revisionOf(lane, colourOf(lane), atMs),
      current: lane === current,
      result: object && isKind(object, 'Job') ? resultOf(object) : undefined,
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

function resultOf(job: Job): Lane['result'] {
  if (conditionOf(job, 'Complete')?.status === 'True') return 'succeeded';
  return conditionOf(job, 'Failed')?.status === 'True' ? 'failed' : 'running';
}
