import { translator } from './catalogue';
import { commonMessages } from './en/common';

const t = translator(commonMessages);

const MINUTE_S = 60;
const HOUR_S = 3_600;
const DAY_S = 86_400;

export function formatNumber(value: number): string {
  return t('number', { value });
}

/** "12.5 s", "10 min 5 s", "2 h", "1 d 3 h". Up to two minutes, seconds are easier to compare. */
export function formatDuration(ms: number): string {
  if (ms < 2 * MINUTE_S * 1000) return t('seconds', { seconds: Math.round(ms / 100) / 10 });
  const total = Math.round(ms / 1000);
  const parts = {
    days: Math.floor(total / DAY_S),
    hours: Math.floor((total % DAY_S) / HOUR_S),
    minutes: Math.floor((total % HOUR_S) / MINUTE_S),
    seconds: total % MINUTE_S,
  };
  const units = ['days', 'hours', 'minutes', 'seconds'] as const;
  const largest = units.findIndex((unit) => parts[unit] > 0);
  return units
    .slice(largest, largest + 2)
    .filter((unit) => parts[unit] > 0)
    .map((unit) => t(unit, parts))
    .join(' ');
}

/** A running time, whose last digit stays in place: "12.0 s", and "10:05" from two minutes on. */
export function formatClock(ms: number): string {
  if (ms < 2 * MINUTE_S * 1000) return t('clockSeconds', { seconds: Math.floor(ms / 100) / 10 });
  return formatMinutes(ms);
}

/** "0:30", "10:05", "2:00:00". */
export function formatMinutes(ms: number): string {
  const total = Math.floor(ms / 1000);
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  const hours = Math.floor(total / HOUR_S);
  const minutes = Math.floor((total % HOUR_S) / MINUTE_S);
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % MINUTE_S)}`;
}
