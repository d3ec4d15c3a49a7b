/**
 * API objects as the server stores them. The field lists come from kubernetes-models;
 * what is added here is that defaulting and validation have made some fields certain.
 */
import type * as apps from 'kubernetes-models/apps/v1';
import type * as autoscaling from 'kubernetes-models/autoscaling/v2';
import type * as batch from 'kubernetes-models/batch/v1';
import type * as discovery from 'kubernetes-models/discovery.k8s.io/v1';
import type * as policy from 'kubernetes-models/policy/v1';
import type * as scheduling from 'kubernetes-models/scheduling.k8s.io/v1';
import type * as core from 'kubernetes-models/v1';

type Certain<T, K extends keyof T> = Omit<T, K> & Required<Pick<T, K>>;
type With<T, Fields> = Omit<T, keyof Fields> & Fields;
/** The server writes these as `null` when they are empty. */
type Nullable<T, K extends keyof T> = Omit<T, K> & { [Key in K]: T[Key] | null };

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export type Labels = Record<string, string>;
export type IntOrPercent = number | string;
export type ResourceList = Record<string, string | number>;

export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
  blockOwnerDeletion?: boolean;
}

export interface ObjectMeta {
  name: string;
  generateName?: string;
  namespace?: string;
  labels?: Labels;
  annotations?: Labels;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  ownerReferences?: OwnerReference[];
  finalizers?: string[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  spec?: unknown;
  status?: unknown;
}

interface Resource<Kind extends string, Spec, Status> extends KubeObject {
  kind: Kind;
  spec: Spec;
  status: Status;
}
type Flat<Kind extends string, Fields> = With<Fields, KubeObject & { kind: Kind }>;

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  observedGeneration?: number;
  lastProbeTime?: string | null;
  lastHeartbeatTime?: string;
  lastUpdateTime?: string;
  lastTransitionTime?: string;
}
type Conditioned<Status> = With<Status, { conditions?: Condition[] }>;

export interface SelectorRequirement {
  key: string;
  operator: string;
  values?: string[];
}
export interface LabelSelector {
  matchLabels?: Labels;
  matchExpressions?: SelectorRequirement[];
}

export type Probe = Certain<core.IProbe, 'periodSeconds' | 'timeoutSeconds' | 'successThreshold' | 'failureThreshold'>;
export type Container = With<
  Certain<core.IContainer, 'image'>,
  { startupProbe?: Probe; readinessProbe?: Probe; livenessProbe?: Probe }
>;
export type PodSpec = With<
  Certain<core.IPodSpec, 'restartPolicy' | 'terminationGracePeriodSeconds'>,
  { containers: Container[]; initContainers?: Container[] }
>;
export interface PodTemplate {
  metadata?: Partial<ObjectMeta>;
  spec: PodSpec;
}
export type ContainerState = core.IContainerState;
export type ContainerStatus = core.IContainerStatus;
export type PodStatus = Conditioned<core.IPodStatus>;
export type Pod = Resource<'Pod', PodSpec, PodStatus>;
export type Taint = core.ITaint;
export type Toleration = core.IToleration;
export type PodAffinityTerm = core.IPodAffinityTerm;
export type NodeSelectorTerm = core.INodeSelectorTerm;
export type TopologySpreadConstraint = core.ITopologySpreadConstraint;

type Templated<Spec> = With<Spec, { selector: LabelSelector; template: PodTemplate }>;

export type Deployment = Resource<
  'Deployment',
  Templated<
    Certain<apps.IDeploymentSpec, 'replicas' | 'strategy' | 'revisionHistoryLimit' | 'progressDeadlineSeconds'>
  >,
  Conditioned<apps.IDeploymentStatus>
>;
export type ReplicaSet = Resource<
  'ReplicaSet',
  Templated<Certain<apps.IReplicaSetSpec, 'replicas'>>,
  Conditioned<apps.IReplicaSetStatus>
>;
export type ReplicationController = Resource<
  'ReplicationController',
  With<Certain<core.IReplicationControllerSpec, 'replicas' | 'selector'>, { template: PodTemplate }>,
  Conditioned<core.IReplicationControllerStatus>
>;
export type DaemonSet = Resource<
  'DaemonSet',
  Templated<Certain<apps.IDaemonSetSpec, 'updateStrategy' | 'revisionHistoryLimit'>>,
  Conditioned<apps.IDaemonSetStatus>
