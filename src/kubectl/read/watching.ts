/** How the verbs that wait hear of changes. */
import { dequal } from 'dequal/lite';
import type { Cluster } from '../../engine/cluster';
import type { Process } from '../../engine/core/process';
import { parseDuration } from '../../kube/duration';
import type { KubeObject } from '../../kube/types';
import type { Call } from '../command';
import { KubectlError } from '../failure';
import { DERIVED, until } from '../until';

export interface Change {
  type: 'ADDED' | 'MODIFIED' | 'DELETED';
  object: KubeObject;
}

export function timedOut(subject = ''): KubectlError {
  return new KubectlError(`timed out waiting for the condition${subject && ` on ${subject}`}`);
}

/** `--request-timeout` ends a watch. A bare number is seconds. */
export function requestDeadlineMs({ cluster, flags }: Call): number {
  const text = flags.string('request-timeout');
  return cluster.clock.nowMs + (Number(text) * 1000 || parseDuration(text) || Infinity);
}

/** Hands over every version of every object of a kind, until `onChange` returns true. False if the deadline comes first. */
export function* watch(
  cluster: Cluster,
  { kind, namespace, deadlineMs = Infinity }: { kind: string; namespace: string | undefined; deadlineMs?: number },
  onChange: (change: Change) => boolean | void,
): Process<boolean> {
  const pending: Change[] = [];
  const unwatch = cluster.store.table(kind).watch(({ object, removed, resourceVersion, namespace: own }, before) => {
    if (DERIVED.test(kind) || (own && namespace !== undefined && own !== namespace)) return;
    const metadata = { ...object.metadata, resourceVersion: String(resourceVersion) };
    pending.push({ type: removed ? 'DELETED' : before ? 'MODIFIED' : 'ADDED', object: { ...object, metadata } });
  });
  const take = DERIVED.test(kind) ? poller(() => cluster.api.list(kind, namespace)) : () => pending.splice(0);
  try {
    return yield* until(cluster, [kind], deadlineMs, () => take().some(onChange));
  } finally {
    unwatch();
  }
}

/** Returns a function that says what has changed in a list since it was last asked. */
function poller(list: () => KubeObject[]): () => Change[] {
  const byName = (): Map<string, KubeObject> =>
    new Map(list().map((object) => [`${object.metadata.namespace}/${object.metadata.name}`, object]));
  let known = byName();
  return () => {
    const before = known;
    known = byName();
    const changed = [...known].filter(([name, object]) => !dequal(before.get(name), object));
    const deleted = [...before].filter(([name]) => !known.has(name));
    return [
      ...changed.map(([name, object]): Change => ({ type: before.has(name) ? 'MODIFIED' : 'ADDED', object })),
      ...deleted.map(([, object]): Change => ({ type: 'DELETED', object })),
    ];
  };
}
