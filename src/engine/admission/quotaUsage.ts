import { kindInfo, qualifiedResource } from '../../kube/kinds';
import { podLimits, podRequests, qosClass } from '../../kube/podResources';
import { formatQuantity, parseQuantity } from '../../kube/quantity';
import { isKind, type KubeObject, type PodSpec, type ResourceQuota } from '../../kube/types';
import { memo } from '../core/memo';
import { hasFinished } from '../pods/podTracker';

/** Amounts by the names that a quota's `hard` uses. */
export type Usage = ReadonlyMap<string, number>;

const COUNTED_BY_PLURAL = new Set([
  'Service',
  'ConfigMap',
  'Secret',
  'PersistentVolumeClaim',
  'ReplicationController',
  'ResourceQuota',
]);
const FINISHED_POD: Usage = new Map([['count/pods', 1]]);

export const podUsage: (spec: PodSpec) => Usage = memo((spec: PodSpec) => {
  const usage = new Map([...FINISHED_POD, ['pods', 1]]);
  for (const [name, amount] of Object.entries(podRequests(spec)))
    usage.set(name, amount).set(`requests.${name}`, amount);
  for (const [name, amount] of Object.entries(podLimits(spec))) usage.set(`limits.${name}`, amount);
  return usage;
});

/** What an object takes from the quotas of its namespace. A Terminating Pod still takes its share; a finished one does not. */
export function usageOf(object: KubeObject): Usage {
  if (isKind(object, 'Pod')) return hasFinished(object) ? FINISHED_POD : podUsage(object.spec);
  const usage = new Map([[`count/${qualifiedResource(kindInfo(object.kind))}`, 1]]);
  if (COUNTED_BY_PLURAL.has(object.kind)) usage.set(kindInfo(object.kind).plural, 1);
  if (isKind(object, 'PersistentVolumeClaim')) {
    usage.set('requests.storage', parseQuantity(object.spec.resources?.requests?.storage ?? 0));
  }
  if (isKind(object, 'Service')) {
    if (object.spec.type === 'LoadBalancer') usage.set('services.loadbalancers', 1);
    usage.set('services.nodeports', object.spec.ports?.filter(({ nodePort }) => nodePort).length ?? 0);
  }
  return usage;
}

/** A quota with scopes covers only the Pods that are in all of them. */
export function covers({ spec }: ResourceQuota, pod: PodSpec | undefined): boolean {
  const expressions = spec.scopeSelector?.matchExpressions ?? [];
  const scopes = [...(spec.scopes ?? []), ...expressions.map(({ scopeName }) => scopeName)];
  return scopes.every((scope) => {
    if (!pod) return false;
    if (scope.endsWith('Terminating')) return (pod.activeDeadlineSeconds !== undefined) === (scope === 'Terminating');
    if (scope.endsWith('BestEffort')) return (qosClass(pod) === 'BestEffort') === (scope === 'BestEffort');
    const classes = expressions.find(({ scopeName }) => scopeName === scope);
    if (scope !== 'PriorityClass' || !classes) return false;
    const listed = classes.values
      ? classes.values.includes(pod.priorityClassName ?? '')
      : pod.priorityClassName !== undefined;
    return listed === (classes.operator === 'In' || classes.operator === 'Exists');
  });
}

export function formatAmount(name: string, amount: number): string {
  return formatQuantity(amount, /memory|storage|hugepages/.test(name) && amount % 1024 === 0 ? 'binary' : 'decimal');
}
