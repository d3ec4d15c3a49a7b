import { expect, test } from 'vitest';
import { set } from '../../worker/testEngine';
import { builtInLesson } from '../course/builtIn';
import { edited, rewritten, typed } from '../testing';
import { Grader } from './grader';
import { applySolution, solutionFrom } from './solution';

const lesson = builtInLesson('floor-and-ceiling');

test.each([
  {
    by: 'a slider',
    edits: set({ maxUnavailable: 0 }),
    recorded: { settings: { maxUnavailable: 0 }, files: [], steps: [] },
  },
  {
    by: 'a command',
    edits: [typed(1, 'rollout pause deploy/web')],
    recorded: { settings: {}, files: [], steps: [{ at: 1, kubectl: ['rollout', 'pause', 'deploy/web'] }] },
  },
  {
    by: 'YAML that no slider of the lesson explains',
    edits: [rewritten(lesson, 'periodSeconds: 1', 'periodSeconds: 2')],
    recorded: { settings: {}, files: [{ name: 'web.yaml' }], steps: [] },
  },
])('what was done by $by is recorded as that, and gives the same scenario again', async ({ edits, recorded }) => {
  const grader = new Grader(lesson);
  const solved = await edited(lesson, lesson.scenario, edits);
  const solution = solutionFrom(grader, solved);
  expect(solution).toMatchObject(recorded);
  expect(applySolution(grader, solution)).toEqual(solved);
});
