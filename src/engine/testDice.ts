import { fraction } from './core/random';

export interface Dice {
  /** A whole number from 0 up to, but not including, the limit. */
  below: (limit: number) => number;
  pick: <Choice>(choices: readonly Choice[]) => Choice;
}

/** For randomised tests: one seed decides every throw. */
export function dice(seed: number): Dice {
  let throws = 0;
  const below = (limit: number): number => Math.floor(fraction(seed, throws++) * limit);
  return { below, pick: <Choice>(choices: readonly Choice[]) => choices[below(choices.length)] as Choice };
}

/** The seeds of a fuzz test: `count` of them in CI, and FUZZ_TIMES as many for a longer search. */
export function fuzzSeeds(count: number): number[] {
  return Array.from({ length: count * Number(process.env.FUZZ_TIMES ?? 1) }, (_, seed) => seed);
}
