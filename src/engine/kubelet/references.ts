import type { Container, PodSpec } from '../../kube/types';
import type { Store } from '../core/store';
import type { PodEntry } from '../pods/podEntry';
import type { ContainerPlan } from './containerPlan';

type Source = 'ConfigMap' | 'Secret';
interface Reference {
  name?: string;
  key?: string;
  optional?: boolean;
}

function fault(store: Store, namespace: string, kind: Source, reference: Reference | undefined): string | undefined {
  if (!reference || reference.optional) return undefined;
  const { name = '', key } = reference;
  const source = store.table(kind).get(namespace, name)?.object;
  if (!source) return `${kind.toLowerCase()} "${name}" not found`;
  if (key === undefined || Object.hasOwn(source.data ?? {}, key)) return undefined;
  return `couldn't find key ${key} in ${kind} ${namespace}/${name}`;
}

/** Why the kubelet will not create a container, if it will not. */
export function configFault(
  store: Store,
  { name, namespace, object }: PodEntry,
  plan: ContainerPlan,
): string | undefined {
  const { container, rootFault } = plan;
  return (
    environmentFault(store, namespace, container) ??
    (rootFault && `${rootFault} (pod: "${name}_${namespace}(${object.metadata.uid})", container: ${container.name})`)
  );
}

function environmentFault(store: Store, namespace: string, { env, envFrom }: Container): string | undefined {
  if (!env && !envFrom) return undefined;
  const pairs = [
    ...(envFrom ?? []).map((from) => [from.configMapRef, from.secretRef]),
    ...(env ?? []).map(({ valueFrom }) => [valueFrom?.configMapKeyRef, valueFrom?.secretKeyRef]),
  ];
  for (const [configMap, secret] of pairs) {
    const found = fault(store, namespace, 'ConfigMap', configMap) ?? fault(store, namespace, 'Secret', secret);
    if (found) return found;
  }
  return undefined;
}

/** Why one of a Pod's volumes cannot be mounted, if one cannot. The kubelet leaves volumes that nothing mounts alone. */
export function mountFault(store: Store, namespace: string, spec: PodSpec): string | undefined {
  for (const { name, configMap, secret } of spec.volumes ?? []) {
    const found =
      fault(store, namespace, 'ConfigMap', configMap) ??
      fault(store, namespace, 'Secret', secret && { name: secret.secretName, optional: secret.optional });
    if (!found) continue;
    const containers = [...(spec.initContainers ?? []), ...spec.containers];
    if (containers.some(({ volumeMounts }) => volumeMounts?.some((mount) => mount.name === name))) {
      return `MountVolume.SetUp failed for volume "${name}" : ${found}`;
    }
  }
  return undefined;
}
