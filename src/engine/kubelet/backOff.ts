const FIRST_MS = 10_000;
const LONGEST_MS = 300_000;
/** After this long without a failure, the next one counts as the first again. */
const FORGIVEN_AFTER_MS = 600_000;

/** The kubelet's patience with pulls and restarts: 10 s, 20 s, 40 s and so on up to five minutes. */
export class BackOff {
  delayMs = 0;
  private raisedAtMs = 0;

  /** When the next try may come, after a failure at a time. */
  endsAtMs(failedAtMs: number): number {
    if (failedAtMs - this.raisedAtMs > FORGIVEN_AFTER_MS) this.delayMs = 0;
    return failedAtMs + this.delayMs;
  }

  raise(nowMs: number): void {
    this.delayMs = Math.min(LONGEST_MS, this.delayMs * 2 || FIRST_MS);
    this.raisedAtMs = nowMs;
  }

  /** Failing again has become routine, and no longer keeps a story open. */
  get isRoutine(): boolean {
    return this.delayMs > 2 * FIRST_MS;
  }

  /** As Go prints a duration: `40s`, `1m20s`, `5m0s`. */
  toString(): string {
    const seconds = this.delayMs / 1000;
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
  }
}
