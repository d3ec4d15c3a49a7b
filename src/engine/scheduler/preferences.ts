import type { Pod, PodAffinityTerm } from '../../kube/types';
import type { NodeState } from '../nodes/nodeState';
import { spreadQuery } from './filters';
import { matchesTerm } from './nodeAffinity';
import { queryOf, type Topology } from './topology';

export type Preference = (node: NodeState) => number;

/** One sibling on a node costs a point. What a Pod asks for outweighs that default spreading. */
const PER_WEIGHT = 10;
const PER_SPREAD_POD = 100;

/** The soft wishes in a Pod's spec, as points for a node. */
export function preferencesOf(pod: Pod, topology: Topology): Preference[] {
  const { affinity, topologySpreadConstraints } = pod.spec;
  const preferences: Preference[] = [];
  if (!affinity && !topologySpreadConstraints) return preferences;

  const near = (
    { weight, podAffinityTerm: term }: { weight: number; podAffinityTerm: PodAffinityTerm },
    sign: number,
  ): void => {
    const counts = topology.tally(queryOf(term, pod)).byDomain(term.topologyKey);
    preferences.push((node) => sign * weight * PER_WEIGHT * (counts.get(node.labels[term.topologyKey] ?? '') ?? 0));
  };
  for (const term of affinity?.podAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []) near(term, 1);
  for (const term of affinity?.podAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []) near(term, -1);
  for (const { weight, preference } of affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []) {
    preferences.push((node) => (matchesTerm(preference, node) ? weight * PER_WEIGHT : 0));
  }
  for (const constraint of topologySpreadConstraints ?? []) {
    if (constraint.whenUnsatisfiable !== 'ScheduleAnyway') continue;
    const counts = topology.tally(spreadQuery(constraint, pod)).byDomain(constraint.topologyKey);
    preferences.push((node) => -PER_SPREAD_POD * (counts.get(node.labels[constraint.topologyKey] ?? '') ?? 0));
  }
  return preferences;
}
