/** Comparisons and sweeps may come from strangers, so every field is checked, and one that is not known is an error. */
import * as v from 'valibot';
import { isSettingId, type SettingId, type SettingValue } from '../scenario/edit/settings';
import { checkScenario, checkSettingValue } from '../scenario/file/checkScenario';
import { fields, list, oneOf, problemOf, TEXT, test, whole } from '../scenario/file/schema';
import { ProblemError, refuse } from '../scenario/problems';
import { COMPARISON_VERSION, type Comparison, MOST_COMPARED } from './compare/comparison';
import { MEASURES } from './figures';
import { cellCount, MOST_RUNS, MOST_SEEDS, MOST_VALUES, SWEEP_VERSION, type Sweep } from './sweep/sweep';

const SUBJECT = {
  scenario: v.pipe(
    v.unknown(),
    v.transform((input) => checkScenario(input)),
  ),
  focus: v.optional(TEXT),
};

function some<T extends v.GenericSchema>(
  item: T,
  most: number,
): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> {
  return v.pipe(list(item, most), v.minLength(1, 'a list with at least one entry'));
}

const COMPARISON = fields({
  comparison: v.literal(COMPARISON_VERSION, String(COMPARISON_VERSION)),
  title: v.optional(TEXT, ''),
  runs: some(fields({ name: v.optional(TEXT, ''), ...SUBJECT }), MOST_COMPARED),
});

const AXIS = fields({
  setting: test<SettingId>('the name of a setting', (id) => typeof id === 'string' && isSettingId(id)),
  values: some(
    test<SettingValue>('a number, text, true, false or null', (value) => value === null || typeof value !== 'object'),
    MOST_VALUES,
  ),
});

const SWEEP = fields({
  sweep: v.literal(SWEEP_VERSION, String(SWEEP_VERSION)),
  title: v.optional(TEXT, ''),
  vary: some(AXIS, 2),
  measure: v.optional(oneOf(...MEASURES), 'seconds'),
  seeds: v.optional(whole(1, MOST_SEEDS), 1),
  ...SUBJECT,
});

function check<T>(schema: v.GenericSchema<unknown, T>, input: unknown, kind: string, newest: number): T {
  const version: unknown = Object(input)[kind];
  if (typeof version === 'number' && version > newest) refuse({ code: 'newerScenario', version });
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (!success) throw new ProblemError(issues.map((issue) => problemOf(issue)));
  return output;
}

/** Fills in what is left out. Throws a ProblemError, or a LimitError. */
export function checkComparison(input: unknown): Comparison {
  return check(COMPARISON, input, 'comparison', COMPARISON_VERSION);
}

/** Fills in what is left out. Throws a ProblemError, or a LimitError. */
export function checkSweep(input: unknown): Sweep {
  const sweep = check(SWEEP, input, 'sweep', SWEEP_VERSION);
  const { vary, seeds } = sweep;
  for (const { setting, values } of vary) for (const value of values) checkSettingValue(setting, value);
  if (vary[0]?.setting === vary[1]?.setting)
    refuse({ code: 'badScenario', path: 'vary', expected: 'two different settings' });
  if (cellCount(vary) * seeds > MOST_RUNS)
    refuse({ code: 'badScenario', path: 'vary', expected: `at most ${MOST_RUNS} runs, with the seeds` });
  return sweep;
}
