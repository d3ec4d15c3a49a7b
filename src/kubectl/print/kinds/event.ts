import type { Event } from '../../../kube/types';
import { age } from '../age';
import { eventComponent, eventTimes } from '../eventTimes';
import type { KindPrinter } from '../kindPrinter';

export const eventPrinter: KindPrinter<Event> = {
  row(event, { nowMs, wide }) {
    const { first, last, count } = eventTimes(event);
    const { kind = '', name, fieldPath } = event.involvedObject;
    const source = [eventComponent(event), event.source?.host || event.reportingInstance].filter(Boolean).join(', ');
    return {
      'LAST SEEN': age(last, nowMs),
      TYPE: event.type,
      REASON: event.reason,
      OBJECT: `${kind.toLowerCase()}/${name}`,
      ...(wide && { SUBOBJECT: fieldPath, SOURCE: source }),
      MESSAGE: event.message?.trim(),
      ...(wide && { 'FIRST SEEN': age(first, nowMs), COUNT: count, NAME: event.metadata.name }),
    };
  },
};
