import { expect, test } from 'vitest';
import { problemsOf } from '../scenario/problems';
import { EMPTY_SCENARIO } from '../scenario/scenario';
import { checkComparison, checkSweep } from './checkDocuments';

// Format 1 as it was released. These must open for ever.
const scenario = { version: 1 };
const COMPARISON = { comparison: 1, title: 'Two', runs: [{ name: 'a', scenario, focus: 'Deployment/default/web' }] };
const VARY = [{ setting: 'maxSurge', values: [1, '25%'] }];
const SWEEP = { sweep: 1, title: 'Surge', vary: VARY, measure: 'maxPods', seeds: 3, scenario };

test('documents of format 1 open, with what they leave out filled in', () => {
  expect(checkComparison(COMPARISON)).toEqual({
    ...COMPARISON,
    runs: [{ ...COMPARISON.runs[0], scenario: EMPTY_SCENARIO }],
  });
  expect(checkSweep(SWEEP)).toEqual({ ...SWEEP, scenario: EMPTY_SCENARIO });
  expect(checkSweep({ sweep: 1, vary: VARY, scenario })).toMatchObject({ title: '', measure: 'seconds', seeds: 1 });
});

const many = (setting: string): object => ({ setting, values: Array.from({ length: 50 }, (_, index) => index) });

test.each([
  { name: 'nothing', check: checkSweep, input: null, problem: { code: 'badScenario' } },
  { name: 'a newer format', check: checkComparison, input: { comparison: 2 }, problem: { code: 'newerScenario' } },
  {
    name: 'five runs',
    check: checkComparison,
    input: { ...COMPARISON, runs: Array(5).fill({ scenario }) },
    problem: { path: 'runs' },
  },
  {
    name: 'a bad scenario',
    check: checkComparison,
    input: { ...COMPARISON, runs: [{ scenario: { version: 1, seed: -1 } }] },
    problem: { path: 'seed' },
  },
  {
    name: 'an unknown field',
    check: checkSweep,
    input: { ...SWEEP, colour: 1 },
    problem: { code: 'unknownScenarioField' },
  },
  {
    name: 'an unknown setting',
    check: checkSweep,
    input: { ...SWEEP, vary: [{ setting: '__proto__', values: [1] }] },
    problem: { path: 'vary[0].setting' },
  },
  {
    name: 'a value of the wrong sort',
    check: checkSweep,
    input: { ...SWEEP, vary: [{ setting: 'replicas', values: ['x'] }] },
    problem: { path: 'replicas' },
  },
  {
    name: 'a setting twice',
    check: checkSweep,
    input: { ...SWEEP, vary: [...VARY, ...VARY] },
    problem: { path: 'vary' },
  },
  {
    name: 'too many runs',
    check: checkSweep,
    input: { ...SWEEP, seeds: 5, vary: [many('seed'), many('replicas')] },
    problem: { path: 'vary' },
  },
])('$name is refused', ({ check, input, problem }) => {
  const problems = (): unknown => {
    try {
      return check(input);
    } catch (error) {
      return problemsOf(error);
    }
  };
  expect(problems()).toMatchObject([problem]);
});
