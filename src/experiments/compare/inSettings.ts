/** The differences that need no YAML read, so the page may import this. */
import { type ControlValues, isSettingId, SETTINGS } from '../../scenario/edit/settings';
import type { Difference } from './differences';

export const differ = (values: readonly unknown[]): boolean =>
  new Set(values.map((value) => JSON.stringify(value))).size > 1;

/** A setting that has no effect in one run (maxSurge under Recreate) is not a second difference. */
export function inSettings(runs: readonly { controls: ControlValues }[]): (Difference & { about: 'setting' })[] {
  return Object.keys(SETTINGS)
    .filter(isSettingId)
    .flatMap((setting) => {
      const values = runs.map(({ controls }) => (controls[setting]?.inactive ? undefined : controls[setting]?.value));
      return differ(values.filter((value) => value !== undefined)) ? [{ about: 'setting', setting, values }] : [];
    });
}
