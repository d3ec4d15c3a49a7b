import { expect, test } from 'vitest';
import { parseSchedule } from './schedule';

test.each([
  { text: '*/20 * ? * *', schedule: { pattern: '0,20,40 * * * *' } },
  { text: '35/10 1-3,7 * jan-MAR mon', schedule: { pattern: '35,45,55 1,2,3,7 * 1,2,3 1' } },
  { text: '@weekly', schedule: { pattern: '0 0 * * 0' } },
  { text: '@every 1h30m', schedule: { everyMs: 5_400_000 } },
])('$text', ({ text, schedule }) => {
  expect(parseSchedule(text)).toEqual(schedule);
});
