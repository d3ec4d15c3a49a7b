/** Which containers of which Pods `logs` reads. */
import type { Process } from '../../engine/core/process';
import { valueAt } from '../../kube/json';
import { compare } from '../../kube/order';
import { matchesSelector } from '../../kube/selector';
import { isKind, type KubeObject, type LabelSelector, type Pod } from '../../kube/types';
import type { Call } from '../command';
import { isApiError, KubectlError, throwAll } from '../failure';
import { findTargets } from '../targets';
import { until } from '../until';
import { timedOut } from './watching';

export interface LogSource {
  pod: Pod;
  container: string;
}

export function* logSources(call: Call, container: string): Process<LogSource[]> {
  const [named] = call.args;
  const args = named === undefined ? ['pods'] : named.includes('/') ? [named] : ['pods', named];
  const { targets, errors } = findTargets(call, { args });
  if (isApiError(errors[0], 'NotFound')) {
    throw new KubectlError(`error from server (NotFound): ${errors[0].message} in namespace "${call.namespace}"`);
  }
  throwAll(errors);
  const pods: Pod[] = [];
  for (const { object } of targets) pods.push(...(isKind(object, 'Pod') ? [object] : yield* podsOf(call, object)));
  return pods.flatMap((pod) => containersOf(call, pod, container).map((name) => ({ pod, container: name })));
}

function* podsOf({ cluster, flags, err }: Call, object: KubeObject): Process<Pod[]> {
  const selector = selectorOf(object);
  const matching = (): Pod[] =>
    cluster.api
      .list('Pod', object.metadata.namespace)
      .filter(({ metadata }) => matchesSelector(selector, metadata.labels));
  const deadlineMs = cluster.clock.nowMs + flags.durationMs('pod-running-timeout');
  if (!(yield* until(cluster, ['Pod'], deadlineMs, () => matching().length > 0))) throw timedOut();
  const ranked = matching().map((pod) => ({ pod, rank: rank(pod) }));
  const pods = ranked.sort((a, b) => compare(a.rank, b.rank)).map(({ pod }) => pod);
  if (flags.bool('all-pods')) return pods;
  if (pods.length > 1) err(`Found ${pods.length} pods, using pod/${pods[0]?.metadata.name}\n`);
  return pods.slice(0, 1);
}

function selectorOf(object: KubeObject): LabelSelector {
  const type = `*v1.${object.kind}`;
  const refusal = (why: string): Error => new KubectlError(`cannot get the logs from ${type}: ${why}`);
  if (isKind(object, 'Service') || isKind(object, 'ReplicationController')) {
    if (!object.spec.selector)
      throw refusal(`invalid service '${object.metadata.name}': Service is defined without a selector`);
    return { matchLabels: object.spec.selector };
  }
  if (!valueAt(object, ['spec', 'template'])) throw refusal(`selector for ${type} not implemented`);
  return valueAt(object, ['spec', 'selector']) as LabelSelector;
}

/** Lowest for the Pod likeliest to have logs: on a node, running, ready for longest, restarted most, oldest. */
function rank({ metadata, spec, status }: Pod): string {
  const ready = status.conditions?.find((condition) => condition.type === 'Ready' && condition.status === 'True');
  const restarts = Math.max(0, ...(status.containerStatuses ?? []).map(({ restartCount }) => restartCount));
  const readySince = ready?.lastTransitionTime ?? 'never';
  return [!spec.nodeName, status.phase === 'Pending', readySince, 2e9 - restarts, metadata.creationTimestamp].join();
}

function containersOf({ flags, err }: Call, { metadata, spec }: Pod, wanted: string): string[] {
  const main = spec.containers.map(({ name }) => name);
  const init = spec.initContainers?.map(({ name }) => name) ?? [];
  const all = [...init, ...main];
  if (flags.bool('all-containers')) return all;
  if (wanted && !all.includes(wanted))
    throw new KubectlError(`container ${wanted} is not valid for pod ${metadata.name}`);
  const chosen = wanted || (metadata.annotations?.['kubectl.kubernetes.io/default-container'] ?? '');
  if (all.includes(chosen)) return [chosen];
  if (all.length > 1)
    err(`Defaulted container "${main[0]}" out of: ${[...main, ...init.map((name) => `${name} (init)`)].join(', ')}\n`);
  return main.slice(0, 1);
}
