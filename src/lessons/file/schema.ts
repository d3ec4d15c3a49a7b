/** The shape of lesson and course files. Scenarios, steps and inline lessons are checked apart, by checkDocument.ts. */
import * as v from 'valibot';
import { isJsonObject } from '../../kube/json';
import { parseSelector } from '../../kube/selector';
import { isSettingId, type SettingId } from '../../scenario/edit/settings';
import { FILE, fields, list, number, oneOf, SECONDS, test } from '../../scenario/file/schema';
import { pathFault } from '../grade/field';
import {
  BUTTONS,
  COMPARISONS,
  type Condition,
  filtersOf,
  LESSON_LIMITS,
  LESSON_VERSION,
  MEASURES,
  POD_STATES,
  RULES,
} from '../lesson';

const text = (most: number) =>
  test<string>(`text of at most ${most} characters`, (value) => typeof value === 'string' && value.length <= most);
const LINE = text(LESSON_LIMITS.lineLength);
const PROSE = text(LESSON_LIMITS.textLength);
const NUMBER = number(-1e15, 1e15);
const VERSION = v.literal(LESSON_VERSION, String(LESSON_VERSION));
const SETTING = test<SettingId>('a setting, such as maxSurge', (id) => typeof id === 'string' && isSettingId(id));

const some = <T extends v.GenericSchema>(item: T, least = 0, most: number = LESSON_LIMITS.entries) =>
  v.pipe(list(item, most), v.minLength(least, `a list of at least ${least}`));
const lineThat = (expected: string, passes: (line: string) => boolean) =>
  v.pipe(
    LINE,
    v.check((line) => line.length > LESSON_LIMITS.lineLength || passes(line), expected),
  );

function isSelector(line: string): boolean {
  try {
    return Boolean(parseSelector(line));
  } catch {
    return false;
  }
}

const OBJECT = lineThat('Kind/namespace/name, such as Deployment/default/web', (id) => /^\w+\/[^/]*\/[^/]+$/.test(id));
const PATH = lineThat('a JSONPath, such as .spec.replicas', (path) => path !== '' && pathFault(path) === undefined);

const READING = {
  measure: oneOf(...MEASURES),
  of: v.optional(OBJECT),
  at: v.optional(SECONDS),
  image: v.optional(LINE),
  selector: v.optional(lineThat('a label selector, such as app=web', isSelector)),
  state: v.optional(oneOf(...POD_STATES)),
  node: v.optional(LINE),
  madeAfter: v.optional(SECONDS),
  path: v.optional(PATH),
};

/** A filter that the measure does not take is an unknown field, and is not quietly ignored. */
function withReading<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.lazy((input) => {
    const measure = isJsonObject(input) ? input.measure : undefined;
    const taken: string[] = ['measure', 'of', ...filtersOf(measure)];
    const reading = Object.entries({ ...READING, path: PATH }).filter(([key]) => taken.includes(key));
    return fields({ ...entries, ...(Object.fromEntries(reading) as typeof READING) });
  });
}

const CONDITION = {
  is: v.optional(v.union([NUMBER, LINE], 'a number or a line of text')),
  atLeast: v.optional(NUMBER),
  atMost: v.optional(NUMBER),
  like: v.optional(LINE),
  unlike: v.optional(LINE),
};

const compares = <T extends Condition>() =>
  v.check<T, string>(
    (condition) => COMPARISONS.some((key) => condition[key] !== undefined),
    `given one of ${COMPARISONS.join(', ')}`,
  );

const QUESTION = withReading({
  text: PROSE,
  choices: some(v.pipe(fields({ text: v.optional(LINE), ...CONDITION }), compares()), 2),
  explanation: v.optional(PROSE, ''),
});

const SOLUTION = fields({
  text: v.optional(PROSE, ''),
  files: v.optional(some(FILE), []),
  settings: v.optional(
    v.record(
      SETTING,
      v.union([NUMBER, LINE, v.boolean(), v.null()], 'a number, text, true or false'),
      'a map of settings',
    ),
    {},
  ),
  steps: v.optional(v.unknown()),
});

const TASK = fields({
  text: PROSE,
  from: v.optional(oneOf('start', 'end'), 'start'),
  controls: v.optional(some(SETTING), []),
  buttons: v.optional(some(oneOf(...BUTTONS)), []),
  open: v.optional(oneOf('terminal', 'editor')),
  goals: some(v.pipe(withReading({ text: v.optional(LINE), ...CONDITION }), compares()), 1),
  keep: v.optional(some(fields({ of: v.optional(OBJECT), path: PATH })), []),
  allow: v.optional(some(oneOf(...RULES)), []),
  hints: v.optional(some(PROSE), []),
  solution: v.optional(SOLUTION),
});

export const LESSON = fields({
  lesson: VERSION,
  title: LINE,
  text: v.optional(PROSE, ''),
  workload: v.optional(OBJECT),
  question: v.optional(QUESTION),
  task: v.optional(TASK),
  scenario: v.unknown(),
});

export const COURSE = fields({
  course: VERSION,
  title: LINE,
  text: v.optional(PROSE, ''),
  lessons: some(v.unknown(), 1, LESSON_LIMITS.lessons),
});
