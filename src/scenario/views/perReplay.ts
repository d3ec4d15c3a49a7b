import type { Replay } from '../run/replay';

/** Remembers an answer about a whole replay until that has run further, so that frames need not work it out again. */
export function perReplay<T>(compute: (replay: Replay) => T): (replay: Replay) => T {
  const answers = new WeakMap<Replay, { nowMs: number; answer: T }>();
  return (replay) => {
    const { nowMs } = replay.cluster.clock;
    let known = answers.get(replay);
    if (known?.nowMs !== nowMs) answers.set(replay, (known = { nowMs, answer: compute(replay) }));
    return known.answer;
  };
}
