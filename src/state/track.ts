import type { Overview, Span } from '../scenario/overview';

/** What playback and the time axis need to know about the runs on one clock. */
export interface Track extends Pick<Overview, 'startMs' | 'endMs' | 'more' | 'idle'> {
  /** When a controller acted or a step began, in order. */
  decisionsMs: number[];
}

export const NO_TRACK: Track = { startMs: 0, endMs: 0, more: false, idle: [], decisionsMs: [] };

export function combineTracks(runs: readonly Overview[]): Track {
  if (runs.length === 0) return NO_TRACK;
  const unfinished = runs.filter((run) => run.more).map((run) => run.endMs);
  const endMs = Math.max(...runs.map((run) => run.endMs));
  const decisionsMs = runs.flatMap((run) => run.focus?.decisionsMs ?? []);
  // A step with a decision hard on its heels is one stop, not two.
  const stepsMs = runs
    .flatMap((run) => run.steps.flatMap((step) => step.startMs ?? []))
    .filter((stepMs) => !decisionsMs.some((ms) => ms >= stepMs && ms < stepMs + 500));
  return {
    startMs: Math.min(...runs.map((run) => run.startMs)),
    endMs,
    more: unfinished.length > 0,
    // A run that is over is idle for as long as the others go on.
    idle: runs
      .map((run) => [...run.idle, { fromMs: run.endMs, toMs: endMs }])
      .reduce(overlaps)
      .filter(hasLength),
    decisionsMs: [...new Set([...decisionsMs, ...stepsMs])].sort((a, b) => a - b),
  };
}

function overlaps(some: Span[], others: Span[]): Span[] {
  return some.flatMap((a) =>
    others.map((b) => ({ fromMs: Math.max(a.fromMs, b.fromMs), toMs: Math.min(a.toMs, b.toMs) })).filter(hasLength),
  );
}

function hasLength(span: Span): boolean {
  return span.toMs > span.fromMs;
}
