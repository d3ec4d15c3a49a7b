import { expect, test } from 'vitest';
import { SETTINGS, type SettingId } from '../../scenario/edit/settings';
import { formatSetting, nearestStop, parseSetting, settingStops } from './display';

test('whatever a slider shows can be typed back', () => {
  for (const [id, { type }] of Object.entries(SETTINGS) as [SettingId, { type: string }][]) {
    if (type !== 'number' && type !== 'intOrPercent') continue;
    for (const stop of [...settingStops(id, 0), ...settingStops(id, '0%')]) {
      expect(parseSetting(id, formatSetting(id, stop)), id).toBe(stop);
    }
  }
});

test.each([
  { name: 'past the slider', id: 'minReadySeconds', typed: '900', value: 900 },
  { name: 'negative, for the API to refuse', id: 'replicas', typed: '-1', value: -1 },
  { name: 'a percentage', id: 'maxSurge', typed: ' 33 %', value: '33%' },
  { name: 'nothing, where that is off', id: 'capacity', typed: '', value: null },
  { name: 'nothing, where that is no value', id: 'replicas', typed: '', value: undefined },
  { name: 'a percentage, where none is taken', id: 'replicas', typed: '50%', value: undefined },
  { name: 'words', id: 'replicas', typed: 'ten', value: undefined },
] as const)('reads $name', ({ id, typed, value }) => expect(parseSetting(id, typed)).toBe(value));

test('the thumb rests nearest to a value that is no stop', () => {
  const stops = settingStops('replicas', 0);
  expect([stops[nearestStop(stops, 34)], stops[nearestStop(stops, 99_999)]]).toEqual([35, 10_000]);
});
