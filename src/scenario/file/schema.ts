/** The pieces of a file's schema. Each says what it expected in a phrase that fits "must be ...". */
import * as v from 'valibot';
import { formatFieldPath } from '../../kube/json';
import { LIMITS } from '../../kube/limits';
import type { Problem } from '../problems';

export function test<T>(expected: string, passes: (value: unknown) => boolean): v.GenericSchema<T> {
  return v.custom<T>(passes, expected);
}

export function within(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && value >= min && value <= max;
}

export function number(min: number, max: number): v.GenericSchema<number> {
  return test(`a number from ${min} to ${max}`, (value) => within(value, min, max));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return test(`a whole number from ${min} to ${max}`, (value) => within(value, min, max) && Number.isInteger(value));
}

export function oneOf<const T extends string>(...choices: T[]): v.GenericSchema<T> {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function list<T extends v.GenericSchema>(
  item: T,
  most = 10_000,
): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> {
  return v.pipe(v.array(item, 'a list'), v.maxLength(most, `at most ${most} entries`));
}

export function fields<T extends v.ObjectEntries>(entries: T): v.StrictObjectSchema<T, string> {
  return v.strictObject(entries, 'a map of fields');
}

export function named(expected: string, check: (text: string) => string[]): v.GenericSchema<string> {
  return test(expected, (value) => typeof value === 'string' && check(value).length === 0);
}

export const TEXT = v.string('text');
export const FLAG = v.boolean('true or false');
export const SECONDS = test<number>(`seconds, from 0 to the limit of ${LIMITS.simulatedDays} simulated days`, (value) =>
  within(value, 0, LIMITS.simulatedDays * 86_400));
export const FILE = fields({ name: TEXT, text: TEXT });

export type LineOf = (path: (string | number)[]) => number | undefined;

export function problemOf({ type, expected, message, path, input }: v.BaseIssue<unknown>, lineOf?: LineOf): Problem {
  const keys = (path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const place = { path: formatFieldPath(keys), line: lineOf?.(keys) };
  if (type === 'strict_object' && expected === 'never') return { code: 'unknownScenarioField', ...place };
  return { code: 'badScenario', ...place, expected: input === undefined ? 'a value' : message };
}
