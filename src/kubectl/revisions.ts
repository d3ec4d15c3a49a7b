import type { Cluster } from '../engine/cluster';
import { revisionNumber } from '../engine/revisions';
import { type ControllerRevision, isKind, type KubeObject, type PodTemplate, type ReplicaSet } from '../kube/types';

export type Revision = ReplicaSet | ControllerRevision;

/** What a Deployment, DaemonSet or StatefulSet keeps of its history, oldest first. */
export function revisionsOf(cluster: Cluster, { kind, metadata: { namespace = '', name } }: KubeObject): Revision[] {
  return [...(cluster.store.table<string>(kind).get(namespace, name)?.dependents ?? [])]
    .map(({ object }) => object)
    .filter((object) => isKind(object, 'ReplicaSet') || isKind(object, 'ControllerRevision'))
    .sort((a, b) => revisionNumber(a) - revisionNumber(b));
}

export function templateOf(revision: Revision): PodTemplate {
  const { metadata, spec } = revision.kind === 'ReplicaSet' ? revision.spec.template : revision.data.spec.template;
  return { metadata, spec };
}
