import type { Schedule } from '../../kube/schedule';
import { EPOCH_MS } from '../core/clock';

const MINUTE_MS = 60_000;
/** The controller gives up on a schedule that does not come within five years, such as 30 February. */
const HORIZON_MS = 5 * 366 * 24 * 60 * MINUTE_MS;

/** A date whose UTC fields show the time on the zone's wall clock. */
function wallClockIn(timeZone: string | undefined): (atMs: number) => Date {
  const format = timeZone && new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return (atMs) => {
    const [, sign = '', hours = 0, minutes = 0] =
      (format && /GMT([+-])(\d+):(\d+)/.exec(format.format(EPOCH_MS + atMs))) || [];
    return new Date(EPOCH_MS + atMs + (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS);
  };
}

/** Makes the function that gives the first scheduled time after another, or Infinity. */
export function nextRunFinder(schedule: Schedule, timeZone: string | undefined): (afterMs: number) => number {
  if ('everyMs' in schedule) return (afterMs) => afterMs + schedule.everyMs;
  const { minutes, hours, days, months, weekdays } = schedule;
  const wallClock = wallClockIn(timeZone);

  /** How many minutes can safely be skipped from a time; 0 if it is a scheduled one. */
  const minutesToSkip = (wall: Date): number => {
    const [minute, hour] = [wall.getUTCMinutes(), wall.getUTCHours()];
    const [onDay, onWeekday] = [days?.includes(wall.getUTCDate()), weekdays?.includes(wall.getUTCDay())];
    // When both the day of the month and the weekday are given, either will do.
    const rightDay = (onDay || onWeekday || (!days && !weekdays)) && (months?.includes(wall.getUTCMonth() + 1) ?? true);
    // It stops an hour short of midnight, in case the clocks go forward on the way.
    if (!rightDay) return Math.max(1, 23 - hour) * 60 - minute;
    if (hours && !hours.includes(hour)) return 60 - minute;
    return Math.min(60, ...(minutes?.filter((wanted) => wanted >= minute) ?? [minute])) - minute;
  };

  return (afterMs) => {
    for (let atMs = (Math.floor(afterMs / MINUTE_MS) + 1) * MINUTE_MS; atMs < afterMs + HORIZON_MS; ) {
      const skipped = minutesToSkip(wallClock(atMs));
      if (skipped === 0) return atMs;
      atMs += skipped * MINUTE_MS;
    }
    return Infinity;
  };
}
