import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mix } from '../../engine/core/random';
import { dice, fuzzSeeds } from '../../engine/testDice';
import { isJsonObject, setKey } from '../../kube/json';
import type { Json } from '../../kube/types';
import { builtInLesson } from '../course/builtIn';
import { classPlan } from '../course/classPlan';
import { DRILL_IDS, LESSON_IDS } from '../course/ids';
import { drawDrill } from '../drills/drills';
import type { Lesson } from '../lesson';
import { LESSON_API } from '../lessonApi';
import { readDocument, writeDocument } from './lessonYaml';

const SAMPLE = readFileSync(new URL('samples/version-1.yaml', import.meta.url), 'utf8');

test('a file of format 1 opens, fails untouched and passes with its solution', () => {
  const { value } = LESSON_API.survey(readDocument(SAMPLE) as Lesson);
  expect(value).toMatchObject({ answer: 3, untouched: { passed: false }, solved: { passes: true } });
});

test('the example in the manual is that file', () => {
  expect(readFileSync(new URL('../../../docs/writing-lessons.md', import.meta.url), 'utf8')).toContain(SAMPLE);
});

describe('writing and reading give back', () => {
  const awkward = { ...builtInLesson('duration'), title: 'yes', text: '  - a: "b"\n\n#c\n\n\n' };
  test.each([
    ...LESSON_IDS.map((id) => ({ name: id, document: builtInLesson(id) })),
    ...DRILL_IDS.map((id) => ({ name: id, document: drawDrill(id, 3) })),
    { name: 'text that looks like YAML', document: awkward },
    { name: 'a course', document: { ...classPlan(), lessons: ['undo', awkward, 'drill-cron'] } },
  ])('$name', ({ document }) => {
    expect(readDocument(writeDocument(document))).toEqual(document);
  });
});

test.each([
  {
    name: 'a misspelt field',
    from: 'hints:',
    to: 'hint:',
    problem: { code: 'unknownScenarioField', path: 'task.hint' },
  },
  {
    name: 'an unknown measure',
    from: 'measure: maxPods',
    to: 'measure: cost',
    problem: { path: 'task.goals[1].measure' },
  },
  {
    name: 'a filter that the measure does not take',
    from: 'atMost: 5',
    to: 'atMost: 5, node: a',
    problem: { path: 'task.goals[1].node' },
  },
  { name: 'a goal that compares nothing', from: ', atMost: 5', to: '', problem: { path: 'task.goals[1]' } },
  {
    name: 'a field with no path',
    from: 'measure: maxPods',
    to: 'measure: field',
    problem: { path: 'task.goals[1].path' },
  },
  {
    name: 'a broken path',
    from: 'measure: maxPods',
    to: 'measure: field, path: ".a[?("',
    problem: { path: 'task.goals[1].path' },
  },
  {
    name: 'a broken selector',
    from: 'measure: maxPods',
    to: 'measure: pods, selector: "a in"',
    problem: { path: 'task.goals[1].selector' },
  },
  { name: 'an unknown control', from: '[maxSurge,', to: '[speed,', problem: { path: 'task.controls[0]' } },
  {
    name: 'a fault in the scenario',
    from: 'timing: textbook',
    to: 'timing: fast',
    problem: { path: 'scenario.timing' },
  },
  {
    name: 'too long a title',
    from: 'title: Full strength',
    to: `title: ${'x'.repeat(301)}`,
    problem: { expected: 'text of at most 300 characters' },
  },
])('$name is refused with its place and line', ({ from, to, problem }) => {
  const line = SAMPLE.slice(0, SAMPLE.indexOf(from)).split('\n').length;
  expect(LESSON_API.read(SAMPLE.replace(from, to)).problems?.[0]).toMatchObject({ ...problem, line });
});

test.each([
  { name: 'a later version', text: 'lesson: 2\nnews: true', problem: { code: 'newerScenario', version: 2 } },
  { name: 'a manifest', text: 'kind: Pod', problem: { code: 'nothingToOpen' } },
  { name: 'nothing', text: '', problem: { code: 'nothingToOpen' } },
  { name: 'a lesson with no scenario', text: 'lesson: 1\ntitle: a', problem: { path: 'scenario' } },
  {
    name: 'an unknown id',
    text: 'course: 1\ntitle: a\nlessons: [undo, redo]',
    problem: { path: 'lessons[1]', line: 3 },
  },
  {
    name: 'a course in a course',
    text: 'course: 1\ntitle: a\nlessons: [{ course: 1 }]',
    problem: { path: 'lessons[0].lesson' },
  },
  {
    name: 'too many lessons',
    text: `course: 1\ntitle: a\nlessons: [${'undo,'.repeat(101)}]`,
    problem: { expected: 'at most 100 entries' },
  },
])('$name is refused', ({ text, problem }) => {
  expect(LESSON_API.read(text).problems?.[0]).toMatchObject(problem);
});

const JUNK: Json[] = [
  null,
  true,
  -1,
  0,
  1e308,
  '',
  '*',
  '{range}',
  '..[?(@',
  'a/b/c',
  '__proto__//x',
  'pods',
  'field',
  [],
  [[]],
  {},
];
const KEYS = ['__proto__', 'constructor', 'of', 'path', 'at', 'selector', 'is'];

function damage(value: Json, key: number): Json {
  const junk = structuredClone(JUNK[mix(key, 1) % JUNK.length] ?? null);
  if (typeof value !== 'object' || value === null || mix(key, 2) % 12 === 0) return junk;
  const names = Object.keys(value);
  if (isJsonObject(value) && mix(key, 3) % 5 === 0) setKey(value, KEYS[mix(key, 4) % KEYS.length] ?? '', junk);
  else if (names.length > 0) {
    const name = names[mix(key, 5) % names.length] ?? '';
    Reflect.set(value, name, damage(Reflect.get(value, name), mix(key, 6)));
  }
  return value;
}

test('a damaged lesson is refused with a problem, or else plays', () => {
  const results = fuzzSeeds(600).map((seed) => {
    const lesson = builtInLesson(LESSON_IDS[seed % LESSON_IDS.length] ?? 'undo');
    const { value, problems } = LESSON_API.survey(
      damage(JSON.parse(JSON.stringify(lesson)), seed) as unknown as Lesson,
    );
    expect(value ?? problems?.[0], `seed ${seed}`).toBeDefined();
    return value !== undefined;
  });
  expect(new Set(results)).toEqual(new Set([true, false]));
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('a lesson file with damaged text opens, or is refused with a problem', () => {
  const pieces = ['', '\n', '\t', ': ', '- ', '"', '[', '{', '*a', '<<: ', '\n---\n', '__proto__', 'null', '1e99'];
  for (const seed of fuzzSeeds(300)) {
    const { below, pick } = dice(seed);
    const at = below(SAMPLE.length);
    const { value, problems } = LESSON_API.read(SAMPLE.slice(0, at) + pick(pieces) + SAMPLE.slice(at + below(12)));
    expect(value ?? problems?.[0], `seed ${seed}`).toBeDefined();
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
});
