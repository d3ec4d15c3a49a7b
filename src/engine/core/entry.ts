import type { Kinds, KubeObject } from '../../kube/types';
import { Timeline } from './timeline';

/** One API object through its life. The object is immutable: a write replaces it, and `history` keeps every version. */
export class Entry<T extends KubeObject = KubeObject> {
  readonly history = new Timeline<T>();
  removedAtMs = Infinity;
  /** Stamped on the object when it is read, which saves every write a copy of the metadata. */
  resourceVersion = 0;
  /** The controller in its owner references, while that exists. */
  owner: Entry | undefined = undefined;
  /** The live objects that it owns. */
  dependents: Set<Entry> | undefined = undefined;

  constructor(
    /** Unique in a run, and rising in order of creation. */
    readonly id: number,
    /** The source of every random draw about this object. */
    readonly key: number,
    readonly createdAtMs: number,
    public object: T,
  ) {}

  get name(): string {
    return this.object.metadata.name;
  }

  get namespace(): string {
    return this.object.metadata.namespace ?? '';
  }

  get removed(): boolean {
    return this.removedAtMs !== Infinity;
  }

  /** The object as it was at a time, if it existed then. */
  at(atMs: number): T | undefined {
    return atMs >= this.createdAtMs && atMs < this.removedAtMs ? this.history.at(atMs) : undefined;
  }
}

export function isEntryOf<Kind extends keyof Kinds>(entry: Entry | undefined, kind: Kind): entry is Entry<Kinds[Kind]> {
  return entry?.object.kind === kind;
}
