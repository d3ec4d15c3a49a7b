import { sum } from '../../scenario/sum';
import type { Lane, PodPlace, PodView } from '../../scenario/frame';
import { STAGES } from '../stage/podCounts';

/** The Pods of several revisions as one set, oldest first, each in its revision's colour and slot. */
export function mergeLanes(lanes: readonly Lane[]): PodPlace {
  const counts = STAGES.map((stage) => [stage, sum(lanes.map((lane) => lane.counts[stage] ?? 0))] as const);
  const podsOf = ({ pods = [], colour }: Lane): PodView[] => pods.map((pod) => ({ ...pod, colour }));
  return {
    counts: Object.fromEntries(counts),
    pods: lanes.every(({ pods }) => pods) ? lanes.toReversed().flatMap(podsOf) : undefined,
  };
}

/** Deals out the slots anew, for Pods that were in different lanes. */
export function inARow(pods: readonly PodView[]): PodView[] {
  return pods.map((pod, slot) => ({ ...pod, slot }));
}
