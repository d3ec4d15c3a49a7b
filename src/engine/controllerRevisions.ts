import type { ControllerRevision, DaemonSet, PodTemplate, StatefulSet } from '../kube/types';
import type { Cluster } from './cluster';
import type { Entry } from './core/entry';
import { memo } from './core/memo';
import { mix } from './core/random';
import { dependentsOf, ownedBy } from './ownership';
import { REVISION_HASH, templateHash, templateIdentity } from './revisions';

export type RevisionEntry = Entry<ControllerRevision>;
type Owner = Entry<DaemonSet | StatefulSet>;

export const templateOf: (revision: RevisionEntry) => PodTemplate = memo(({ object }: RevisionEntry) => {
  const { metadata, spec } = object.data.spec.template;
  return { metadata, spec };
});

/** Its Pods are among its dependents too, so the search goes through whichever list is shorter. */
function revisionsOf({ store }: Cluster, owner: Owner): RevisionEntry[] {
  const revisions = store.table('ControllerRevision');
  return revisions.size < (owner.dependents?.size ?? 0)
    ? revisions.list(owner.namespace).filter((revision) => revision.owner === owner)
    : dependentsOf(owner, 'ControllerRevision');
}

/** The history of a DaemonSet or StatefulSet. They own their Pods directly, so each template is kept in a ControllerRevision. */
export class RevisionHistory {
  /** Lowest number first. */
  readonly all: RevisionEntry[];
  /** The one whose template is the owner's. */
  readonly latest: RevisionEntry;

  constructor(
    private readonly cluster: Cluster,
    private readonly owner: Owner,
  ) {
    const { selector, template } = owner.object.spec;
    cluster.revisionClaims.claim(owner, selector);
    const known = revisionsOf(cluster, owner).sort((a, b) => a.object.revision - b.object.revision);
    const next = (known.at(-1)?.object.revision ?? 0) + 1;
    const same = known.find((revision) => templateIdentity(templateOf(revision)) === templateIdentity(template));
    // As with a Deployment, going back to an old template renumbers its revision.
    if (same && same !== known.at(-1)) cluster.store.update(same, { ...same.object, revision: next });
    this.latest = same ?? this.create(next);
    this.all = [...known.filter((revision) => revision !== same), this.latest];
  }

  /** Deletes the oldest revisions beyond `revisionHistoryLimit`, but none that a Pod still runs. A DaemonSet counts those too. */
  prune(inUse: (revision: RevisionEntry) => boolean): void {
    const limit = this.owner.object.spec.revisionHistoryLimit;
    if (this.all.length - 1 <= limit) return;
    const idle = this.all.filter((revision) => revision !== this.latest && !inUse(revision));
    const counted = this.owner.object.kind === 'DaemonSet' ? this.all.length - 1 : idle.length;
    for (const revision of idle.slice(0, Math.max(0, counted - limit))) this.cluster.garbage.delete(revision);
  }

  private create(revision: number): RevisionEntry {
    const { store } = this.cluster;
    const { kind, metadata, spec } = this.owner.object;
    let hash = templateHash(spec.template);
    for (
      let collisions = 1;
      store.table('ControllerRevision').get(this.owner.namespace, `${metadata.name}-${hash}`);
      collisions++
    ) {
      hash = templateHash(spec.template, collisions);
    }
    const hashLabel = kind === 'DaemonSet' ? REVISION_HASH : 'controller.kubernetes.io/hash';
    const object: ControllerRevision = {
      apiVersion: 'apps/v1',
      kind: 'ControllerRevision',
      metadata: {
        name: `${metadata.name}-${hash}`,
        namespace: metadata.namespace,
        labels: { ...spec.template.metadata?.labels, [hashLabel]: hash },
        annotations: metadata.annotations,
        ownerReferences: ownedBy(this.owner),
      },
      revision,
      data: { spec: { template: { ...spec.template, $patch: 'replace' } } },
    };
    return store.insert(object, mix(this.owner.key, revision));
  }
}
