export interface KindInfo {
  kind: string;
  apiVersion: string;
  /** Empty for the core group. */
  group: string;
  plural: string;
  shortNames: string[];
  namespaced: boolean;
  /** Listed by `kubectl get all`. */
  inAll: boolean;
  /** The simulator acts on it. Any other kind is stored and does nothing. */
  simulated: boolean;
}

/** The kinds of each API version, as `Kind:short:names`. A leading `/` marks one that has no namespace. */
const SERVED: Record<string, string> = {
  v1:
    'Binding /ComponentStatus:cs ConfigMap:cm Endpoints:ep Event:ev LimitRange:limits /Namespace:ns /Node:no ' +
    'PersistentVolumeClaim:pvc /PersistentVolume:pv Pod:po PodTemplate ReplicationController:rc ResourceQuota:quota ' +
    'Secret ServiceAccount:sa Service:svc',
  'admissionregistration.k8s.io/v1':
    '/MutatingWebhookConfiguration /ValidatingAdmissionPolicy /ValidatingAdmissionPolicyBinding ' +
    '/ValidatingWebhookConfiguration',
  'apiextensions.k8s.io/v1': '/CustomResourceDefinition:crd:crds',
  'apiregistration.k8s.io/v1': '/APIService',
  'apps/v1': 'ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts',
  'authentication.k8s.io/v1': '/SelfSubjectReview /TokenReview',
  'authorization.k8s.io/v1':
    'LocalSubjectAccessReview /SelfSubjectAccessReview /SelfSubjectRulesReview /SubjectAccessReview',
  'autoscaling/v2': 'HorizontalPodAutoscaler:hpa',
  'batch/v1': 'CronJob:cj Job',
  'certificates.k8s.io/v1': '/CertificateSigningRequest:csr',
  'coordination.k8s.io/v1': 'Lease',
  'discovery.k8s.io/v1': 'EndpointSlice',
  'events.k8s.io/v1': 'Event:ev',
  'flowcontrol.apiserver.k8s.io/v1': '/FlowSchema /PriorityLevelConfiguration',
  'networking.k8s.io/v1': '/IngressClass Ingress:ing /IPAddress:ip NetworkPolicy:netpol /ServiceCIDR',
  'node.k8s.io/v1': '/RuntimeClass',
  'policy/v1': 'PodDisruptionBudget:pdb',
  'rbac.authorization.k8s.io/v1': '/ClusterRoleBinding /ClusterRole RoleBinding Role',
  'resource.k8s.io/v1': '/DeviceClass ResourceClaim ResourceClaimTemplate /ResourceSlice',
  'scheduling.k8s.io/v1': '/PriorityClass:pc',
  'storage.k8s.io/v1':
    '/CSIDriver /CSINode CSIStorageCapacity /StorageClass:sc /VolumeAttachment /VolumeAttributesClass:vac',
};

const IN_ALL =
  /^(Pod|ReplicationController|Service|DaemonSet|Deployment|ReplicaSet|StatefulSet|HorizontalPodAutoscaler|CronJob|Job)$/;
const ALSO_SIMULATED =
  /^(ConfigMap|ControllerRevision|Endpoints|EndpointSlice|Event|LimitRange|Namespace|Node|PersistentVolumeClaim|PodDisruptionBudget|PriorityClass|ResourceQuota|Secret|ServiceAccount)$/;

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

function pluralOf(kind: string): string {
  const singular = kind.toLowerCase();
  if (singular === 'endpoints') return singular;
  return singular.endsWith('s') ? `${singular}es` : `${singular.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

function describeKind(kind: string, apiVersion: string, shortNames: string[], namespaced: boolean): KindInfo {
  const inAll = IN_ALL.test(kind);
  const simulated = inAll || ALSO_SIMULATED.test(kind);
  return {
    kind,
    apiVersion,
    group: groupOf(apiVersion),
    plural: pluralOf(kind),
    shortNames,
    namespaced,
    inAll,
    simulated,
  };
}

/** Every resource of the real server, in the order of `kubectl api-resources`. */
export const KINDS: readonly KindInfo[] = Object.entries(SERVED).flatMap(([apiVersion, kinds]) =>
  kinds.split(' ').map((entry) => {
    const [kind = '', ...shortNames] = entry.replace('/', '').split(':');
    return describeKind(kind, apiVersion, shortNames, !entry.startsWith('/'));
  }),
);

// Reversed so that the first of two kinds with one name (Event) wins.
const BY_KIND = new Map(KINDS.toReversed().map((info) => [info.kind, info]));

export function builtInKind(kind: string): KindInfo | undefined {
  return BY_KIND.get(kind);
}

/** What the server knows of a kind. A custom kind gets plausible names, in `apiVersion` if that is given. */
export function kindInfo(kind: string, apiVersion = ''): KindInfo {
  return BY_KIND.get(kind) ?? describeKind(kind, apiVersion, [], true);
}

/** `deployments.apps`, `pods`. */
export function qualifiedResource({ plural, group }: KindInfo): string {
  return group === '' ? plural : `${plural}.${group}`;
}

/** The kind that a user means by `deploy`, `Deployment`, `deployments.apps` or `deployments.v1.apps`. */
export function findKind(typed: string, among: readonly KindInfo[] = KINDS): KindInfo | undefined {
  const [name = '', ...rest] = typed.toLowerCase().split('.');
  const qualifier = rest.join('.');
  return among.find(({ kind, plural, shortNames, group, apiVersion }) => {
    if (name !== plural && name !== kind.toLowerCase() && !shortNames.includes(name)) return false;
    return group.startsWith(qualifier) || qualifier === `${apiVersion.split('/').at(-1)}.${group}`;
  });
}
