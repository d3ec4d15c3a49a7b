import type { Command, Step } from '../scenario/scenario';

/** A kubectl command that writes, as it ran in the shell. It is filled in while the command runs. */
export interface CommandRecord {
  command: Command;
  startMs: number;
  /** When the next command could start. Unknown while it runs. */
  endMs?: number;
}

const seconds = (ms: number): number => Math.round(ms) / 1000;

/** The steps that repeat what one line or paste did. Each follows the one before, so that they move together. */
export function stepsOf(records: readonly CommandRecord[]): Step[] {
  let freeAtMs = Infinity;
  return records.flatMap(({ command, startMs, endMs = Infinity }): Step[] => {
    const gapMs = startMs - freeAtMs;
    freeAtMs = endMs;
    if (gapMs < 0) return [{ at: seconds(startMs), ...command }];
    return gapMs > 0 ? [{ wait: seconds(gapMs) }, { ...command }] : [{ ...command }];
  });
}
