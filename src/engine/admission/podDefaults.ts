import { applyDefaults } from '../../kube/defaults';
import type { Pod, PodSpec, PriorityClass, ServiceAccount } from '../../kube/types';
import { hashText, nameSuffix } from '../core/random';
import { isTolerated, NOT_READY, UNREACHABLE } from '../nodes/taints';

const TOKEN_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';
const TOKEN_SOURCES = [
  { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
  { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
  { downwardAPI: { items: [{ path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } }] } },
];
/** How long a Pod stays on a node that has gone silent, unless it says otherwise. */
const TOLERATION_SECONDS = 300;

function tolerateSilence(spec: PodSpec): void {
  for (const key of [NOT_READY, UNREACHABLE]) {
    if (isTolerated({ key, effect: 'NoExecute' }, spec.tolerations)) continue;
    (spec.tolerations ??= []).push({
      key,
      operator: 'Exists',
      effect: 'NoExecute',
      tolerationSeconds: TOLERATION_SECONDS,
    });
  }
}

/** What the API server puts back, in place, when an update of a Pod leaves it out. */
export function restorePodDefaults(spec: PodSpec, previous: PodSpec): void {
  spec.priority ??= previous.priority;
  spec.preemptionPolicy ??= previous.preemptionPolicy;
  tolerateSilence(spec);
}

/** A copy of a Pod's spec with what the API server adds to every Pod: an identity, a priority and two tolerations. */
export function withPodDefaults(
  name: string,
  given: PodSpec,
  account: ServiceAccount | undefined,
  priorityClass: PriorityClass | undefined,
): PodSpec {
  const spec = structuredClone(given);
  applyDefaults({ apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec, status: {} } satisfies Pod);
  spec.serviceAccount = spec.serviceAccountName ??= 'default';
  spec.imagePullSecrets ??= account?.imagePullSecrets;
  spec.priorityClassName ??= priorityClass?.metadata.name;
  spec.priority ??= priorityClass?.value ?? 0;
  spec.preemptionPolicy ??= priorityClass?.preemptionPolicy ?? 'PreemptLowerPriority';
  tolerateSilence(spec);

  const containers = [...(spec.initContainers ?? []), ...spec.containers];
  const lacking = containers.filter(
    ({ volumeMounts }) => !volumeMounts?.some(({ mountPath }) => mountPath === TOKEN_PATH),
  );
  if (lacking.length > 0 && (spec.automountServiceAccountToken ?? account?.automountServiceAccountToken ?? true)) {
    const volume = `kube-api-access-${nameSuffix(hashText(name))}`;
    (spec.volumes ??= []).push({ name: volume, projected: { defaultMode: 420, sources: TOKEN_SOURCES } });
    for (const container of lacking)
      (container.volumeMounts ??= []).push({ name: volume, mountPath: TOKEN_PATH, readOnly: true });
  }
  return spec;
}
