import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { courseBasicsMessages } from '../../locales/en/courseBasics';
import { courseBeyondMessages } from '../../locales/en/courseBeyond';
import { courseTroubleMessages } from '../../locales/en/courseTrouble';
import type { Edit } from '../../scenario/edit/edits';
import { isCommand } from '../../scenario/scenario';
import { unpackLink } from '../../share/unpackLink';
import { set } from '../../worker/testEngine';
import { rightChoice } from '../condition';
import { Grader } from '../grade/grader';
import { LESSON_API } from '../lessonApi';
import { edited } from '../testing';
import { builtInLesson } from './builtIn';
import { classPlan } from './classPlan';
import { LESSON_IDS, type LessonId } from './ids';

/** The choice that each explanation was written for. If the engine comes to another, the words are wrong. */
const EXPLAINED: Record<LessonId, object> = {
  'self-healing': { is: 3 },
  triggers: { is: 1 },
  labels: { is: 4 },
  'floor-and-ceiling': { is: 3 },
  percentages: { is: 13 },
  duration: { is: 40 },
  recreate: { atLeast: 0.1 },
  readiness: { atLeast: 1 },
  'pre-stop': { atMost: 99 },
  'min-ready': { atMost: 2 },
  'bad-image': { is: 3 },
  undo: { is: 'nginx:1.29' },
  pause: { is: 3 },
  'no-room': { is: 0 },
  terminating: { is: 8 },
  'mid-rollout': { is: 7 },
  liveness: { is: 'stalled' },
  budgets: { is: 3 },
  'blue-green': { is: 20 },
  sets: { is: 2 },
  jobs: { is: 3 },
  autoscaler: { is: 2 },
};

describe.each(LESSON_IDS)('%s', (id) => {
  const lesson = builtInLesson(id);
  const { value: survey, problems } = LESSON_API.survey(lesson);

  test('is valid, and has all its words and controls', () => {
    expect(problems).toBeUndefined();
    const { title, text, question, task } = lesson;
    expect([title, text, question?.text, question?.explanation, task?.text, task?.solution?.text]).not.toContain('');
    expect(task?.hints).toHaveLength(2);
    const offered = survey?.workloads.flatMap(
      (workload) => LESSON_API.survey({ ...lesson, workload, task: undefined }).value?.settings,
    );
    expect(offered).toEqual(expect.arrayContaining(task?.controls ?? []));
  });

  test('has the answer that its explanation gives', () => {
    const choices = lesson.question?.choices ?? [];
    expect(choices[rightChoice(choices, survey?.answer ?? null)]).toMatchObject(EXPLAINED[id]);
  });

  test('fails untouched, by a goal and not by a dodge, and passes with its solution', () => {
    expect(survey?.untouched).toMatchObject({ passed: false, dodges: [] });
    expect(survey?.solved?.passes).toBe(true);
  });

  const firstCommand = lesson.scenario.steps.findIndex(isCommand);
  const dodges: { name: string; edits: Edit[]; rule: string }[] = [
    { name: 'other traffic', edits: set({ requestsPerSecond: 1 }), rule: 'traffic' },
    { name: 'an app that starts at another speed', edits: set({ bootSeconds: 1 }), rule: 'app' },
    { name: 'more nodes', edits: set({ nodes: 9 }), rule: 'nodes' },
    ...(firstCommand < 0
      ? []
      : [{ name: 'a step deleted', edits: [{ type: 'deleteStep' as const, index: firstCommand }], rule: 'steps' }]),
  ];
  test.each(dodges)('does not pass, even solved, with $name', async ({ edits, rule }) => {
    const dodged = await edited(lesson, lesson.scenario, edits);
    const solved = LESSON_API.survey({ ...lesson, scenario: dodged }).value?.solved?.scenario ?? dodged;
    const grade = new Grader(lesson).grade(solved);
    expect(grade.passed).toBe(false);
    expect(grade.dodges).toContainEqual({ rule });
  });
});

test('the autoscaler has reached the size that its lesson speaks of before the apply', () => {
  expect(new Grader(builtInLesson('autoscaler')).read({ measure: 'pods', state: 'available', at: 61 })).toBe(8);
});

test('every message of the course is used by its lesson', () => {
  const messages = [courseBasicsMessages, courseTroubleMessages, courseBeyondMessages].flatMap(({ english }) =>
    Object.values(english),
  );
  const course = JSON.stringify(LESSON_IDS.map(builtInLesson));
  expect(messages.filter((message) => !course.includes(JSON.stringify(message)))).toEqual([]);
});

test('the link in the manual is the class plan', () => {
  const manual = readFileSync(new URL('../../../docs/teaching.md', import.meta.url), 'utf8');
  const fragment = /^#(v\d\S+)$/m.exec(manual)?.[1] ?? '';
  expect(unpackLink(fragment).shared).toMatchObject({ kind: 'course', document: classPlan() });
});
