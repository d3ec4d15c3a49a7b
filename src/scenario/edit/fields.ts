/** Where each manifest setting lives, kind by kind. */
import { type FieldPath, valueAt } from '../../kube/json';
import type { JsonObject } from '../../kube/types';
import { type Field, type FieldOf, plainField } from './field';
import { POD_FIELDS, quantityField } from './podFields';
import type { ManifestSettingId, SettingValue } from './settings';

function inSpec(kinds: string, name: string, fallback: SettingValue, rest?: Partial<Field>): FieldOf {
  return (object) =>
    kinds.split(' ').some((kind) => kind === object.kind)
      ? plainField(object, ['spec', ...name.split('.')], fallback, rest)
      : undefined;
}

function inJob(name: string, fallback: SettingValue): FieldOf {
  return (object) =>
    inSpec('Job', name, fallback)(object) ?? inSpec('CronJob', `jobTemplate.spec.${name}`, fallback)(object);
}

const STRATEGIES = new Map([
  ['Deployment', { key: 'strategy', other: 'Recreate', defaults: { maxSurge: '25%', maxUnavailable: '25%' } }],
  ['DaemonSet', { key: 'updateStrategy', other: 'OnDelete', defaults: { maxSurge: 0, maxUnavailable: 1 } }],
  ['StatefulSet', { key: 'updateStrategy', other: 'OnDelete', defaults: { partition: 0 } }],
]);

const strategyOf = ({ kind }: JsonObject) => (typeof kind === 'string' ? STRATEGIES.get(kind) : undefined);

const strategyField: FieldOf = (object) => {
  const strategy = strategyOf(object);
  if (!strategy) return undefined;
  const path = ['spec', strategy.key, 'type'];
  // The API refuses rolling parameters beside any other type.
  const parameters = { path: ['spec', strategy.key, 'rollingUpdate'] };
  return plainField(object, path, 'RollingUpdate', {
    choices: ['RollingUpdate', strategy.other],
    write: (value) => [{ path, value }, ...(value === 'RollingUpdate' ? [] : [parameters])],
  });
};

function rollingField(name: 'maxSurge' | 'maxUnavailable' | 'partition'): FieldOf {
  return (object) => {
    const strategy = strategyOf(object);
    const fallback = strategy?.defaults[name];
    if (!strategy || fallback === undefined) return undefined;
    const inactive = strategyField(object)?.value !== 'RollingUpdate';
    return plainField(object, ['spec', strategy.key, 'rollingUpdate', name], fallback, inactive ? { inactive } : {});
  };
}

const targetCpuField: FieldOf = (object) => {
  if (object.kind !== 'HorizontalPodAutoscaler') return undefined;
  if (object.apiVersion === 'autoscaling/v1') return plainField(object, ['spec', 'targetCPUUtilizationPercentage'], 80);
  const metrics = valueAt(object, ['spec', 'metrics']);
  const pathIn = (index: number): FieldPath => ['spec', 'metrics', index, 'resource', 'target', 'averageUtilization'];
  const index = (Array.isArray(metrics) ? metrics : []).findIndex(
    (metric) => valueAt(metric, ['resource', 'name']) === 'cpu',
  );
  return valueAt(object, pathIn(index)) === undefined ? undefined : plainField(object, pathIn(index), 80);
};

/** Only where it is written. */
function written(fieldOf: FieldOf): FieldOf {
  return (object) => {
    const field = fieldOf(object);
    return field && valueAt(object, field.path) !== undefined ? field : undefined;
  };
}

const quotaCpuField: FieldOf = (object) => {
  const paths = ['requests.cpu', 'cpu'].map((name) => ['spec', 'hard', name]);
  const path = paths.find((each) => valueAt(object, each) !== undefined);
  return object.kind === 'ResourceQuota' && path ? quantityField(object, path, 'm') : undefined;
};

const AUTOSCALER = 'HorizontalPodAutoscaler';

export const FIELDS: Record<ManifestSettingId, FieldOf> = {
  ...POD_FIELDS,
  strategy: strategyField,
  replicas: inSpec('Deployment StatefulSet ReplicaSet ReplicationController', 'replicas', 1),
  maxSurge: rollingField('maxSurge'),
  maxUnavailable: rollingField('maxUnavailable'),
  partition: rollingField('partition'),
  podManagementPolicy: inSpec('StatefulSet', 'podManagementPolicy', 'OrderedReady', {
    choices: ['OrderedReady', 'Parallel'],
  }),
  minReadySeconds: inSpec('Deployment DaemonSet StatefulSet ReplicaSet ReplicationController', 'minReadySeconds', 0),
  progressDeadlineSeconds: inSpec('Deployment', 'progressDeadlineSeconds', 600),
  revisionHistoryLimit: inSpec('Deployment DaemonSet StatefulSet', 'revisionHistoryLimit', 10),

  schedule: inSpec('CronJob', 'schedule', ''),
  concurrencyPolicy: inSpec('CronJob', 'concurrencyPolicy', 'Allow', { choices: ['Allow', 'Forbid', 'Replace'] }),
  startingDeadlineSeconds: inSpec('CronJob', 'startingDeadlineSeconds', null),
  successfulJobsHistoryLimit: inSpec('CronJob', 'successfulJobsHistoryLimit', 3),
  failedJobsHistoryLimit: inSpec('CronJob', 'failedJobsHistoryLimit', 1),
  completions: inJob('completions', 1),
  parallelism: inJob('parallelism', 1),
  backoffLimit: inJob('backoffLimit', 6),
  activeDeadlineSeconds: inJob('activeDeadlineSeconds', null),
  suspend: inSpec('Job CronJob', 'suspend', false),

  minReplicas: inSpec(AUTOSCALER, 'minReplicas', 1),
  maxReplicas: inSpec(AUTOSCALER, 'maxReplicas', 1),
  targetCpuPercent: targetCpuField,
  scaleDownWindowSeconds: (object) =>
    object.apiVersion === 'autoscaling/v1'
      ? undefined
      : inSpec(AUTOSCALER, 'behavior.scaleDown.stabilizationWindowSeconds', 300)(object),

  budgetMinAvailable: written(inSpec('PodDisruptionBudget', 'minAvailable', 0)),
  budgetMaxUnavailable: written(inSpec('PodDisruptionBudget', 'maxUnavailable', 0)),

  quotaPods: written(inSpec('ResourceQuota', 'hard.pods', 0)),
  quotaCpu: quotaCpuField,
};
