import { getOrAdd } from '../../engine/core/memo';
import { readEvents } from '../../engine/events/readEvents';
import type { Event, KubeObject, ObjectOf } from '../../kube/types';
import { INT } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, FILE_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError, throwAll } from '../failure';
import type { ClusterView } from '../print/kindPrinter';
import { describeObject } from '../print/printers';
import type { Selection } from '../targets';
import { lookUp, sayNoneFound } from './lookUp';

export const describe: Command = {
  name: 'describe',
  flags: {
    ...ALL_NAMESPACES_FLAG,
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    'chunk-size': INT,
    'show-events': { type: 'bool', default: 'true' },
  },

  *run(call) {
    if (call.args.length === 0 && !call.flags.has('filename')) {
      throw new KubectlError(
        'You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.',
      );
    }
    const selection = lookUp(call);
    const { targets, errors } = selection;
    const prefixed = namedWithPrefix(call, selection);
    const view = clusterView(call, targets.length + prefixed.length);
    if (prefixed.length > 0) return call.out(prefixed.map((object) => `${describeObject(object, view)}\n`).join(''));
    if (targets.length === 0 && errors.length === 0) return sayNoneFound(call);
    call.out(targets.map(({ object }) => describeObject(object, view)).join('\n\n'));
    throwAll(errors);
  },
};

/** `describe pod web`, when no Pod has that name, means every Pod whose name starts so. */
function namedWithPrefix({ args, cluster }: Call, { queries, targets }: Selection): KubeObject[] {
  const [query] = queries;
  const prefix = query?.name;
  if (args.length !== 2 || queries.length !== 1 || targets.length > 0 || !prefix) return [];
  const namespace = query.kind.namespaced ? query.namespace : undefined;
  return cluster.api.list(query.kind.kind, namespace).filter(({ metadata }) => metadata.name.startsWith(prefix));
}

/** Describing many objects reads each list once, not once for each object. */
function clusterView({ cluster, flags }: Call, objectCount: number): ClusterView {
  const { nowMs } = cluster.clock;
  const lists = new Map<string, KubeObject[]>();
  const eventsByUid = new Map<string | undefined, Event[]>();
  if (objectCount > 1) {
    for (const event of readEvents(cluster, { atMs: nowMs }))
      getOrAdd(eventsByUid, event.involvedObject.uid, () => []).push(event);
  }
  return {
    nowMs,
    list: <Kind extends string>(kind: Kind, namespace?: string) =>
      getOrAdd(lists, `${kind}/${namespace}`, () => cluster.api.list(kind, namespace)) as ObjectOf<Kind>[],
    eventsOf({ kind, metadata }) {
      if (!flags.bool('show-events')) return undefined;
      const about = objectCount === 1 && cluster.store.table(kind).get(metadata.namespace ?? '', metadata.name);
      return about ? readEvents(cluster, { atMs: nowMs, about }) : (eventsByUid.get(metadata.uid) ?? []);
    },
  };
}
