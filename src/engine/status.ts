import type { KubeObject } from '../kube/types';
import type { Entry } from './core/entry';
import type { Store } from './core/store';

/** The API leaves most counts out while they are zero. */
export function omitZero(count: number): number | undefined {
  return count === 0 ? undefined : count;
}

/** Writes a status if a field differs. Fields are compared by identity, so pass unchanged lists on as they were. */
export function writeStatus<T extends KubeObject & { status: object }>(
  store: Store,
  entry: Entry<T>,
  status: T['status'],
): void {
  const current: T['status'] = entry.object.status;
  for (const field in status) {
    if (status[field] !== current[field]) return store.updateStatus(entry, status);
  }
}
