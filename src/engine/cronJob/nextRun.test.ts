import { expect, test } from 'vitest';
import { parseSchedule } from '../../kube/schedule';
import { parseTimestamp, timestamp } from '../core/clock';
import { nextRunFinder } from './nextRun';

test.each([
  ['every quarter of an hour', '*/15 * * * *', undefined, '2026-01-05T09:45:00Z', '2026-01-05T10:00:00Z'],
  ['a leap day', '0 2 29 2 *', 'Asia/Dhaka', '2026-01-05T09:00:00Z', '2028-02-28T20:00:00Z'],
  ['the day or the weekday', '0 0 13 * fri', undefined, '2026-01-09T00:00:00Z', '2026-01-13T00:00:00Z'],
  [
    'a zone that is not a whole hour off',
    '0 0 * * *',
    'Asia/Kathmandu',
    '2026-01-05T09:00:00Z',
    '2026-01-05T18:15:00Z',
  ],
  [
    'midnight after the clocks went forward',
    '0 0 9 3 *',
    'America/New_York',
    '2026-03-01T00:00:00Z',
    '2026-03-09T04:00:00Z',
  ],
  [
    'an hour that the change of clocks skips',
    '30 2 * * *',
    'America/New_York',
    '2026-03-08T00:00:00Z',
    '2026-03-09T06:30:00Z',
  ],
])('%s', (_name, schedule, timeZone, after, expected) => {
  expect(timestamp(nextRunFinder(parseSchedule(schedule), timeZone)(parseTimestamp(after)))).toBe(expected);
});

test('30 February never comes', () => {
  expect(nextRunFinder(parseSchedule('0 0 30 2 *'), undefined)(0)).toBe(Infinity);
});
