import { expect, test } from 'vitest';
import { type CommandRecord, stepsOf } from './steps';

const ran = (verb: string, startMs: number, endMs?: number): CommandRecord => ({
  command: { kubectl: [verb] },
  startMs,
  endMs,
});

test.for<[string, CommandRecord[], object[]]>([
  [
    'the waits between writes are kept',
    [ran('set', 1000, 1100), ran('delete', 1100, 5000), ran('undo', 7500, 7600)],
    [{ at: 1, kubectl: ['set'] }, { kubectl: ['delete'] }, { wait: 2.5 }, { kubectl: ['undo'] }],
  ],
  [
    'a write beside a running one has its own time',
    [ran('drain', 0), ran('scale', 300, 400)],
    [
      { at: 0, kubectl: ['drain'] },
      { at: 0.3, kubectl: ['scale'] },
    ],
  ],
])('%s', ([, records, steps]) => {
  expect(stepsOf(records)).toEqual(steps);
});
