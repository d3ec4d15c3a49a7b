import type { Cluster } from '../engine/cluster';
import type { Process, Wakeup } from '../engine/core/process';

/** These kinds are worked out when they are read, so no write announces them and they have to be polled. */
export const DERIVED = /^(Event|Endpoints|EndpointSlice)$/;
const POLL_MS = 500;

function nextChange(kinds: readonly string[], withinMs: number): Wakeup {
  return {
    onChange: kinds,
    afterMs: kinds.some((kind) => DERIVED.test(kind)) ? Math.min(POLL_MS, withinMs) : withinMs,
  };
}

/** Tests now and after each change to the kinds. False if the deadline comes first. */
export function* until(
  { clock }: Cluster,
  kinds: readonly string[],
  deadlineMs: number,
  test: () => boolean,
): Process<boolean> {
  while (!test()) {
    if (clock.nowMs >= deadlineMs) return false;
    yield nextChange(kinds, deadlineMs - clock.nowMs);
  }
  return true;
}
