import type { NodePool } from '../../engine/world';
import { matchesRequirement } from '../../kube/selector';
import type { Labels, PodSpec, SelectorRequirement } from '../../kube/types';

export const HOSTNAME = 'kubernetes.io/hostname';
export const ZONE = 'topology.kubernetes.io/zone';
const BUILT_IN: Labels = { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };

/** A label with no value is taken away. */
export type LabelChanges = Record<string, string | undefined>;

function requirementsOf({ nodeSelector = {}, nodeName, affinity }: PodSpec): SelectorRequirement[] {
  const [term] = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const named = [
    ...(nodeName ? [[nodeName]] : []),
    ...(term?.matchFields ?? []).filter(({ operator }) => operator === 'In').map(({ values }) => values),
  ];
  return [
    ...Object.entries(nodeSelector).map(([key, value]) => ({ key, operator: 'In', values: [value] })),
    ...named.map((values) => ({ key: HOSTNAME, operator: 'In', values })),
    ...(term?.matchExpressions ?? []),
  ];
}

function topologyKeysOf({ topologySpreadConstraints = [], affinity }: PodSpec): string[] {
  const terms = [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap(
    (rules) => rules?.requiredDuringSchedulingIgnoredDuringExecution ?? [],
  );
  return [...topologySpreadConstraints, ...terms].map(({ topologyKey }) => topologyKey);
}

function valueFor({ operator, values: [value = ''] = [] }: SelectorRequirement): string | undefined {
  if (operator === 'Gt' || operator === 'Lt') return String(Number(value) + (operator === 'Gt' ? 1 : -1));
  return operator === 'In' ? value : operator === 'Exists' ? 'true' : undefined;
}

/** What nodes must be called and labelled for these Pods to be placed. Where two disagree, see `otherLabels`. */
export function neededLabels(
  specs: readonly PodSpec[],
  pool: NodePool,
): { labels: Labels; names: string[]; needsZones: boolean } {
  const labels = new Map<string, string>();
  const names = new Set(pool.names);
  const given = { ...BUILT_IN, ...pool.labels };
  for (const requirement of specs.flatMap(requirementsOf)) {
    const { key, operator } = requirement;
    const value = valueFor(requirement);
    if (value === undefined || labels.has(key) || matchesRequirement(requirement, given)) continue;
    if (key !== HOSTNAME) labels.set(key, value);
    else if (operator === 'In') names.add(value);
  }
  const keys = new Set(specs.flatMap(topologyKeysOf));
  for (const key of keys) {
    if (key !== HOSTNAME && key !== ZONE && !labels.has(key) && !Object.hasOwn(given, key)) labels.set(key, 'a');
  }
  return { labels: Object.fromEntries(labels), names: [...names], needsZones: keys.has(ZONE) && !labels.has(ZONE) };
}

/** Pods that the pool's labels keep out need nodes of another sort. These are the labels in which each sort differs. */
export function otherLabels(specs: readonly PodSpec[], pool: NodePool, supplied: Labels): LabelChanges[] {
  const given = { ...BUILT_IN, ...pool.labels };
  const undone = Object.fromEntries(Object.keys(supplied).map((key) => [key, given[key]]));
  const isKeptOut = (spec: PodSpec): boolean =>
    requirementsOf(spec).some((rule) => Object.hasOwn(supplied, rule.key) && !matchesRequirement(rule, supplied));
  const sorts = specs.filter(isKeptOut).map((spec) => ({ ...undone, ...neededLabels([spec], pool).labels }));
  return [...new Map(sorts.map((sort) => [JSON.stringify(sort), sort])).values()];
}
