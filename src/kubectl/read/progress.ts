/** What `rollout status` says of one version of a workload. */
import { revisionNumber } from '../../engine/revisions';
import { groupOf } from '../../kube/kinds';
import { type DaemonSet, type Deployment, isKind, type KubeObject, type StatefulSet } from '../../kube/types';
import { KubectlError } from '../failure';

export interface Progress {
  line: string;
  done: boolean;
}

const waiting = (line: string): Progress => ({ line, done: false });
const finished = (line: string): Progress => ({ line, done: true });

/** Throws when there is no use in waiting. A `revision` of 0 means whichever is the latest. */
export function progressOf(object: KubeObject, revision: number): Progress {
  if (isKind(object, 'Deployment')) return deploymentProgress(object, revision);
  if (isKind(object, 'DaemonSet')) return daemonSetProgress(object);
  if (isKind(object, 'StatefulSet')) return statefulSetProgress(object);
  throw new KubectlError(`no status viewer has been implemented for ${groupKind(object)}`);
}

/** `ReplicaSet.apps`, `Pod`. */
export function groupKind({ kind, apiVersion }: KubeObject): string {
  return [kind, groupOf(apiVersion)].filter(Boolean).join('.');
}

function isObserved({ metadata, status }: Deployment | DaemonSet | StatefulSet): boolean {
  return (status.observedGeneration ?? 0) >= (metadata.generation ?? 1);
}

function requireRollingUpdate({ spec }: DaemonSet | StatefulSet): void {
  if (spec.updateStrategy.type !== 'RollingUpdate') {
    throw new KubectlError('rollout status is only available for RollingUpdate strategy type');
  }
}

function deploymentProgress(deployment: Deployment, revision: number): Progress {
  const { metadata, spec, status } = deployment;
  if (revision > 0 && revision !== revisionNumber(deployment)) {
    throw new KubectlError(
      `desired revision (${revision}) is different from the running revision (${revisionNumber(deployment)})`,
    );
  }
  if (!isObserved(deployment)) return waiting('Waiting for deployment spec update to be observed...');
  const subject = `deployment "${metadata.name}"`;
  if (status.conditions?.some(({ reason }) => reason === 'ProgressDeadlineExceeded')) {
    throw new KubectlError(`${subject} exceeded its progress deadline`);
  }
  const { replicas = 0, updatedReplicas: updated = 0, availableReplicas: available = 0 } = status;
  const waitFor = (what: string): Progress => waiting(`Waiting for ${subject} rollout to finish: ${what}...`);
  if (updated < spec.replicas) return waitFor(`${updated} out of ${spec.replicas} new replicas have been updated`);
  if (replicas > updated) return waitFor(`${replicas - updated} old replicas are pending termination`);
  if (available < updated) return waitFor(`${available} of ${updated} updated replicas are available`);
  return finished(`${subject} successfully rolled out`);
}

function daemonSetProgress(set: DaemonSet): Progress {
  requireRollingUpdate(set);
  if (!isObserved(set)) return waiting('Waiting for daemon set spec update to be observed...');
  const subject = `daemon set "${set.metadata.name}"`;
  const {
    desiredNumberScheduled: desired,
    updatedNumberScheduled: updated = 0,
    numberAvailable: available = 0,
  } = set.status;
  const waitFor = (what: string): Progress => waiting(`Waiting for ${subject} rollout to finish: ${what}...`);
  if (updated < desired) return waitFor(`${updated} out of ${desired} new pods have been updated`);
  if (available < desired) return waitFor(`${available} of ${desired} updated pods are available`);
  return finished(`${subject} successfully rolled out`);
}

function statefulSetProgress(set: StatefulSet): Progress {
  requireRollingUpdate(set);
  if (!isObserved(set)) return waiting('Waiting for statefulset spec update to be observed...');
  const { replicas, updateStrategy } = set.spec;
  const {
    readyReplicas = 0,
    updatedReplicas: updated = 0,
    currentReplicas = 0,
    currentRevision,
    updateRevision,
  } = set.status;
  if (readyReplicas < replicas) return waiting(`Waiting for ${replicas - readyReplicas} pods to be ready...`);
  if (updateStrategy.rollingUpdate) {
    const wanted = replicas - (updateStrategy.rollingUpdate.partition ?? 0);
    return updated < wanted
      ? waiting(`Waiting for partitioned roll out to finish: ${updated} out of ${wanted} new pods have been updated...`)
      : finished(`partitioned roll out complete: ${updated} new pods have been updated...`);
  }
  return updateRevision === currentRevision
    ? finished(`statefulset rolling update complete ${currentReplicas} pods at revision ${currentRevision}...`)
    : waiting(`waiting for statefulset rolling update to complete ${updated} pods at revision ${updateRevision}...`);
}
