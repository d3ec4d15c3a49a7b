import { expect, test } from 'vitest';
import { parseSchedule } from './schedule';

test.each([
  { text: '*/20 * ? * *', schedule: { minutes: [0, 20, 40] } },
  {
    text: '35/10 1-3,7 * jan-MAR mon',
    schedule: { minutes: [35, 45, 55], hours: [1, 2, 3, 7], months: [1, 2, 3], weekdays: [1] },
  },
  { text: '@weekly', schedule: { minutes: [0], hours: [0], weekdays: [0] } },
  { text: '@every 1h30m', schedule: { everyMs: 5_400_000 } },
])('$text', ({ text, schedule }) => {
  expect(parseSchedule(text)).toEqual(schedule);
});
