import { checkLimit } from '../../kube/limits';
import type { KubeObject, ObjectOf, Pod } from '../../kube/types';
import { PodEntry } from '../pods/podEntry';
import { type Clock, timestamp } from './clock';
import { Entry } from './entry';
import { uid } from './random';

export type EntryOf<Kind extends string> = Kind extends 'Pod' ? PodEntry : Entry<ObjectOf<Kind>>;

/**
 * Told of each write as it happens. `before` is missing for a new object, and `entry.removed` is set for a deleted one.
 * A watcher updates indexes and queues work; it does not write.
 */
export type Watcher<E extends Entry> = (entry: E, before: E['object'] | undefined) => void;

/** In values, where a long text is one for every 50 characters. */
const [ORDINARY_SIZE, SIZE_OF_CHANGE] = [500, 5];

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return 1 + value.length / 50;
  let size = 1;
  if (typeof value === 'object' && value) for (const part of Object.values(value)) size += sizeOf(part);
  return size;
}

/** The objects of one kind. */
export class Table<E extends Entry = Entry> {
  /** Every entry that the change log remembers, deleted ones too, in order of creation. */
  archive: E[] = [];
  size = 0;
  watchers: readonly Watcher<E>[] = [];
  private readonly byNamespace = new Map<string, Map<string, E>>();

  get(namespace: string, name: string): E | undefined {
    return this.byNamespace.get(namespace)?.get(name);
  }

  /** The live entries of one namespace, or of all. Kinds that have no namespace are under `''`. */
  list(namespace?: string): E[] {
    if (namespace !== undefined) return [...(this.byNamespace.get(namespace)?.values() ?? [])];
    return [...this.byNamespace.values()].flatMap((entries) => [...entries.values()]);
  }

  /** Returns the function that ends the watch. */
  watch(watcher: Watcher<E>): () => void {
    this.watchers = [...this.watchers, watcher];
    return () => {
      this.watchers = this.watchers.filter((other) => other !== watcher);
    };
  }

  add(entry: E): void {
    let entries = this.byNamespace.get(entry.namespace);
    if (!entries) this.byNamespace.set(entry.namespace, (entries = new Map()));
    entries.set(entry.name, entry);
    this.archive.push(entry);
    this.size++;
  }

  delete(entry: E): void {
    this.byNamespace.get(entry.namespace)?.delete(entry.name);
    this.size--;
  }
}

/** The cluster's objects and their change log. It trusts what it is given: users write through the API server. */
export class Store {
  readonly tables = new Map<string, Table>();
  /** Writes that the change log holds. */
  changes = 0;
  private entriesMade = 0;
  private resourceVersion = 400;

  constructor(private readonly clock: Clock) {}

  table<Kind extends string>(kind: Kind): Table<EntryOf<Kind>> {
    let table = this.tables.get(kind);
    if (!table) this.tables.set(kind, (table = new Table()));
    return table as unknown as Table<EntryOf<Kind>>;
  }

  /** Takes the object over, and gives it its uid and creation time. `prepare` runs before any watcher hears of it. */
  insert<T extends KubeObject>(
    object: T,
    key: number,
    prepare?: (entry: EntryOf<T['kind']>) => void,
  ): EntryOf<T['kind']> {
    const { nowMs } = this.clock;
    const table: Table = this.table<string>(object.kind);
    const id = this.entriesMade++;
    const isPod = object.kind === 'Pod';
    if (isPod) checkLimit('pods', table.size + 1);
    object.metadata.uid ??= uid(key, id);
    object.metadata.creationTimestamp = timestamp(nowMs);
    const entry = isPod ? new PodEntry(id, key, nowMs, object as KubeObject as Pod) : new Entry(id, key, nowMs, object);
    table.add(entry);
    this.linkToOwner(entry);
    prepare?.(entry as EntryOf<T['kind']>);
    this.publish(entry, undefined);
    return entry as EntryOf<T['kind']>;
  }

  update<T extends KubeObject>(entry: Entry<T>, object: T): void {
    const before = entry.object;
    entry.object = object;
    if (object.metadata.ownerReferences !== before.metadata.ownerReferences) this.linkToOwner(entry);
    this.publish(entry, before);
  }

  updateStatus<T extends KubeObject>(entry: Entry<T>, status: T['status']): void {
    const { apiVersion, kind, metadata, spec } = entry.object;
    this.update(entry, { apiVersion, kind, metadata, spec, status } as T);
  }

  remove(entry: Entry): void {
    if (entry.removed) return;
    entry.removedAtMs = this.clock.nowMs;
    this.table(entry.object.kind).delete(entry);
    entry.owner?.dependents?.delete(entry);
    this.publish(entry, entry.object);
  }

  /** Counts a large object as many changes, since each version of it costs as much to keep. */
  weigh(object: KubeObject): void {
    this.changes += Math.floor(Math.max(0, sizeOf(object) - ORDINARY_SIZE) / SIZE_OF_CHANGE);
  }

  /** Drops the part of the change log that is not needed to look at this time or later. */
  forgetBefore(atMs: number): void {
    this.changes = 0;
    for (const table of this.tables.values()) {
      table.archive = table.archive.filter((entry) => entry.removedAtMs > atMs);
      for (const entry of table.archive) {
        entry.history.forgetBefore(atMs);
        if (entry instanceof PodEntry) entry.standing.forgetBefore(atMs);
        this.changes += entry.history.values.length;
      }
    }
  }

  private linkToOwner(entry: Entry): void {
    const references = entry.object.metadata.ownerReferences;
    const reference = references?.find((candidate) => candidate.controller) ?? references?.[0];
    const candidate = reference && this.tables.get(reference.kind)?.get(entry.namespace, reference.name);
    const owner = candidate?.object.metadata.uid === reference?.uid ? candidate : undefined;
    if (owner === entry.owner || owner === entry) return;
    entry.owner?.dependents?.delete(entry);
    entry.owner = owner;
    if (owner) (owner.dependents ??= new Set()).add(entry);
  }

  private publish(entry: Entry, before: KubeObject | undefined): void {
    checkLimit('changes', ++this.changes);
    entry.resourceVersion = ++this.resourceVersion;
    if (!entry.removed) entry.history.record(this.clock.nowMs, entry.object);
    for (const watcher of this.table(entry.object.kind).watchers) watcher(entry, before);
  }
}
