import type { Condition, Deployment } from '../../kube/types';
import { findCondition, withoutCondition } from '../conditions';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { revisionNumber } from '../revisions';
import { omitZero, writeStatus } from '../status';
import { asStoredMs } from '../timing';
import { type Rollout, sum, wanted } from './rollout';

type Status = Deployment['status'];

const CREATE_ERROR = 'ReplicaSetCreateError';
const COMPLETE = 'NewReplicaSetAvailable';
const TIMED_OUT = 'ProgressDeadlineExceeded';
const PAUSED = 'DeploymentPaused';
/** The largest 32-bit number is the API's way to say "no deadline". */
const NO_DEADLINE = 2 ** 31 - 1;

/** The time in the Progressing condition, to the millisecond. */
const lastProgress = memo((_deployment: Entry) => ({ atMs: 0 }));

export function isComplete({ spec, status }: Pick<Deployment, 'spec' | 'status'>): boolean {
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status;
  return updatedReplicas === spec.replicas && replicas === spec.replicas && availableReplicas === spec.replicas;
}

function madeProgress(before: Status, after: Status): boolean {
  const rose = (field: 'updatedReplicas' | 'readyReplicas' | 'availableReplicas'): boolean =>
    (after[field] ?? 0) > (before[field] ?? 0);
  const old = (status: Status): number => (status.replicas ?? 0) - (status.updatedReplicas ?? 0);
  return rose('updatedReplicas') || rose('readyReplicas') || rose('availableReplicas') || old(after) < old(before);
}

/** A Deployment's conditions as one pass changes them. One that changes moves to the end of the list. */
class Conditions {
  list: Condition[] | undefined;

  constructor(private readonly rollout: Rollout) {
    this.list = rollout.deployment.object.status.conditions;
  }

  get progressing(): string | undefined {
    return findCondition(this.list, 'Progressing')?.reason;
  }

  set(type: string, status: string, reason?: string, message?: string, renew = false): void {
    const { cluster, deployment } = this.rollout;
    const current = findCondition(this.list, type);
    if (current?.status === status && current.reason === reason && !renew) return;
    const lastUpdateTime = timestamp(cluster.clock.nowMs);
    const lastTransitionTime = current?.status === status ? current.lastTransitionTime : lastUpdateTime;
    const condition = { type, status, reason, message, lastUpdateTime, lastTransitionTime };
    this.list = [...(withoutCondition(this.list, type) ?? []), condition];
    if (type === 'Progressing') lastProgress(deployment).atMs = cluster.clock.nowMs;
  }
}

/** Writes the status, and returns when the progress deadline falls, if it is counting. */
export function reportProgress(rollout: Rollout): number | undefined {
  const { cluster, deployment, allSets, newSet, spec, bounds } = rollout;
  const availableReplicas = sum(allSets, (set) => set.object.status.availableReplicas ?? 0);
  const status: Status = {
    observedGeneration: deployment.object.metadata.generation,
    replicas: omitZero(sum(allSets, (set) => set.object.status.replicas)),
    updatedReplicas: omitZero(newSet?.object.status.replicas ?? 0),
    readyReplicas: omitZero(sum(allSets, (set) => set.object.status.readyReplicas ?? 0)),
    availableReplicas: omitZero(availableReplicas),
    unavailableReplicas: omitZero(Math.max(0, sum(allSets, wanted) - availableReplicas)),
    collisionCount: omitZero(rollout.collisions),
    conditions: undefined,
  };

  const conditions = new Conditions(rollout);
  const hasDeadline = spec.progressDeadlineSeconds !== NO_DEADLINE;
  if (hasDeadline) noteStartOrPause(rollout, conditions);
  if (availableReplicas >= (spec.strategy.type === 'Recreate' ? spec.replicas : bounds.floor)) {
    conditions.set('Available', 'True', 'MinimumReplicasAvailable', 'Deployment has minimum availability.');
  } else {
    conditions.set(
      'Available',
      'False',
      'MinimumReplicasUnavailable',
      'Deployment does not have minimum availability.',
    );
  }
  const deadlineMs = hasDeadline && !spec.paused ? judgeProgress(rollout, status, conditions) : undefined;
  const failure = replicaFailure(rollout);
  if (failure) conditions.set(failure.type, failure.status, failure.reason, failure.message);
  else conditions.list = withoutCondition(conditions.list, 'ReplicaFailure');

  status.conditions = conditions.list;
  writeStatus(cluster.store, deployment, status);
  return deadlineMs;
}

