import { matchesRequirement, matchesSelector } from '../../kube/selector';
import type { NodeSelectorTerm, PodSpec } from '../../kube/types';
import type { NodeState } from '../nodes/nodeState';

export function matchesTerm({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm, node: NodeState): boolean {
  return (
    matchExpressions.length + matchFields.length > 0 &&
    matchExpressions.every((requirement) => matchesRequirement(requirement, node.labels)) &&
    matchFields.every((requirement) => matchesRequirement(requirement, { 'metadata.name': node.name }))
  );
}

/** Whether a node meets a Pod's `nodeSelector` and required node affinity. */
export function wantsNode({ nodeSelector, affinity }: PodSpec, node: NodeState): boolean {
  if (nodeSelector && !matchesSelector({ matchLabels: nodeSelector }, node.labels)) return false;
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  return !terms || terms.some((term) => matchesTerm(term, node));
}

/** The node that a Pod is pinned to by name, as a DaemonSet's Pods are. The scheduler then looks at no other. */
export function pinnedNode({ affinity }: PodSpec): string | undefined {
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const field = terms?.length === 1 ? terms[0]?.matchFields?.[0] : undefined;
  return field?.operator === 'In' && field.values?.length === 1 ? field.values[0] : undefined;
}
