import { isKind, type ObjectMeta, type Pod } from '../kube/types';
import type { Cluster } from './cluster';
import { timestamp } from './core/clock';
import type { Entry } from './core/entry';
import { WorkQueue } from './core/workQueue';
import { setOwner } from './ownership';
import { hasFinished } from './pods/podTracker';

export type Cascade = 'background' | 'foreground' | 'orphan';

export const CLAIM_PROTECTION = 'kubernetes.io/pvc-protection';
const FOREGROUND = 'foregroundDeletion';
/** The namespace controller waits this long before it empties a namespace. */
const NAMESPACE_DELAY_MS = 5000;

function claimsOf({ spec }: Pod): string[] {
  return spec.volumes?.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []) ?? [];
}

/** Deletion: grace periods, finalizers, and what happens to the objects that a deleted one owns. */
export class GarbageCollector {
  private readonly waitingOwners: WorkQueue<Entry>;

  constructor(private readonly cluster: Cluster) {
    this.waitingOwners = new WorkQueue(cluster, (entry) => this.removeIfFree(entry));
  }

  delete(entry: Entry, cascade: Cascade = 'background', gracePeriodSeconds?: number): void {
    if (entry.removed) return;
    const { object, dependents } = entry;
    if (cascade === 'orphan') for (const dependent of dependents ?? []) setOwner(this.cluster, dependent, undefined);

    if (isKind(object, 'Namespace')) return this.deleteNamespace(entry);
    const running = isKind(object, 'Pod') && object.spec.nodeName !== undefined && !hasFinished(object);
    const graceSeconds = running ? (gracePeriodSeconds ?? object.spec.terminationGracePeriodSeconds) : 0;
    if (cascade === 'foreground' && dependents?.size) {
      this.markDeleted(entry, 0, { finalizers: [...new Set(object.metadata.finalizers).add(FOREGROUND)] });
      this.deleteSoon([...dependents], 'foreground');
    } else if (graceSeconds === 0 && !object.metadata.finalizers?.length) {
      this.remove(entry);
    } else if (graceSeconds < (object.metadata.deletionGracePeriodSeconds ?? Infinity)) {
      this.markDeleted(entry, graceSeconds);
      if (object.kind === 'PersistentVolumeClaim') this.waitingOwners.add(entry);
    }
  }

  /** Ends a deletion once no finalizer, grace period or dependent holds it up. */
  removeIfFree(entry: Entry): void {
    const { deletionGracePeriodSeconds, finalizers = [] } = entry.object.metadata;
    if (deletionGracePeriodSeconds !== 0 || finalizers.some((name) => this.isHeldBy(name, entry))) return;
    if (entry.object.kind === 'Namespace' && this.contentsOf(entry).length > 0) return;
    this.remove(entry);
  }

  private isHeldBy(finalizer: string, { dependents, name, namespace }: Entry): boolean {
    if (finalizer === FOREGROUND) return Boolean(dependents?.size);
    if (finalizer !== CLAIM_PROTECTION) return true;
    const pods = this.cluster.store.table('Pod').list(namespace);
    return pods.some(({ object }) => object.spec.nodeName !== undefined && claimsOf(object).includes(name));
  }

  private remove(entry: Entry): void {
    const { store } = this.cluster;
    store.remove(entry);
    for (const name of isKind(entry.object, 'Pod') ? claimsOf(entry.object) : []) {
      const claim = store.table('PersistentVolumeClaim').get(entry.namespace, name);
      if (claim?.object.metadata.deletionTimestamp) this.waitingOwners.add(claim);
    }
    if (entry.dependents?.size) this.deleteSoon([...entry.dependents], 'background');
    if (entry.owner?.object.metadata.deletionTimestamp) this.waitingOwners.add(entry.owner);
    const namespace = store.table('Namespace').get('', entry.namespace);
    if (namespace?.object.metadata.deletionTimestamp) this.waitingOwners.add(namespace);
  }

  private markDeleted(entry: Entry, graceSeconds: number, more?: Partial<ObjectMeta>): void {
    const { clock, store } = this.cluster;
    const metadata = { ...entry.object.metadata, ...more };
    if (metadata.generation && !metadata.deletionTimestamp) metadata.generation++;
    metadata.deletionTimestamp = timestamp(clock.nowMs + graceSeconds * 1000);
    metadata.deletionGracePeriodSeconds = graceSeconds;
    store.update(entry, { ...entry.object, metadata });
  }

  private deleteSoon(entries: Entry[], cascade: Cascade): void {
    this.cluster.clock.after(this.cluster.timing.controllerMs, () => {
      for (const entry of entries) this.delete(entry, cascade);
    });
  }

  private deleteNamespace(entry: Entry): void {
    const { clock, store, timing } = this.cluster;
    this.markDeleted(entry, 0);
    store.updateStatus(entry, { phase: 'Terminating' });
    clock.after(timing.ideal ? 0 : NAMESPACE_DELAY_MS, () => {
      for (const content of this.contentsOf(entry)) this.delete(content);
      this.waitingOwners.add(entry);
    });
  }

  private contentsOf(namespace: Entry): Entry[] {
    return [...this.cluster.store.tables.values()].flatMap((table) => table.list(namespace.name));
  }
}