/** When the new ReplicaSet is refused, the pass ends there: the rest of the status stays as it was. */
export function reportRefusal(rollout: Rollout, message: string): void {
  const { cluster, deployment } = rollout;
  const conditions = new Conditions(rollout);
  conditions.set('Progressing', 'False', CREATE_ERROR, message);
  writeStatus(cluster.store, deployment, { ...deployment.object.status, conditions: conditions.list });
  cluster.events.from('deployment-controller')(deployment, CREATE_ERROR, message, 'Warning');
  cluster.decisions.wait(deployment, { rule: 'podsRefused', missing: 0, message });
}

export function replicaFailure({ allSets }: Rollout): Condition | undefined {
  const failing = allSets.findLast((set) => set.object.status.conditions);
  return findCondition(failing?.object.status.conditions, 'ReplicaFailure');
}

function noteStartOrPause({ spec, newSet, createdNewSet }: Rollout, conditions: Conditions): void {
  const { progressing } = conditions;
  if (spec.paused && progressing !== TIMED_OUT)
    conditions.set('Progressing', 'Unknown', PAUSED, 'Deployment is paused');
  if (!spec.paused && progressing === PAUSED) {
    conditions.set('Progressing', 'Unknown', 'DeploymentResumed', 'Deployment is resumed');
  }
  if (createdNewSet) {
    conditions.set('Progressing', 'True', 'NewReplicaSetCreated', `Created new replica set "${newSet?.name}"`, true);
  } else if (newSet && !conditions.progressing) {
    conditions.set('Progressing', 'True', 'FoundNewReplicaSet', `Found new replica set "${newSet.name}"`);
  }
}

/** The deadline counts from the last progress, not from the start, and missing it changes nothing but this condition. */
function judgeProgress(rollout: Rollout, status: Status, conditions: Conditions): number | undefined {
  const { cluster, deployment, newSet, spec } = rollout;
  const { clock, decisions, timing } = cluster;
  // Once complete, losing or adding Pods of the same revision is not a rollout.
  if (conditions.progressing === COMPLETE && status.replicas === status.updatedReplicas) return undefined;

  const subject = newSet ? `ReplicaSet "${newSet.name}"` : `Deployment "${deployment.name}"`;
  if (isComplete({ spec, status })) {
    conditions.set('Progressing', 'True', COMPLETE, `${subject} has successfully progressed.`);
    decisions.act(deployment, {
      rule: 'finishRollout',
      revision: revisionNumber(deployment.object),
      replicas: spec.replicas,
    });
    return undefined;
  }
  if (madeProgress(deployment.object.status, status)) {
    conditions.set('Progressing', 'True', 'ReplicaSetUpdated', `${subject} is progressing.`, true);
  }
  const { progressing } = conditions;
  if (progressing === undefined || progressing === COMPLETE || progressing === TIMED_OUT) return undefined;

  const seconds = spec.progressDeadlineSeconds;
  const deadlineMs = asStoredMs(timing, lastProgress(deployment).atMs) + (seconds + (timing.ideal ? 0 : 1)) * 1000;
  if (clock.nowMs < deadlineMs) return deadlineMs;
  conditions.set('Progressing', 'False', TIMED_OUT, `${subject} has timed out progressing.`);
  decisions.act(deployment, { rule: 'missDeadline', seconds });
  return undefined;
}
