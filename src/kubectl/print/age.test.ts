import { expect, test } from 'vitest';
import { age, humanDuration, longDate } from './age';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

test.each([
  [-2, '<invalid>'],
  [-1, '0s'],
  [0.9, '0s'],
  [119, '119s'],
  [2 * MINUTE, '2m'],
  [2 * MINUTE + 1, '2m1s'],
  [10 * MINUTE - 1, '9m59s'],
  [10 * MINUTE + 59, '10m'],
  [3 * HOUR - 1, '179m'],
  [3 * HOUR, '3h'],
  [8 * HOUR - 1, '7h59m'],
  [2 * DAY - 1, '47h'],
  [2 * DAY + HOUR, '2d1h'],
  [8 * DAY + HOUR, '8d'],
  [729 * DAY, '729d'],
  [731 * DAY, '2y1d'],
  [3000 * DAY, '8y'],
])('%d seconds read as %s', (seconds, text) => {
  expect(humanDuration(seconds * 1000)).toBe(text);
});

test('a missing time is unknown as an age, and the first of all days as a date', () => {
  expect(age(undefined, 0)).toBe('<unknown>');
  expect(longDate(undefined)).toBe('Mon, 01 Jan 0001 00:00:00 +0000');
});
