import { matchesSelector } from '../kube/selector';
import type { KubeObject, LabelSelector, OwnerReference } from '../kube/types';
import type { Cluster } from './cluster';
import type { Entry } from './core/entry';
import { memo } from './core/memo';
import type { EntryOf } from './core/store';

/** The owner references of everything that an object controls. */
export const ownedBy: (owner: Entry) => OwnerReference[] = memo(({ object }: Entry) => {
  const { apiVersion, kind, metadata } = object;
  return [
    { apiVersion, kind, name: metadata.name, uid: metadata.uid ?? '', controller: true, blockOwnerDeletion: true },
  ];
});

export function dependentsOf<Kind extends string>(owner: Entry, kind: Kind): EntryOf<Kind>[] {
  const found: Entry[] = [];
  for (const entry of owner.dependents ?? []) if (entry.object.kind === kind) found.push(entry);
  return found as EntryOf<Kind>[];
}

export function setOwner(cluster: Cluster, entry: Entry, owner: Entry | undefined): void {
  const { metadata } = entry.object;
  const formerUid = entry.owner?.object.metadata.uid;
  const others = metadata.ownerReferences?.filter(({ uid }) => uid !== formerUid) ?? [];
  const references = owner ? [...others, ...ownedBy(owner)] : others;
  const ownerReferences = references.length > 0 ? references : undefined;
  cluster.store.update(entry, { ...entry.object, metadata: { ...metadata, ownerReferences } });
}

function hasController({ metadata }: KubeObject): boolean {
  return metadata.ownerReferences?.some(({ controller }) => controller) ?? false;
}

/**
 * Ownership follows labels: a controller adopts ownerless objects that match its selector, and releases its own that
 * no longer do. Only objects that have no owner or were just relabelled are looked at.
 */
export class Claims {
  private readonly candidates = new Set<Entry>();
  private readonly claimants: { kind: string; wake: (owner: Entry) => void }[] = [];

  constructor(
    private readonly cluster: Cluster,
    kind: string,
  ) {
    cluster.store.table(kind).watch((entry, before) => {
      const { metadata } = entry.object;
      if (entry.removed) this.candidates.delete(entry);
      else if (before?.metadata === metadata) return;
      else if (!hasController(entry.object) || (before && before.metadata.labels !== metadata.labels))
        this.offer(entry);
    });
  }

  /** Wakes controllers of a kind whenever there may be something for them to claim. */
  register<Kind extends string>(kind: Kind, wake: (owner: EntryOf<Kind>) => void): void {
    this.claimants.push({ kind, wake: wake as (owner: Entry) => void });
  }

  claim(owner: Entry, selector: LabelSelector): void {
    if (this.candidates.size === 0 || owner.object.metadata.deletionTimestamp) return;
    for (const entry of this.candidates) {
      const { kind, metadata } = entry.object;
      const matches = entry.namespace === owner.namespace && matchesSelector(selector, metadata.labels);
      if (entry.owner === owner && matches) {
        this.candidates.delete(entry);
      } else if (entry.owner === owner || (matches && !hasController(entry.object) && !metadata.deletionTimestamp)) {
        setOwner(this.cluster, entry, matches ? owner : undefined);
        if (matches) this.candidates.delete(entry);
        if (kind !== 'Pod') continue;
        this.cluster.decisions.act(owner, {
          rule: matches ? 'adoptPod' : 'releasePod',
          owner: owner.name,
          pod: entry.name,
        });
      }
    }
  }

  private offer(entry: Entry): void {
    this.candidates.add(entry);
    for (const { kind, wake } of this.claimants) this.cluster.store.table(kind).list(entry.namespace).forEach(wake);
  }
}
