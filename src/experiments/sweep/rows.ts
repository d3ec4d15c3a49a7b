import type { SettingId } from '../../scenario/edit/settings';
import type { Changes, Measure, Result } from '../figures';

export type Row = (string | number | undefined)[];

/** The figures that the command line prints. Scripts depend on their order. */
export const PRINTED_MEASURES: readonly Measure[] = ['seconds', 'minAvailable', 'maxPods', 'failedRequests'];

export function headerRow(settings: readonly SettingId[], measures: readonly Measure[]): Row {
  return [...settings, 'outcome', ...measures];
}

/** A refused run has no figures. */
export function resultRow(
  settings: readonly SettingId[],
  measures: readonly Measure[],
  changes: Changes,
  result: Result,
): Row {
  const values = settings
    .map((id) => changes[id] ?? 'off')
    .map((value) => (typeof value === 'boolean' ? `${value}` : value));
  return [
    ...values,
    result.outcome,
    ...measures.map((measure) => (result.outcome === 'refused' ? undefined : result[measure])),
  ];
}
