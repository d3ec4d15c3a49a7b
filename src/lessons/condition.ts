import { matchesPattern } from '../engine/world';
import type { Choice, Condition, Value } from './lesson';

/** Nothing holds of what does not exist, so deleting an object never meets a goal about it. */
export function holds(value: Value, { is, atLeast, atMost, like, unlike }: Condition): boolean {
  return (
    value !== null &&
    (is === undefined || String(value) === String(is)) &&
    (like === undefined || matchesPattern(like, String(value))) &&
    (unlike === undefined || !matchesPattern(unlike, String(value))) &&
    (atLeast === undefined || Number(value) >= atLeast) &&
    (atMost === undefined || Number(value) <= atMost)
  );
}

/** -1 if none fits. */
export function rightChoice(choices: readonly Choice[], answer: Value): number {
  return choices.findIndex((choice) => holds(answer, choice));
}