>;
export type StatefulSet = Resource<
  'StatefulSet',
  With<
    Templated<Certain<apps.IStatefulSetSpec, 'replicas' | 'updateStrategy' | 'revisionHistoryLimit'>>,
    { volumeClaimTemplates?: PersistentVolumeClaim[] }
  >,
  Conditioned<apps.IStatefulSetStatus>
>;
export type ControllerRevision = Flat<
  'ControllerRevision',
  { revision: number; data: { spec: { template: PodTemplate & { $patch: 'replace' } } } }
>;
export type JobSpec = With<batch.IJobSpec, { selector?: LabelSelector; template: PodTemplate }>;
export type Job = Resource<'Job', JobSpec, Conditioned<batch.IJobStatus>>;
export type CronJob = Resource<
  'CronJob',
  With<batch.ICronJobSpec, { jobTemplate: { metadata?: Partial<ObjectMeta>; spec: JobSpec } }>,
  batch.ICronJobStatus
>;
export type HorizontalPodAutoscaler = Resource<
  'HorizontalPodAutoscaler',
  Certain<autoscaling.IHorizontalPodAutoscalerSpec, 'minReplicas'>,
  Conditioned<Nullable<autoscaling.IHorizontalPodAutoscalerStatus, 'currentMetrics'>>
>;
export type PodDisruptionBudget = Resource<
  'PodDisruptionBudget',
  policy.IPodDisruptionBudgetSpec,
  Conditioned<policy.IPodDisruptionBudgetStatus>
>;
export type Service = Resource<'Service', core.IServiceSpec, core.IServiceStatus>;
export type Node = Resource<'Node', core.INodeSpec, Conditioned<core.INodeStatus>>;
export type Namespace = Resource<'Namespace', core.INamespaceSpec, core.INamespaceStatus>;
export type ResourceQuota = Resource<'ResourceQuota', core.IResourceQuotaSpec, core.IResourceQuotaStatus>;
export type PersistentVolumeClaim = Resource<
  'PersistentVolumeClaim',
  core.IPersistentVolumeClaimSpec,
  core.IPersistentVolumeClaimStatus
>;
export type LimitRange = KubeObject & { kind: 'LimitRange'; spec: core.ILimitRangeSpec };
export type ConfigMap = Flat<'ConfigMap', core.IConfigMap>;
export type Secret = Flat<'Secret', core.ISecret>;
export type ServiceAccount = Flat<'ServiceAccount', core.IServiceAccount>;
export type Endpoints = Flat<'Endpoints', core.IEndpoints>;
export type EndpointSlice = Flat<'EndpointSlice', Nullable<discovery.IEndpointSlice, 'endpoints' | 'ports'>>;
export type Event = Flat<'Event', Nullable<core.IEvent, 'eventTime' | 'firstTimestamp' | 'lastTimestamp'>>;
export type PriorityClass = Flat<'PriorityClass', scheduling.IPriorityClass>;

/** The kinds that the simulator acts on. Any other kind is stored and does nothing. */
export interface Kinds {
  ConfigMap: ConfigMap;
  ControllerRevision: ControllerRevision;
  CronJob: CronJob;
  DaemonSet: DaemonSet;
  Deployment: Deployment;
  Endpoints: Endpoints;
  EndpointSlice: EndpointSlice;
  Event: Event;
  HorizontalPodAutoscaler: HorizontalPodAutoscaler;
  Job: Job;
  LimitRange: LimitRange;
  Namespace: Namespace;
  Node: Node;
  PersistentVolumeClaim: PersistentVolumeClaim;
  Pod: Pod;
  PodDisruptionBudget: PodDisruptionBudget;
  PriorityClass: PriorityClass;
  ReplicaSet: ReplicaSet;
  ReplicationController: ReplicationController;
  ResourceQuota: ResourceQuota;
  Secret: Secret;
  Service: Service;
  ServiceAccount: ServiceAccount;
  StatefulSet: StatefulSet;
}

export type ObjectOf<Kind extends string> = Kind extends keyof Kinds ? Kinds[Kind] : KubeObject;

export function isKind<Kind extends keyof Kinds>(object: KubeObject, kind: Kind): object is Kinds[Kind] {
  return object.kind === kind;
}
