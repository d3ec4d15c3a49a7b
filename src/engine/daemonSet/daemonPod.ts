import type { DaemonSet, PodSpec, PodTemplate, Toleration } from '../../kube/types';
import { type RevisionEntry, templateOf } from '../controllerRevisions';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import type { NodeState } from '../nodes/nodeState';
import { barringTaint, CORDONED, NOT_READY, UNREACHABLE } from '../nodes/taints';
import type { PodOrder } from '../pods/podControl';
import { REVISION_HASH, withLabels } from '../revisions';
import { pinnedNode, wantsNode } from '../scheduler/nodeAffinity';

/** A daemon stays on a node that is unwell or cordoned, which is why a drain must be told to ignore it. */
const TOLERATIONS: Toleration[] = [
  ...[NOT_READY, UNREACHABLE].map((key): Toleration => ({ key, operator: 'Exists', effect: 'NoExecute' })),
  ...['disk', 'memory', 'pid']
    .map((resource) => `node.kubernetes.io/${resource}-pressure`)
    .concat(CORDONED.key)
    .map((key): Toleration => ({ key, operator: 'Exists', effect: 'NoSchedule' })),
];

export function withDaemonTolerations(spec: PodSpec): PodSpec {
  const own = spec.tolerations?.filter(
    (given) => !TOLERATIONS.some(({ key, effect }) => key === given.key && effect === given.effect),
  );
  return { ...spec, tolerations: [...(own ?? []), ...TOLERATIONS] };
}

export const daemonTemplate: (revision: RevisionEntry) => PodTemplate = memo((revision: RevisionEntry) => {
  const { labels, annotations } = revision.object.metadata;
  const { metadata, spec } = withLabels(templateOf(revision), {
    [REVISION_HASH]: labels?.[REVISION_HASH] ?? '',
    'pod-template-generation': annotations?.['deprecated.daemonset.template.generation'] ?? '1',
  });
  return { metadata, spec: withDaemonTolerations(spec) };
});

/** Whether a node should get a Pod, and whether it may keep the one that it has: a NoSchedule taint bars only new ones. */
export function claimOn(spec: PodSpec, node: NodeState): 'wanted' | 'tolerated' | 'unwanted' {
  if (!wantsNode(spec, node) || (spec.nodeName ?? node.name) !== node.name) return 'unwanted';
  const { taints } = node.entry.object.spec;
  if (!barringTaint(taints, spec.tolerations)) return 'wanted';
  const evicting = taints?.filter(({ effect }) => effect === 'NoExecute');
  return barringTaint(evicting, spec.tolerations) ? 'unwanted' : 'tolerated';
}

/** The scheduler places a daemon's Pod like any other, but its affinity leaves it one node to choose. */
export function daemonPodOrder(owner: Entry<DaemonSet>, revision: RevisionEntry, node: string): PodOrder {
  const pin = {
    nodeSelectorTerms: [{ matchFields: [{ key: 'metadata.name', operator: 'In' as const, values: [node] }] }],
  };
  const adjustSpec = (spec: PodSpec): PodSpec => {
    const nodeAffinity = { ...spec.affinity?.nodeAffinity, requiredDuringSchedulingIgnoredDuringExecution: pin };
    return { ...spec, affinity: { ...spec.affinity, nodeAffinity } };
  };
  return { owner, revision, template: daemonTemplate(revision), adjustSpec };
}

export function nodeOf(spec: PodSpec): string {
  return spec.nodeName ?? pinnedNode(spec) ?? '';
}
