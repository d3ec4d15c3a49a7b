import type { Process } from '../../engine/core/process';
import type { KubeObject } from '../../kube/types';
import type { Call } from '../command';
import { until } from '../until';

/** When `--timeout` runs out. Zero means never. */
export function deadlineOf({ cluster, flags }: Call): number {
  return cluster.clock.nowMs + (Math.ceil(flags.durationMs('timeout')) || Infinity);
}

/** The stored version of an object, unless it is gone or a namesake has taken its place. */
export function currentOf<T extends KubeObject>({ cluster }: Call, { kind, metadata }: T): T | undefined {
  const stored = cluster.store.table(kind).get(metadata.namespace ?? '', metadata.name)?.object;
  return stored?.metadata.uid === metadata.uid ? (stored as T) : undefined;
}

/** Waits until a test of an object passes. Returns false if the deadline comes first. */
export function waitUntil<T extends KubeObject>(
  call: Call,
  object: T,
  deadlineMs: number,
  test: (current: T | undefined) => boolean,
): Process<boolean> {
  return until(call.cluster, [object.kind], deadlineMs, () => test(currentOf(call, object)));
}
