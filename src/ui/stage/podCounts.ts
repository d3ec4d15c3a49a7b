import type { PodStage } from '../../engine/pods/podEntry';
import { sum } from '../../scenario/sum';
import type { Lane, PodView } from '../../scenario/frame';
import type { FocusOverview, PodPoint } from '../../scenario/overview';

export const POD_GROUPS = ['available', 'starting', 'failing', 'terminating'] as const;
type PodGroup = (typeof POD_GROUPS)[number];
export type StageCounts = Lane['counts'];

/** In the order in which they are listed. Finished Pods count towards nothing. */
export const GROUP_OF_STAGE: Record<PodStage, PodGroup | 'finished'> = {
  available: 'available',
  working: 'available',
  ready: 'starting',
  booting: 'starting',
  initializing: 'starting',
  pulling: 'starting',
  pending: 'starting',
  failing: 'failing',
  preStop: 'terminating',
  stopping: 'terminating',
  succeeded: 'finished',
  failed: 'finished',
};

export const STAGES = Object.keys(GROUP_OF_STAGE) as PodStage[];

export function countGroup(counts: StageCounts, group: PodGroup): number {
  return sum(STAGES.map((stage) => (GROUP_OF_STAGE[stage] === group ? (counts[stage] ?? 0) : 0)));
}

export function countStages(pods: readonly PodView[]): StageCounts {
  const counts: StageCounts = {};
  for (const { stage } of pods) counts[stage] = (counts[stage] ?? 0) + 1;
  return counts;
}

/** The stretches of a bar of all the Pods: available first, and within a group the oldest revision first. */
export function stretchesOf(lanes: readonly Lane[]): { group: PodGroup; colour: number; count: number }[] {
  return POD_GROUPS.flatMap((group) =>
    lanes.toReversed().map(({ counts, colour }) => ({ group, colour, count: countGroup(counts, group) })),
  ).filter(({ count }) => count > 0);
}

export function countAll(counts: StageCounts): number {
  return sum(Object.values(counts));
}

function podsByRevision(point: PodPoint): number[] {
  return point.available.map((_, column) => sum(POD_GROUPS.map((group) => point[group][column] ?? 0)));
}

/** The most that the run ever needs, so that the picture can be laid out once for all of it. */
export function peaksOf(focus: FocusOverview | undefined): { pods: number; podsInLane: number; lanes: number } {
  const peaks = { pods: 0, podsInLane: 0, lanes: 0 };
  for (const point of focus?.pods ?? []) {
    const pods = podsByRevision(point);
    peaks.pods = Math.max(peaks.pods, sum(pods), point.ceiling ?? 0);
    peaks.podsInLane = Math.max(peaks.podsInLane, ...pods);
    peaks.lanes = Math.max(peaks.lanes, pods.filter(Boolean).length);
  }
  return peaks;
}
