import { create } from 'zustand';
import type { Axis, Sweep, SweepPlan } from '../../experiments/sweep/sweep';
import { type ControlValues, SETTINGS, type SettingId, type SettingValue } from '../../scenario/edit/settings';
import type { Constraints } from '../../experiments/find/constraints';

/** What has been chosen so far. It outlasts a visit to another view. */
interface SweepState extends Partial<SweepPlan> {
  question: 'sweep' | 'find';
  /** One from a link or a file. It brings its own scenario, and leaves the visitor's alone. */
  shared?: Sweep;
  constraints?: Constraints;
}

export const useSweep = create<SweepState>(() => ({ question: 'sweep' }));

const STEPS = 10;
const ROUND_STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** About ten round steps over a range. */
function spanning(min: number, max: number, step: number): number[] {
  const stride = step * (ROUND_STRIDES.find((each) => (max - min) / (each * step) <= STEPS * 1.25) ?? 1);
  const strides = Array.from({ length: Math.floor(max / stride) + 1 }, (_, index) => index * stride);
  return [min, ...strides.filter((value) => value > min)];
}

export function defaultAxis(setting: SettingId, controls: ControlValues, desired: number): Axis {
  const { type, min = 0, max = 0, step = 1, optional } = SETTINGS[setting];
  const values: Record<typeof type, () => SettingValue[]> = {
    choice: () => [...(controls[setting]?.choices ?? [])],
    boolean: () => [false, true],
    text: () => [controls[setting]?.value ?? ''],
    intOrPercent: () => spanning(0, Math.max(2, desired), 1),
    number: () => [...(optional ? [null] : []), ...spanning(setting === 'replicas' ? 1 : min, max, step)],
  };
  return { setting, values: values[type]() };
}

/** The first of these that the workload has is what the view opens on. */
const FIRST_SWEEPS: SettingId[][] = [
  ['maxSurge', 'maxUnavailable'],
  ['minReadySeconds'],
  ['parallelism'],
  ['pullSeconds'],
];

/** The axes that were chosen, as long as the workload has their settings. */
export function axesFor(chosen: Axis[] | undefined, controls: ControlValues, desired: number): Axis[] {
  if (chosen?.every(({ setting }) => controls[setting])) return chosen;
  const settings = FIRST_SWEEPS.find((ids) => ids.every((id) => controls[id] && !controls[id].inactive)) ?? ['seed'];
  return settings.map((id) => defaultAxis(id, controls, desired));
}
