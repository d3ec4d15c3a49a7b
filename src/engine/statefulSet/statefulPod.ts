import { ApiError } from '../../kube/errors';
import type { PodSpec, StatefulSet } from '../../kube/types';
import { orRefusal } from '../api/refusal';
import type { Cluster } from '../cluster';
import { type RevisionEntry, templateOf } from '../controllerRevisions';
import type { Entry } from '../core/entry';
import { ownedBy } from '../ownership';
import { createPod } from '../pods/podControl';
import type { PodEntry } from '../pods/podEntry';
import { REVISION_HASH } from '../revisions';

type SetEntry = Entry<StatefulSet>;

const SOURCE = 'statefulset-controller';

/** Makes the Pod with an ordinal's name, and the claims that it keeps from one Pod to the next. */
export function addStatefulPod(
  cluster: Cluster,
  set: SetEntry,
  revision: RevisionEntry,
  ordinal: number,
): ApiError | undefined {
  const record = cluster.events.from(SOURCE);
  const { serviceName, volumeClaimTemplates = [] } = set.object.spec;
  const name = `${set.name}-${ordinal}`;
  const template = templateOf(revision);
  const labels = {
    ...template.metadata?.labels,
    'apps.kubernetes.io/pod-index': String(ordinal),
    [REVISION_HASH]: revision.name,
    'statefulset.kubernetes.io/pod-name': name,
  };
  const claims = volumeClaimTemplates.map(({ metadata }) => ({
    name: metadata.name,
    persistentVolumeClaim: { claimName: `${metadata.name}-${name}` },
  }));
  const adjustSpec = (spec: PodSpec): PodSpec => {
    const volumes = [
      ...claims,
      ...(spec.volumes?.filter((volume) => !claims.some((claim) => claim.name === volume.name)) ?? []),
    ];
    return {
      ...spec,
      hostname: name,
      subdomain: serviceName || undefined,
      volumes: volumes.length > 0 ? volumes : undefined,
    };
  };

  const pod =
    addClaims(cluster, set, name) ??
    createPod(cluster, { owner: set, revision, template, metadata: { name, labels }, adjustSpec });
  if (pod instanceof ApiError) {
    record(
      set,
      'FailedCreate',
      `create Pod ${name} in StatefulSet ${set.name} failed error: ${pod.message}`,
      'Warning',
    );
    return pod;
  }
  record(set, 'SuccessfulCreate', `create Pod ${name} in StatefulSet ${set.name} successful`);
  return undefined;
}

function addClaims(cluster: Cluster, set: SetEntry, pod: string): ApiError | undefined {
  const { namespace } = set;
  const { selector, volumeClaimTemplates = [], persistentVolumeClaimRetentionPolicy: retention } = set.object.spec;
  for (const { metadata, spec } of volumeClaimTemplates) {
    const name = `${metadata.name}-${pod}`;
    if (cluster.store.table('PersistentVolumeClaim').get(namespace, name)) continue;
    const labels = { ...metadata.labels, ...selector.matchLabels };
    const ownerReferences = retention?.whenDeleted === 'Delete' ? ownedBy(set) : undefined;
    const claim = {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { ...metadata, name, labels, ownerReferences },
      spec,
    };
    const created = orRefusal(() => cluster.api.create(claim, { namespace }));
    if (created instanceof ApiError) return created;
    cluster.events.from(SOURCE)(
      set,
      'SuccessfulCreate',
      `create Claim ${name} Pod ${pod} in StatefulSet ${set.name} success`,
    );
  }
  return undefined;
}

export function removeStatefulPod(cluster: Cluster, set: SetEntry, pod: PodEntry, scalingDown = false): void {
  const { volumeClaimTemplates = [], persistentVolumeClaimRetentionPolicy: retention } = set.object.spec;
  cluster.garbage.delete(pod);
  cluster.events.from(SOURCE)(set, 'SuccessfulDelete', `delete Pod ${pod.name} in StatefulSet ${set.name} successful`);
  if (!scalingDown || retention?.whenScaled !== 'Delete') return;
  for (const { metadata } of volumeClaimTemplates) {
    const claim = cluster.store.table('PersistentVolumeClaim').get(set.namespace, `${metadata.name}-${pod.name}`);
    if (claim) cluster.garbage.delete(claim);
  }
}
