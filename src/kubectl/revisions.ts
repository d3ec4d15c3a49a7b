import type { Cluster } from '../engine/cluster';
import { revisionNumber } from '../engine/revisions';
import { type ControllerRevision, isKind, type KubeObject, type PodTemplate, type ReplicaSet } from '../kube/types';

export type Revision = ReplicaSet | ControllerRevision;

/** The revisions that a Deployment, DaemonSet or StatefulSet still keeps, oldest first. */
export function revisionsOf({ store }: Cluster, { kind, metadata: { namespace = '', name } }: KubeObject): Revision[] {
  const owned = [...(store.table(kind).get(namespace, name)?.dependents ?? [])].map(({ object }) => object);
  const revisions = owned.filter((object) => isKind(object, 'ReplicaSet') || isKind(object, 'ControllerRevision'));
  return revisions.sort((a, b) => revisionNumber(a) - revisionNumber(b));
}

export function templateOf(revision: Revision): PodTemplate {
  const { metadata, spec } = revision.kind === 'ReplicaSet' ? revision.spec.template : revision.data.spec.template;
  return { metadata, spec };
}
