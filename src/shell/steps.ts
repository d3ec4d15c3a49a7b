import type { Command, Step } from '../scenario/scenario';

/** A kubectl command that a story can hold, as it ran in the shell. It is filled in while the command runs. */
export interface CommandRecord {
  command: Command;
  /** One that does not write only waits, as `rollout status` does. */
  writes: boolean;
  startMs: number;
  /** When the next command could start. Unknown while it runs. */
  endMs?: number;
}

const seconds = (ms: number): number => Math.round(ms) / 1000;

/**
 * The steps that repeat what one line or paste did. Each follows the one before, so that `rollout status` between two
 * writes keeps them apart in a what-if too. Waiting before the first write or after the last is not part of the story.
 */
export function stepsOf(records: readonly CommandRecord[]): Step[] {
  const first = records.findIndex(({ writes }) => writes);
  const last = records.findLastIndex(({ writes }) => writes);
  let freeAtMs = Infinity;
  return records.slice(first, last + 1).flatMap(({ command, startMs, endMs = Infinity }): Step[] => {
    const gapMs = startMs - freeAtMs;
    freeAtMs = endMs;
    if (gapMs < 0) return [{ at: seconds(startMs), ...command }];
    return gapMs > 0 ? [{ wait: seconds(gapMs) }, { ...command }] : [{ ...command }];
  });
}
