import { invalid } from '../../kube/errors';
import { isKind, type Job, type KubeObject, type Service } from '../../kube/types';
import { restorePodDefaults } from '../admission/podDefaults';
import { mix } from '../core/random';
import type { Store } from '../core/store';
import { CLAIM_PROTECTION } from '../garbageCollector';

/** Kinds whose `generation` counts the changes to their spec. */
export const HAS_GENERATION: ReadonlySet<string> = new Set(
  'Pod Deployment ReplicaSet ReplicationController DaemonSet StatefulSet Job CronJob PodDisruptionBudget PriorityClass'.split(
    ' ',
  ),
);

const FIRST_STATUS = new Map<string, object>([
  ['Deployment', {}],
  ['ReplicaSet', { replicas: 0 }],
  ['ReplicationController', { replicas: 0 }],
  ['StatefulSet', { replicas: 0, availableReplicas: 0 }],
  ['DaemonSet', { currentNumberScheduled: 0, desiredNumberScheduled: 0, numberMisscheduled: 0, numberReady: 0 }],
  ['Job', {}],
  ['CronJob', {}],
  ['HorizontalPodAutoscaler', { currentMetrics: null, desiredReplicas: 0 }],
  ['PodDisruptionBudget', { currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0 }],
  ['ResourceQuota', {}],
  ['Service', { loadBalancer: {} }],
  ['Namespace', { phase: 'Active' }],
  ['Node', {}],
]);

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';
const [FIRST_NODE_PORT, NODE_PORTS] = [30_000, 2768];

/** Sets what only the server may set on a new object, in place. */
export function prepareNew(object: KubeObject, uid: string): void {
  const { metadata } = object;
  metadata.uid = uid;
  metadata.generation = HAS_GENERATION.has(object.kind) ? 1 : undefined;
  metadata.resourceVersion = metadata.deletionTimestamp = metadata.deletionGracePeriodSeconds = undefined;
  object.status = FIRST_STATUS.get(object.kind);

  if (isKind(object, 'Job') && !object.spec.manualSelector) generateSelector(object, uid);
  if (isKind(object, 'DaemonSet')) metadata.annotations = { ...metadata.annotations, [TEMPLATE_GENERATION]: '1' };
  // There are no volumes to wait for, so every claim binds at once.
  if (isKind(object, 'PersistentVolumeClaim')) {
    const { accessModes, resources } = object.spec;
    metadata.finalizers = [...new Set(metadata.finalizers).add(CLAIM_PROTECTION)];
    object.spec.volumeName ??= `pvc-${uid}`;
    object.status = { phase: 'Bound', accessModes, capacity: resources?.requests };
  }
}

/** Carries what only the server may set over to an updated object, in place. */
export function prepareUpdate(object: KubeObject, previous: KubeObject, templateChanged: boolean): void {
  const { uid, creationTimestamp, generation, deletionTimestamp, deletionGracePeriodSeconds, annotations } =
    previous.metadata;
  Object.assign(object.metadata, { uid, creationTimestamp, generation, deletionTimestamp, deletionGracePeriodSeconds });
  object.metadata.resourceVersion = undefined;
  object.status = previous.status;
  if (isKind(object, 'Pod') && isKind(previous, 'Pod')) restorePodDefaults(object.spec, previous.spec);
  if (isKind(object, 'DaemonSet')) {
    const templateGeneration = Number(annotations?.[TEMPLATE_GENERATION]) + (templateChanged ? 1 : 0);
    object.metadata.annotations = { ...object.metadata.annotations, [TEMPLATE_GENERATION]: String(templateGeneration) };
  }
}

function generateSelector({ metadata, spec }: Job, uid: string): void {
  const templateMetadata = (spec.template.metadata ??= {});
  // A Job with no labels of its own has just been given its template's, and gets the generated ones with them.
  const inherits = !metadata.labels || JSON.stringify(metadata.labels) === JSON.stringify(templateMetadata.labels);
  const selected = { 'batch.kubernetes.io/controller-uid': uid };
  const generated = {
    ...selected,
    'batch.kubernetes.io/job-name': metadata.name,
    'controller-uid': uid,
    'job-name': metadata.name,
  };
  templateMetadata.labels = { ...generated, ...templateMetadata.labels };
  if (inherits) metadata.labels = templateMetadata.labels;
  spec.selector = { ...spec.selector, matchLabels: { ...selected, ...spec.selector?.matchLabels } };
}

/** Gives a Service its cluster IP and node ports, in place, keeping those that it had. */
export function allocateAddresses(store: Store, service: Service, key: number, previous: Service | undefined): void {
  const { spec, metadata } = service;
  if (spec.type === 'ExternalName') return;
  const others = store
    .table('Service')
    .list()
    .filter(({ object }) => object !== previous)
    .map(({ object }) => object.spec);
  const unused = <T>(taken: (T | undefined)[], make: (bits: number) => T): T => {
    for (let salt = 0; ; salt++) if (!taken.includes(make(mix(key, salt)))) return make(mix(key, salt));
  };
  const takenIps = others.map(({ clusterIP }) => clusterIP);
  spec.clusterIP ??=
    previous?.spec.clusterIP ?? unused(takenIps, (bits) => `10.96.${1 + (bits % 254)}.${1 + ((bits >> 8) % 254)}`);
  spec.clusterIPs ??= [spec.clusterIP];
  spec.ipFamilies ??= ['IPv4'];
  spec.ipFamilyPolicy ??= 'SingleStack';

  const external = spec.type === 'NodePort' || spec.type === 'LoadBalancer';
  const takenPorts = others.flatMap(({ ports = [], healthCheckNodePort }) =>
    [...ports.map(({ nodePort }) => nodePort), healthCheckNodePort].flatMap((port) => port ?? []),
  );
  const own: number[] = [];
  const refuse = (path: string, text: string): never => {
    throw invalid('Service', metadata.name, [{ path, text }]);
  };
  const freePort = (path: string): number => {
    if (takenPorts.length + own.length >= NODE_PORTS) refuse(path, 'Internal error: range is full');
    return unused([...takenPorts, ...own], (bits) => FIRST_NODE_PORT + (bits % NODE_PORTS));
  };
  spec.ports?.forEach((port, index) => {
    const former = previous?.spec.ports?.find(({ name }) => name === port.name)?.nodePort;
    if (!external) return void (port.nodePort = port.nodePort === former ? undefined : port.nodePort);
    const path = `spec.ports[${index}].nodePort`;
    port.nodePort ??= former ?? freePort(path);
    if (takenPorts.includes(port.nodePort))
      refuse(path, `Invalid value: ${port.nodePort}: provided port is already allocated`);
    if (port.nodePort < FIRST_NODE_PORT || port.nodePort >= FIRST_NODE_PORT + NODE_PORTS) {
      refuse(
        path,
        `Invalid value: ${port.nodePort}: provided port is not in the valid range. The range of valid ports is 30000-32767`,
      );
    }
    own.push(port.nodePort);
  });
  if (spec.type !== 'LoadBalancer' || spec.externalTrafficPolicy !== 'Local') spec.healthCheckNodePort = undefined;
  else spec.healthCheckNodePort ??= previous?.spec.healthCheckNodePort ?? freePort('spec.healthCheckNodePort');
}
