import { parseTimestamp } from '../../engine/core/clock';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
const SECONDS_IN = { s: 1, m: MINUTE, h: HOUR, d: DAY, y: YEAR };
type Unit = keyof typeof SECONDS_IN;

/** The older something is, the coarser its age: each band gives its units, and ends at so many seconds. */
const BANDS: readonly (readonly [endSeconds: number, major: Unit, minor?: Unit])[] = [
  [2 * MINUTE, 's'],
  [10 * MINUTE, 'm', 's'],
  [3 * HOUR, 'm'],
  [8 * HOUR, 'h', 'm'],
  [2 * DAY, 'h'],
  [8 * DAY, 'd', 'h'],
  [2 * YEAR, 'd'],
  [8 * YEAR, 'y', 'd'],
];

/** A duration as an AGE column shows it: `90s`, `5m3s`, `47m`, `3h10m`, `12d`. */
export function humanDuration(durationMs: number): string {
  const seconds = Math.trunc(durationMs / 1000);
  if (seconds < -1) return '<invalid>';
  if (seconds <= 0) return '0s';
  const [, major = 'y', minor] = BANDS.find(([endSeconds]) => seconds < endSeconds) ?? [];
  const rest = minor ? Math.floor((seconds % SECONDS_IN[major]) / SECONDS_IN[minor]) : 0;
  return `${Math.floor(seconds / SECONDS_IN[major])}${major}${rest ? `${rest}${minor}` : ''}`;
}

export function age(timestamp: string | null | undefined, nowMs: number): string {
  return timestamp ? humanDuration(nowMs - parseTimestamp(timestamp)) : '<unknown>';
}

/** A timestamp as `describe` shows it: `Mon, 05 Jan 2026 09:00:00 +0000`. */
export function longDate(timestamp: string | null | undefined): string {
  return new Date(timestamp ?? '0001-01-01T00:00:00Z').toUTCString().replace('GMT', '+0000');
}
