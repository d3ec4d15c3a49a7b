import { compare } from '../../../kube/order';
import type { KubeObject } from '../../../kube/types';
import { eventComponent, eventInterval } from '../eventTimes';
import type { ClusterView } from '../kindPrinter';
import { type Lines, sectionOrNone } from './lines';

const HEADINGS = ['Type\tReason\tAge\tFrom\tMessage', '----\t------\t----\t----\t-------'];

/** The scheduler's events have no `lastTimestamp`, and so come first. */
export function events(object: KubeObject, view: ClusterView): Lines {
  const rows = view
    .eventsOf(object)
    ?.toSorted((a, b) => compare(a.lastTimestamp ?? '', b.lastTimestamp ?? ''))
    .map((event) =>
      [event.type, event.reason, eventInterval(event, view.nowMs), eventComponent(event), event.message?.trim()].join(
        '\t',
      ),
    );
  return rows && sectionOrNone('Events', rows.length > 0 && [HEADINGS, rows]);
}
