import { readEvents } from '../../engine/events/readEvents';
import { type Event, isKind } from '../../kube/types';
import { BOOL, cut, INT, LIST, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, OUTPUT_FLAGS } from '../commonFlags';
import { KubectlError, PlainError, rewording } from '../failure';
import { eventInterval } from '../print/eventTimes';
import { printerFor } from '../print/formats';
import { TableWriter } from '../print/table';
import { kindNamed } from '../targets';
import { requestDeadlineMs, watch } from './watching';

export const events: Command = {
  name: 'events',
  flags: {
    ...ALL_NAMESPACES_FLAG,
    ...OUTPUT_FLAGS,
    'chunk-size': INT,
    for: STRING,
    'no-headers': BOOL,
    types: LIST,
    watch: { type: 'bool', short: 'w' },
  },

  *run(call) {
    const { cluster, flags, out } = call;
    const namespace = flags.bool('all-namespaces') ? undefined : call.namespace;
    const wanted = eventTest(call);
    const print = flags.string('output') ? printerFor(call) : undefined;
    const writer = new TableWriter(!flags.bool('no-headers'));
    const table = (list: Event[]): string =>
      writer.writeRows(
        list.map((event) => ({
          ...(namespace === undefined && { NAMESPACE: event.metadata.namespace }),
          'LAST SEEN': eventInterval(event, cluster.clock.nowMs),
          TYPE: event.type,
          REASON: event.reason,
          OBJECT: `${event.involvedObject.kind}/${event.involvedObject.name}`,
          MESSAGE: event.message?.trim(),
        })),
      );

    const items = readEvents(cluster, { atMs: cluster.clock.nowMs, namespace }).filter(wanted);
    if (flags.bool('watch')) {
      const show = (event: Event): void => out(print?.(event) ?? table([event]));
      items.forEach(show);
      yield* watch(cluster, { kind: 'Event', namespace, deadlineMs: requestDeadlineMs(call) }, ({ type, object }) => {
        if (type !== 'DELETED' && isKind(object, 'Event') && wanted(object)) show(object);
      });
    } else if (items.length > 0) {
      out(print?.({ apiVersion: 'v1', kind: 'EventList', metadata: {}, items }) ?? table(items));
    } else {
      call.err(namespace === undefined ? 'No events found.\n' : `No events found in ${namespace} namespace.\n`);
    }
  },
};

function eventTest({ flags }: Call): (event: Event) => boolean {
  const types = flags.list('types').map((type) => type.toLowerCase());
  if (types.some((type) => type !== 'normal' && type !== 'warning'))
    throw new KubectlError('valid --types are Normal or Warning');
  const [typed, name] = cut(flags.string('for'), '/');
  if (typed && !name) throw new KubectlError('--for must be in resource/name form');
  const kind =
    typed &&
    rewording(
      () => kindNamed(typed).kind,
      ({ message }) => new PlainError(message),
    );
  return ({ type = '', involvedObject }) =>
    (types.length === 0 || types.includes(type.toLowerCase())) &&
    (!kind || (involvedObject.kind === kind && involvedObject.name === name));
}
