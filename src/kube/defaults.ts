import { encodeBase64 } from './base64';
import { defaultPod } from './defaults/pod';
import { defaultClaimSpec, roundUpToMillis } from './defaults/resources';
import { defaultService } from './defaults/service';
import {
  defaultCronJob,
  defaultDaemonSet,
  defaultDeployment,
  defaultJob,
  defaultReplicaSet,
  defaultReplicationController,
  defaultStatefulSet,
} from './defaults/workloads';
import type { HorizontalPodAutoscaler, Kinds, KubeObject, LimitRange, Namespace, Secret } from './types';

function defaultAutoscaler({ spec }: HorizontalPodAutoscaler): void {
  spec.minReplicas ??= 1;
  spec.metrics ??= [
    { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 80 } } },
  ];
  if (!spec.behavior) return;
  const everything = { type: 'Percent', value: 100, periodSeconds: 15 };
  const fourPods = { type: 'Pods', value: 4, periodSeconds: 15 };
  const { scaleUp, scaleDown } = spec.behavior;
  spec.behavior = {
    scaleUp: { stabilizationWindowSeconds: 0, selectPolicy: 'Max', policies: [fourPods, everything], ...scaleUp },
    scaleDown: { selectPolicy: 'Max', policies: [{ ...everything }], ...scaleDown },
  };
}

function defaultLimitRange({ spec }: LimitRange): void {
  spec.limits ??= [];
  for (const limit of spec.limits) {
    if (limit.type !== 'Container') continue;
    if (limit.max) limit.default = { ...limit.max, ...limit.default };
    if (limit.min || limit.default) limit.defaultRequest = { ...limit.min, ...limit.default, ...limit.defaultRequest };
  }
}

function defaultNamespace({ metadata, spec }: Namespace): void {
  if (metadata.name) metadata.labels = { ...metadata.labels, 'kubernetes.io/metadata.name': metadata.name };
  spec.finalizers ??= ['kubernetes'];
}

function defaultSecret(secret: Secret): void {
  secret.type ??= 'Opaque';
  if (!secret.stringData) return;
  const encoded = Object.entries(secret.stringData).map(([key, text]) => [key, encodeBase64(text)] as const);
  secret.data = { ...secret.data, ...Object.fromEntries(encoded) };
  delete secret.stringData;
}

type Defaulter<Kind extends KubeObject> = (object: Kind, previous?: Kind) => void;

const DEFAULTERS: { [Kind in keyof Kinds]?: Defaulter<Kinds[Kind]> } = {
  CronJob: defaultCronJob,
  DaemonSet: defaultDaemonSet,
  Deployment: defaultDeployment,
  HorizontalPodAutoscaler: defaultAutoscaler,
  Job: defaultJob,
  LimitRange: defaultLimitRange,
  Namespace: defaultNamespace,
  PersistentVolumeClaim: ({ spec }) => defaultClaimSpec(spec),
  Pod: defaultPod,
  PriorityClass: (priorityClass) => {
    priorityClass.value ??= 0;
    priorityClass.preemptionPolicy ??= 'PreemptLowerPriority';
  },
  ReplicaSet: defaultReplicaSet,
  ReplicationController: defaultReplicationController,
  ResourceQuota: ({ spec }) => roundUpToMillis(spec.hard),
  Secret: defaultSecret,
  Service: defaultService,
  StatefulSet: defaultStatefulSet,
};

/** Fills in a decoded object, in place. `previous` is the stored one when this is an update. */
export function applyDefaults(object: KubeObject, previous?: KubeObject): void {
  if (!Object.hasOwn(DEFAULTERS, object.kind)) return;
  (DEFAULTERS[object.kind as keyof Kinds] as Defaulter<KubeObject>)(object, previous);
}
