import type { Event } from '../../kube/types';
import { age } from './age';

/** The scheduler writes `eventTime` and `series`; the other components write timestamps and `count`. */
export function eventTimes(event: Event): { first: string | undefined; last: string | undefined; count: number } {
  const first = event.eventTime ?? event.firstTimestamp ?? undefined;
  return {
    first,
    last: event.series?.lastObservedTime ?? event.lastTimestamp ?? first,
    count: event.series?.count ?? (event.count || 1),
  };
}

/** `12s`, or `3s (x5 over 2m)` for an event that was repeated. */
export function eventInterval(event: Event, nowMs: number): string {
  const { first, last, count } = eventTimes(event);
  return count > 1 ? `${age(last, nowMs)} (x${count} over ${age(first, nowMs)})` : age(first, nowMs);
}

export function eventComponent(event: Event): string {
  return event.source?.component || (event.reportingComponent ?? '');
}
