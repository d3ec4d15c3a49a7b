import type { Kinds, KubeObject } from '../../kube/types';
import { createdAtRow, nameAndAgeRow } from './cells';
import { describeGeneric } from './describe/generic';
import { alignedText } from './describe/lines';
import type { ClusterView, KindPrinter, TableView } from './kindPrinter';
import { autoscalerPrinter } from './kinds/autoscaler';
import { configMapPrinter, secretPrinter, serviceAccountPrinter } from './kinds/config';
import { controllerRevisionPrinter } from './kinds/controllerRevision';
import { cronJobPrinter } from './kinds/cronJob';
import { daemonSetPrinter } from './kinds/daemonSet';
import { deploymentPrinter } from './kinds/deployment';
import { disruptionBudgetPrinter } from './kinds/disruptionBudget';
import { endpointSlicePrinter, endpointsPrinter } from './kinds/endpoints';
import { eventPrinter } from './kinds/event';
import { jobPrinter } from './kinds/job';
import { namespacePrinter } from './kinds/namespace';
import { ingressPrinter, networkPolicyPrinter } from './kinds/networking';
import { nodePrinter } from './kinds/node';
import { podPrinter } from './kinds/pod';
import { priorityClassPrinter } from './kinds/priorityClass';
import { limitRangePrinter, quotaPrinter } from './kinds/quota';
import { roleBindingPrinter, rolePrinter } from './kinds/rbac';
import { replicaSetPrinter } from './kinds/replicaSet';
import { scalePrinter } from './kinds/scale';
import { servicePrinter } from './kinds/service';
import { statefulSetPrinter } from './kinds/statefulSet';
import { claimPrinter, storageClassPrinter, volumePrinter } from './kinds/storage';
import type { Row } from './table';

const SIMULATED: { [Kind in keyof Kinds]: KindPrinter<Kinds[Kind]> } = {
  ConfigMap: configMapPrinter,
  ControllerRevision: controllerRevisionPrinter,
  CronJob: cronJobPrinter,
  DaemonSet: daemonSetPrinter,
  Deployment: deploymentPrinter,
  Endpoints: endpointsPrinter,
  EndpointSlice: endpointSlicePrinter,
  Event: eventPrinter,
  HorizontalPodAutoscaler: autoscalerPrinter,
  Job: jobPrinter,
  LimitRange: limitRangePrinter,
  Namespace: namespacePrinter,
  Node: nodePrinter,
  PersistentVolumeClaim: claimPrinter,
  Pod: podPrinter,
  PodDisruptionBudget: disruptionBudgetPrinter,
  PriorityClass: priorityClassPrinter,
  ReplicaSet: replicaSetPrinter,
  ReplicationController: replicaSetPrinter,
  ResourceQuota: quotaPrinter,
  Secret: secretPrinter,
  Service: servicePrinter,
  ServiceAccount: serviceAccountPrinter,
  StatefulSet: statefulSetPrinter,
};

/** Kinds that are only stored, but that manifests often bring along. */
const STORED = {
  ClusterRole: rolePrinter,
  ClusterRoleBinding: roleBindingPrinter,
  CustomResourceDefinition: { row: createdAtRow },
  Ingress: ingressPrinter,
  NetworkPolicy: networkPolicyPrinter,
  PersistentVolume: volumePrinter,
  Role: rolePrinter,
  RoleBinding: roleBindingPrinter,
  StorageClass: storageClassPrinter,
};

const PRINTERS = new Map<string, KindPrinter<KubeObject>>(
  Object.entries({ ...SIMULATED, ...STORED, Scale: scalePrinter }),
);

/** Nothing checks the fields of a kind that is only stored, so one in the wrong shape is shown as a custom resource. */
function withPrinter<Result>(
  { kind }: KubeObject,
  print: (printer: KindPrinter<KubeObject>) => Result | undefined,
): Result | undefined {
  try {
    return print(PRINTERS.get(kind) ?? {});
  } catch (error) {
    if (error instanceof TypeError && Object.hasOwn(STORED, kind)) return undefined;
    throw error;
  }
}

export function rowOf(object: KubeObject, view: TableView): Row {
  return withPrinter(object, (printer) => printer.row?.(object, view)) ?? nameAndAgeRow(object, view);
}

export function describeObject(object: KubeObject, view: ClusterView): string {
  return alignedText(
    withPrinter(object, (printer) => printer.describe?.(object, view)) ?? describeGeneric(object, view),
  );
}
