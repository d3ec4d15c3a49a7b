/** How each setting is shown, for sliders, sweeps and lessons alike. */
import { SETTINGS, type SettingId, type SettingValue } from '../../scenario/edit/settings';
import { type MessageKey, translator } from '../../locales/catalogue';
import { controlsMessages } from '../../locales/en/controls';
import { formatNumber } from '../../locales/format';

const t = translator(controlsMessages);

/** Settings that go by a Kubernetes field which is not simply their id. */
const FIELD_NAMES: Partial<Record<SettingId, string>> = {
  readinessPeriodSeconds: 'probe periodSeconds',
  readinessDelaySeconds: 'probe initialDelaySeconds',
  preStopSeconds: 'preStop sleep',
  cpuRequest: 'requests.cpu',
  memoryRequest: 'requests.memory',
  targetCpuPercent: 'averageUtilization',
  scaleDownWindowSeconds: 'scaleDown window',
  budgetMinAvailable: 'budget minAvailable',
  budgetMaxUnavailable: 'budget maxUnavailable',
  quotaPods: 'hard.pods',
  quotaCpu: 'hard.requests.cpu',
};

const isWorded = (id: string): id is MessageKey<typeof controlsMessages> => Object.hasOwn(controlsMessages.english, id);

/** Fields keep Kubernetes' spelling in every language. */
export function settingLabel(id: SettingId): string {
  return isWorded(id) ? t(id) : (FIELD_NAMES[id] ?? id);
}

export function settingHint(id: SettingId): string {
  return t(`${id}Hint`);
}

/** `s`, `%`, `MiB`, or nothing for a plain count. */
function settingUnit(id: SettingId): string {
  const { unit } = SETTINGS[id];
  return unit ? t('unit', { unit }) : '';
}

export function formatSetting(id: SettingId, value: SettingValue): string {
  if (value === null || typeof value === 'boolean') return t(value ? 'on' : 'off');
  if (typeof value === 'string') return t('choice', { choice: value });
  const { unit } = SETTINGS[id];
  return unit ? t('withUnit', { value: formatNumber(value), unit, symbol: settingUnit(id) }) : formatNumber(value);
}

export function isPercent(value: SettingValue): value is string {
  return typeof value === 'string' && /^\d+%$/.test(value);
}

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
}

/** Every number up to 20, where one more matters, and then ever longer strides. */
const COUNTS = [
  ...range(0, 20, 1),
  ...range(25, 50, 5),
  ...range(60, 100, 10),
  150,
  200,
  300,
  500,
  750,
  1000,
  2000,
  5000,
  10_000,
];
const PERCENTS = range(0, 100, 5).map((percent) => `${percent}%`);
const SHORTEST_COUNT_SCALE = 10;

const STOPS: Partial<Record<SettingId, number[]>> = {
  replicas: COUNTS,
  nodes: COUNTS.filter((count) => count >= 1 && count <= 500),
  requestsPerSecond: [...range(0, 100, 10), ...range(120, 300, 20), ...range(350, 1000, 50), 2000, 5000],
  progressDeadlineSeconds: [...range(5, 120, 5), ...range(150, 600, 30)],
};

/** The values at which a slider can rest, in order. A count or percentage keeps the form that `value` has. */
export function settingStops(id: SettingId, value: SettingValue, replicas = 0): SettingValue[] {
  const { type, min = 0, max = 0, step = 1, optional } = SETTINGS[id];
  if (type === 'intOrPercent') {
    return isPercent(value) ? PERCENTS : COUNTS.filter((count) => count <= Math.max(replicas, SHORTEST_COUNT_SCALE));
  }
  return [...(optional ? [null] : []), ...(STOPS[id] ?? range(min, max, step))];
}

/** Where the thumb is drawn. The value itself may lie between two stops, or past the last. */
export function nearestStop(stops: readonly SettingValue[], value: SettingValue): number {
  if (stops.includes(value)) return stops.indexOf(value);
  const amount = Number.parseFloat(String(value));
  const distances = stops.map((stop) =>
    stop === null ? Infinity : Math.abs(Number.parseFloat(String(stop)) - amount),
  );
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}

/** What was typed beside a slider, or undefined if it is no value of that sort. Whether it is allowed is for the API to say. */
export function parseSetting(id: SettingId, typed: string): SettingValue | undefined {
  const { type, optional } = SETTINGS[id];
  const text = typed.replaceAll(/\s/g, '');
  if (optional && (text === '' || text === t('off'))) return null;
  if (type === 'intOrPercent' && isPercent(text)) return text;
  const unit = settingUnit(id);
  const digits = (unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text).replaceAll(/,(?=\d{3}\b)/g, '');
  return /^-?(\d*\.)?\d+$/.test(digits) ? Number(digits) : undefined;
}
