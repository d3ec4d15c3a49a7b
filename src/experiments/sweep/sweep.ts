/** A sweep as it is saved, shared and embedded, so a released field keeps its meaning for ever. */
import type { SettingId, SettingValue } from '../../scenario/edit/settings';
import type { Changes, Measure, Subject } from '../figures';

export const SWEEP_VERSION = 1;

/** The most runs in one sweep on the command line, and the most that the page draws along an axis and repeats. */
export const MOST_RUNS = 10_000;
export const MOST_VALUES = 50;
export const MOST_SEEDS = 10;

export interface Axis {
  setting: SettingId;
  values: SettingValue[];
}

export interface SweepPlan {
  /** One makes a line. Of two, the first runs across the heat map and the second down it. */
  vary: Axis[];
  measure: Measure;
  /** Each cell is run with this many seeds, from the scenario's own upwards. */
  seeds: number;
}

export interface Sweep extends Subject, SweepPlan {
  sweep: typeof SWEEP_VERSION;
  title: string;
}

export function cellCount(axes: readonly Axis[]): number {
  return axes.reduce((count, { values }) => count * values.length, 1);
}

/** Every combination. The last axis changes fastest. */
export function cellsOf(axes: readonly Axis[]): Changes[] {
  return axes.reduce<Changes[]>(
    (cells, { setting, values }) => cells.flatMap((cell) => values.map((value) => ({ ...cell, [setting]: value }))),
    [{}],
  );
}

export function seedAfter(seed: number, offset: number): number {
  return (seed + offset) % 2 ** 31;
}

/** A cell's runs. A cell that sets the seed itself is not repeated. */
export function overSeeds(cell: Changes, firstSeed: number, seeds: number): Changes[] {
  const others = 'seed' in cell ? 0 : seeds - 1;
  return [cell, ...Array.from({ length: others }, (_, index) => ({ ...cell, seed: seedAfter(firstSeed, index + 1) }))];
}
