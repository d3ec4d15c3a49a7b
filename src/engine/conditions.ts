import type { Condition } from '../kube/types';

export function findCondition(conditions: readonly Condition[] | undefined, type: string): Condition | undefined {
  return conditions?.find((condition) => condition.type === type);
}

export function isTrue(conditions: readonly Condition[] | undefined, type: string): boolean {
  return findCondition(conditions, type)?.status === 'True';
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
