/** Pods that must run beside Pods from another file get stand-ins for those, one on every node. */
import { podTemplateOf } from '../../kube/podTemplate';
import { matchesSelector } from '../../kube/selector';
import type { KubeObject, Labels, LabelSelector } from '../../kube/types';
import type { Need } from './neededObjects';

function labelsFor({ matchLabels, matchExpressions = [] }: LabelSelector): Labels {
  const wanted = matchExpressions
    .filter(({ operator }) => operator === 'In' || operator === 'Exists')
    .map(({ key, values }) => [key, values?.[0] ?? 'true']);
  return { ...Object.fromEntries(wanted), ...matchLabels };
}

export function neededNeighbours(workload: KubeObject, objects: readonly KubeObject[]): Need[] {
  const own = workload.metadata.namespace || 'default';
  const terms =
    podTemplateOf(workload)?.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
  return terms.flatMap(({ labelSelector, namespaces = [], namespaceSelector }, index) => {
    const places = namespaces.length > 0 ? namespaces : [own];
    const isNeighbour = (other: KubeObject): boolean => {
      const template = podTemplateOf(other);
      const inReach = namespaceSelector !== undefined || places.includes(other.metadata.namespace || 'default');
      return Boolean(labelSelector && template && inReach && matchesSelector(labelSelector, template.metadata?.labels));
    };
    if (!labelSelector || objects.some(isNeighbour)) return [];
    const [namespace = own] = places;
    const name = `beside-${(workload.metadata.name ?? '').slice(0, 40)}-${index + 1}`;
    const labels = { ...labelsFor(labelSelector), 'stand-in': name };
    const spec = { containers: [{ name: 'pause', image: 'pause' }], tolerations: [{ operator: 'Exists' }] };
    return [
      { kind: 'Namespace', namespace: '', name: namespace },
      {
        kind: 'DaemonSet',
        namespace,
        name,
        spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
      },
    ];
  });
}
