import type { FieldError } from './errors';
import { kindInfo } from './kinds';
import { checkDnsLabel, checkServiceName, checkSubdomain, type NameCheck } from './names';
import type { Kinds, KubeObject } from './types';
import { validateAutoscaler } from './validation/autoscaler';
import { validateConfigMap, validateSecret } from './validation/config';
import { validateCronJob } from './validation/cronJob';
import { validateDisruptionBudget } from './validation/disruptionBudget';
import { checkPathSegment } from './validation/formats';
import { validateJob } from './validation/jobs';
import { validateMetadata } from './validation/metadata';
import { validatePod } from './validation/pod';
import { Report } from './validation/report';
import { validateClaim, validateLimitRange, validateResourceQuota } from './validation/resources';
import { validateNode, validatePriorityClass } from './validation/scheduling';
import { validateService } from './validation/service';
import {
  validateDaemonSet,
  validateDeployment,
  validateReplicaSet,
  validateReplicationController,
  validateStatefulSet,
} from './validation/workloads';

type Validator<Kind extends KubeObject> = (object: Kind, report: Report, previous?: Kind) => void;

const VALIDATORS: { [Kind in keyof Kinds]?: Validator<Kinds[Kind]> } = {
  ConfigMap: validateConfigMap,
  CronJob: validateCronJob,
  DaemonSet: validateDaemonSet,
  Deployment: validateDeployment,
  HorizontalPodAutoscaler: validateAutoscaler,
  Job: validateJob,
  LimitRange: validateLimitRange,
  Node: validateNode,
  PersistentVolumeClaim: validateClaim,
  Pod: validatePod,
  PodDisruptionBudget: validateDisruptionBudget,
  PriorityClass: validatePriorityClass,
  ReplicaSet: validateReplicaSet,
  ReplicationController: validateReplicationController,
  ResourceQuota: validateResourceQuota,
  Secret: validateSecret,
  Service: validateService,
  StatefulSet: validateStatefulSet,
};

function nameCheckOf(kind: string): NameCheck {
  if (kind === 'Service') return checkServiceName;
  if (kind === 'Namespace' || kind === 'StatefulSet') return checkDnsLabel;
  return /^(rbac|apiregistration|certificates)\./.test(kindInfo(kind).group) ? checkPathSegment : checkSubdomain;
}

/**
 * What the server has against a decoded and defaulted object, in its order and words. `previous` is the stored one
 * when this is an update. Throws a LimitError for more replicas than the playground simulates.
 */
export function validate(object: KubeObject, previous?: KubeObject): FieldError[] {
  const report = new Report();
  validateMetadata(object.metadata, nameCheckOf(object.kind), report.at('metadata'));
  if (Object.hasOwn(VALIDATORS, object.kind)) {
    (VALIDATORS[object.kind as keyof Kinds] as Validator<KubeObject>)(object, report, previous);
  }
  return report.errors;
}
