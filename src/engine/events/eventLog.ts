import { checkLimit } from '../../kube/limits';
import type { Clock } from '../core/clock';
import type { Entry } from '../core/entry';

/** The API server deletes an event an hour after it last happened. */
export const EVENT_LIFE_MS = 3_600_000;

/** What is the same each time that something happens, so that it can be shared by many Pods. */
export interface EventText {
  type: 'Normal' | 'Warning';
  source: string;
  reason: string;
  message: string;
  /** The container that it is about, as `spec.containers{name}`. */
  fieldPath?: string;
}

/** One happening, or a series of them at a steady pace. They become API objects only when someone reads them. */
export interface Occurrence {
  readonly about: Entry;
  readonly text: EventText;
  readonly firstMs: number;
  readonly everyMs: number;
  /** No repeat comes after this. Whoever began a series lowers it to end the series. */
  untilMs: number;
  /** When someone deleted its event. */
  deletedMs?: number;
}

export class EventLog {
  occurrences: Occurrence[] = [];

  constructor(private readonly clock: Clock) {}

  record(about: Entry, text: EventText): void {
    this.repeat(about, text, this.clock.nowMs, 1, this.clock.nowMs);
  }

  repeat(about: Entry, text: EventText, firstMs: number, everyMs: number, untilMs: number): Occurrence {
    const occurrence = { about, text, firstMs, everyMs, untilMs };
    // A controller that is refused every second writes events alone. Two of them count as one change.
    checkLimit('changes', this.occurrences.push(occurrence) / 2);
    return occurrence;
  }

  /** A controller's own way to record events. */
  from(source: string): (about: Entry, reason: string, message: string, type?: EventText['type']) => void {
    return (about, reason, message, type = 'Normal') => this.record(about, { type, source, reason, message });
  }

  forgetBefore(atMs: number): void {
    this.occurrences = this.occurrences.filter(({ untilMs }) => untilMs > atMs - EVENT_LIFE_MS);
  }
}
