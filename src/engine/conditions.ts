import type { Condition } from '../kube/types';
import { getOrAdd } from './core/memo';

export function findCondition(conditions: readonly Condition[] | undefined, type: string): Condition | undefined {
  return conditions?.find((condition) => condition.type === type);
}

export function isTrue(conditions: readonly Condition[] | undefined, type: string): boolean {
  return findCondition(conditions, type)?.status === 'True';
}

/** By their time of transition. */
const recentPodConditions = new Map<string, Condition[]>();

/** The conditions are the largest part of a Pod's history, so Pods that change in the same second share theirs. */
export function podCondition(
  type: string,
  status: string,
  lastTransitionTime: string,
  observedGeneration: number | undefined,
  reason?: string,
  message?: string,
): Condition {
  if (recentPodConditions.size > 500) recentPodConditions.clear();
  const recent = getOrAdd(recentPodConditions, lastTransitionTime, () => []);
  for (const made of recent) {
    const sameCause = made.type === type && made.reason === reason && made.message === message;
    if (sameCause && made.status === status && made.observedGeneration === observedGeneration) return made;
  }
  const condition = { type, status, reason, message, observedGeneration, lastProbeTime: null, lastTransitionTime };
  if (recent.push(condition) > 24) recent.shift();
  return condition;
}

export function withoutCondition(conditions: Condition[] | undefined, type: string): Condition[] | undefined {
  if (!findCondition(conditions, type)) return conditions;
  const others = conditions?.filter((condition) => condition.type !== type);
  return others?.length ? others : undefined;
}

/** Sets a condition in its place. Returns the same list if nothing changes, and keeps the time of an unchanged status. */
export function withCondition(conditions: Condition[] | undefined, wanted: Condition, now: string): Condition[] {
  const current = findCondition(conditions, wanted.type);
  if (!conditions || !current) return [...(conditions ?? []), { ...wanted, lastTransitionTime: now }];
  const sameStatus = current.status === wanted.status;
  if (sameStatus && current.reason === wanted.reason && current.message === wanted.message) return conditions;
  const next = { ...wanted, lastTransitionTime: sameStatus ? current.lastTransitionTime : now };
  return conditions.map((condition) => (condition === current ? next : condition));
}
