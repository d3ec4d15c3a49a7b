import type { Kinds } from '../../kube/types';

/** What `kubectl explain` says of a whole kind. */
export const KIND_NOTES: Partial<Record<string, string>> = {
  ConfigMap: 'Settings that Pods read as variables or files. Changing one starts no rollout.',
  ControllerRevision: 'One version of the Pod template of a DaemonSet or StatefulSet, kept for history and undo.',
  CronJob: 'Makes a Job at each time that its schedule names.',
  DaemonSet: 'Keeps one Pod on every node that suits it.',
  Deployment:
    'Keeps a number of Pods running, and replaces them step by step when its Pod template changes. It makes one ReplicaSet for each version.',
  Endpoints: 'The addresses behind a Service, in the form that came before EndpointSlice.',
  EndpointSlice: 'The addresses behind a Service, and whether each is ready for requests.',
  Event: 'A note by a controller or a kubelet of something that it did or that went wrong. It is kept for an hour.',
  HorizontalPodAutoscaler: 'Sets the replicas of a workload from the load on its Pods.',
  Job: 'Runs Pods until enough of them have succeeded.',
  LimitRange: 'Default, least and greatest resources for the containers of a namespace.',
  Namespace: 'A group of objects with names of its own. Deleting it deletes them.',
  Node: 'A machine that runs Pods.',
  PersistentVolumeClaim: 'A request for storage that outlasts any Pod.',
  Pod: 'Containers that run together on one node and share an address. A Pod is never moved or repaired, only replaced.',
  PodDisruptionBudget: 'Says how many of a set of Pods evictions must leave running. It does not limit rollouts.',
  PriorityClass: 'A rank for Pods. One that fits no node may push Pods of a lower rank off one.',
  ReplicaSet: 'Keeps a number of Pods that match its selector. Changing its template does nothing to those that exist.',
  ReplicationController: 'The forerunner of ReplicaSet, with a simpler selector.',
  ResourceQuota: 'A cap on what one namespace may hold and request in all.',
  Secret: 'Like a ConfigMap, for passwords and keys. Its values are encoded in base64, which does not hide them.',
  Service: 'One steady address that spreads requests over the ready Pods that its selector matches.',
  ServiceAccount: 'The identity that Pods have towards the API server.',
  StatefulSet:
    'Keeps numbered Pods, each with a steady name and storage of its own, and updates them from the highest number down.',
} satisfies Record<keyof Kinds, string>;
