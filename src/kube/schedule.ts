import { parseDuration } from './duration';

/** The values that match. Undefined stands for `*`. */
type Field = number[] | undefined;

/**
 * A CronJob's schedule. The server's grammar is narrower than that of cron libraries in some places (no `L`, no
 * weekday 7) and wider in others (`5/10`, `@every`), and its messages are its own, so it is read here.
 */
export type Schedule = { everyMs: number } | Record<'minutes' | 'hours' | 'days' | 'months' | 'weekdays', Field>;

const FIELDS = [
  { min: 0, max: 59, names: '' },
  { min: 0, max: 23, names: '' },
  { min: 1, max: 31, names: '' },
  { min: 1, max: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec' },
  { min: 0, max: 6, names: 'sun mon tue wed thu fri sat' },
];
const DESCRIPTORS: Partial<Record<string, string>> = {
  '@yearly': '0 0 1 1 *',
  '@annually': '0 0 1 1 *',
  '@monthly': '0 0 1 * *',
  '@weekly': '0 0 * * 0',
  '@daily': '0 0 * * *',
  '@midnight': '0 0 * * *',
  '@hourly': '0 * * * *',
};

function readNumber(text: string): number {
  if (/^\+?\d+$/.test(text)) return Number(text);
  throw new Error(`failed to parse int from ${text}: strconv.Atoi: parsing "${text}": invalid syntax`);
}

function readRange(text: string, { min, max, names }: (typeof FIELDS)[number]): number[] {
  const readValue = (value: string): number => {
    const position = value ? names.split(' ').indexOf(value.toLowerCase()) : -1;
    return position === -1 ? readNumber(value) : min + position;
  };
  const [range = '', stepText, ...slashes] = text.split('/');
  const [low = '', high, ...hyphens] = range.split('-');
  const isAll = low === '*' || low === '?';
  const start = isAll ? min : readValue(low);
  if (hyphens.length > 0) throw new Error(`too many hyphens: ${text}`);
  if (slashes.length > 0) throw new Error(`too many slashes: ${text}`);
  const end = !isAll && high !== undefined ? readValue(high) : isAll || stepText !== undefined ? max : start;
  const step = readNumber(stepText ?? '1');

  if (start < min) throw new Error(`beginning of range (${start}) below minimum (${min}): ${text}`);
  if (end > max) throw new Error(`end of range (${end}) above maximum (${max}): ${text}`);
  if (start > end) throw new Error(`beginning of range (${start}) beyond end of range (${end}): ${text}`);
  if (step === 0) throw new Error(`step of range should be a positive number: ${text}`);
  return Array.from({ length: Math.floor((end - start) / step) + 1 }, (_, index) => start + index * step);
}

function readInterval(text: string): Schedule {
  const duration = text.slice('@every '.length);
  const ms = parseDuration(duration);
  if (Number.isNaN(ms)) throw new Error(`failed to parse duration ${text}: time: invalid duration "${duration}"`);
  return { everyMs: Math.max(1, Math.floor(ms / 1_000)) * 1_000 };
}

/** Throws an Error in the server's words. */
export function parseSchedule(text: string): Schedule {
  if (text.startsWith('@every ')) return readInterval(text);
  if (text.startsWith('@')) {
    const pattern = DESCRIPTORS[text];
    if (!pattern) throw new Error(`unrecognized descriptor: ${text}`);
    return parseSchedule(pattern);
  }
  const parts = text.match(/\S+/g) ?? [];
  if (parts.length !== 5) throw new Error(`expected exactly 5 fields, found ${parts.length}: [${parts.join(' ')}]`);
  const [minutes, hours, days, months, weekdays] = FIELDS.map((field, index) => {
    const ranges = parts[index]?.split(',').filter(Boolean) ?? [];
    const values = new Set(ranges.flatMap((range) => readRange(range, field)));
    return ranges.some((range) => /^[*?](\/1)?$/.test(range)) ? undefined : [...values];
  });
  return { minutes, hours, days, months, weekdays };
}
