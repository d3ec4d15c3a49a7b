import type {
  CronJob,
  DaemonSet,
  Deployment,
  Job,
  JobSpec,
  ReplicaSet,
  ReplicationController,
  StatefulSet,
} from '../types';
import { defaultPodSpec } from './pod';
import { defaultClaimSpec } from './resources';

const HISTORY_LIMIT = 10;
const MAX_INT32 = 2 ** 31 - 1;

export function defaultReplicaSet({ spec }: ReplicaSet | Deployment | StatefulSet): void {
  spec.replicas ??= 1;
  defaultPodSpec(spec.template.spec);
}

export function defaultDeployment(deployment: Deployment): void {
  const { spec } = deployment;
  defaultReplicaSet(deployment);
  spec.revisionHistoryLimit ??= HISTORY_LIMIT;
  spec.progressDeadlineSeconds ??= 600;
  spec.strategy.type ??= 'RollingUpdate';
  if (spec.strategy.type === 'RollingUpdate') spec.strategy.rollingUpdate ??= {};
  // Under any other type the server adds nothing, and reads a missing bound as 0.
  const bound = spec.strategy.type === 'RollingUpdate' ? '25%' : 0;
  spec.strategy.rollingUpdate &&= { maxSurge: bound, maxUnavailable: bound, ...spec.strategy.rollingUpdate };
}

export function defaultReplicationController({ metadata, spec }: ReplicationController): void {
  spec.replicas ??= 1;
  if (!spec.template) return;
  const labels = spec.template.metadata?.labels;
  if (labels) {
    spec.selector ??= { ...labels };
    metadata.labels ??= { ...labels };
  }
  defaultPodSpec(spec.template.spec);
}

export function defaultDaemonSet({ spec }: DaemonSet): void {
  spec.revisionHistoryLimit ??= HISTORY_LIMIT;
  const strategy = spec.updateStrategy;
  strategy.type ??= 'RollingUpdate';
  if (strategy.type === 'RollingUpdate') {
    strategy.rollingUpdate = { maxSurge: 0, maxUnavailable: 1, ...strategy.rollingUpdate };
  }
  defaultPodSpec(spec.template.spec);
}

export function defaultStatefulSet(statefulSet: StatefulSet): void {
  const { spec } = statefulSet;
  defaultReplicaSet(statefulSet);
  spec.revisionHistoryLimit ??= HISTORY_LIMIT;
  spec.podManagementPolicy ??= 'OrderedReady';
  const retention = spec.persistentVolumeClaimRetentionPolicy;
  spec.persistentVolumeClaimRetentionPolicy = { whenDeleted: 'Retain', whenScaled: 'Retain', ...retention };

  const strategy = spec.updateStrategy;
  // A strategy that names its type gets no `rollingUpdate`. maxUnavailable is dropped: its feature gate is off in 1.34.
  if (strategy.rollingUpdate || !strategy.type)
    strategy.rollingUpdate = { partition: strategy.rollingUpdate?.partition ?? 0 };
  strategy.type ??= 'RollingUpdate';

  for (const claim of spec.volumeClaimTemplates ?? []) {
    Object.assign(claim, {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      status: { phase: 'Pending', ...claim.status },
    });
    defaultClaimSpec(claim.spec);
  }
}

function defaultJobTemplate(spec: JobSpec): void {
  defaultPodSpec(spec.template.spec);
  for (const { onPodConditions = [] } of spec.podFailurePolicy?.rules ?? []) {
    for (const condition of onPodConditions) condition.status ||= 'True';
  }
}

export function defaultJob({ metadata, spec }: Job): void {
  // A Job that sets only parallelism is a work queue: it has no count of completions.
  if (spec.parallelism === undefined) spec.completions ??= 1;
  spec.parallelism ??= 1;
  spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : MAX_INT32;
  spec.completionMode ??= 'NonIndexed';
  spec.suspend ??= false;
  spec.manualSelector ??= false;
  spec.podReplacementPolicy ??= spec.podFailurePolicy ? 'Failed' : 'TerminatingOrFailed';
  const labels = spec.template.metadata?.labels;
  if (labels) metadata.labels ??= { ...labels };
  defaultJobTemplate(spec);
}

export function defaultCronJob({ spec }: CronJob): void {
  spec.concurrencyPolicy ??= 'Allow';
  spec.suspend ??= false;
  spec.successfulJobsHistoryLimit ??= 3;
  spec.failedJobsHistoryLimit ??= 1;
  defaultJobTemplate(spec.jobTemplate.spec);
}
