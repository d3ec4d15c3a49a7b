/** The values of an axis as people type them: `0..5`, `0%..100%:25%`, `1,2,5`, `RollingUpdate,Recreate`. */
import { SETTINGS, type SettingId, type SettingValue } from '../../scenario/edit/settings';

export type ValuesFault =
  | { code: 'badValue' | 'badRange' | 'badFlag'; text: string }
  | { code: 'badChoice'; text: string; choices: string }
  | { code: 'tooManyValues'; most: number };

const AMOUNT = /^(-?(?:\d*\.)?\d+)(%?)$/;
const RANGE = /^(.+?)\.\.(.+?)(?::(.+))?$/s;
const FLAGS = new Map(Object.entries({ true: true, on: true, false: false, off: false }));

function amountOf(setting: SettingId, text: string): { amount: number; percent: boolean } | undefined {
  const [, digits, sign] = AMOUNT.exec(text.trim()) ?? [];
  const { type, unit } = SETTINGS[setting];
  if (!Number.isFinite(Number(digits)) || (sign && type !== 'intOrPercent' && unit !== 'percent')) return undefined;
  return { amount: Number(digits), percent: sign === '%' && type === 'intOrPercent' };
}

function parseRange(setting: SettingId, text: string, most: number): SettingValue[] | ValuesFault {
  const [, first = text, last = text, stride = '1'] = RANGE.exec(text) ?? [];
  const [from, to, step] = [first, last, stride].map((part) => amountOf(setting, part));
  if (!from || !to || !step) return { code: 'badValue', text };
  // Zero is the same in both forms, so `0..100%` is a range of percentages.
  const mixed = from.percent !== to.percent && from.amount !== 0;
  if (mixed || (step.percent && !to.percent) || to.amount < from.amount || step.amount <= 0)
    return { code: 'badRange', text };
  const length = Math.floor((to.amount - from.amount) / step.amount + 1e-9) + 1;
  if (length > most) return { code: 'tooManyValues', most };
  return Array.from({ length }, (_, index) => {
    const amount = Number((from.amount + index * step.amount).toPrecision(12));
    return to.percent ? `${amount}%` : amount;
  });
}

function parsePart(
  setting: SettingId,
  text: string,
  choices: readonly string[],
  most: number,
): SettingValue[] | ValuesFault {
  const { type, optional } = SETTINGS[setting];
  if (type === 'text') return text ? [text] : { code: 'badValue', text };
  if (type === 'choice') {
    const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
    return choice ? [choice] : { code: 'badChoice', text, choices: choices.join(', ') };
  }
  if (type === 'boolean') {
    const flag = FLAGS.get(text.toLowerCase());
    return flag === undefined ? { code: 'badFlag', text } : [flag];
  }
  return optional && text === 'off' ? [null] : parseRange(setting, text, most);
}

/** Whether the API allows a value is not checked: a cell that it refuses is part of the answer. */
export function parseValues(
  setting: SettingId,
  text: string,
  { choices = [], most }: { choices?: readonly string[]; most: number },
): SettingValue[] | ValuesFault {
  const values = new Set<SettingValue>();
  // A schedule has commas of its own.
  for (const part of text.split(SETTINGS[setting].type === 'text' ? ';' : ',')) {
    const parsed = parsePart(setting, part.trim(), choices, most);
    if (!Array.isArray(parsed)) return parsed;
    for (const value of parsed) values.add(value);
    if (values.size > most) return { code: 'tooManyValues', most };
  }
  return [...values];
}

/** The shortest text that `parseValues` reads as these values. */
export function formatValues(setting: SettingId, values: readonly SettingValue[]): string {
  const [first, second] = values.map((value) => Number.parseFloat(String(value)));
  const step = Number(second) - Number(first);
  const range = `${values[0]}..${values.at(-1)}${step === 1 ? '' : `:${step}`}`;
  const parsed = parseRange(setting, range, values.length);
  if (values.length > 2 && Array.isArray(parsed) && parsed.join() === values.join()) return range;
  return values.map((value) => String(value ?? 'off')).join(SETTINGS[setting].type === 'text' ? '; ' : ', ');
}
