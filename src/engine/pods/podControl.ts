import { ApiError } from '../../kube/errors';
import type { ObjectMeta, Pod, PodSpec, PodTemplate } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { memo } from '../core/memo';
import { mix } from '../core/random';
import { generateName } from '../api/names';
import { orRefusal } from '../api/refusal';
import { ownedBy } from '../ownership';
import type { PodEntry } from './podEntry';

export interface PodOrder {
  owner: Entry;
  /** The ReplicaSet, ControllerRevision or Job whose Pod this is. */
  revision: Entry;
  template: PodTemplate;
  /** What sets this Pod apart from its siblings, such as an ordinal or a node. */
  metadata?: Partial<ObjectMeta>;
  adjustSpec?: (spec: PodSpec) => PodSpec;
}

const podsMadeFor = memo((_revision: Entry) => ({ count: 0, tries: 0 }));

/**
 * A controller's way to make a Pod. The template has already been decoded and validated, so only admission is left.
 * Returns admission's refusal instead of throwing it, since controllers report that and try again.
 */
export function createPod(cluster: Cluster, order: PodOrder): PodEntry | ApiError {
  if (cluster.podRefusal) return cluster.podRefusal;
  const { owner, revision, template, metadata, adjustSpec } = order;
  const { namespace } = owner;
  const made = podsMadeFor(revision);
  const key = mix(revision.key, made.count);
  const prefix = metadata?.generateName ?? `${owner.name}-`;
  // Each try has a name of its own, refused or not.
  const nameKey = mix(revision.key, made.tries++);
  const name = metadata?.name ?? generateName(cluster.store.table('Pod'), namespace, prefix, nameKey);
  return orRefusal(() => {
    const { spec, status, annotations } = cluster.admission.admitPod(
      namespace,
      name,
      template.spec,
      metadata?.name ?? prefix,
    );
    const ownAnnotations = metadata?.annotations ?? template.metadata?.annotations;
    const pod: Pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: {
        name,
        generateName: prefix,
        namespace,
        labels: metadata?.labels ?? template.metadata?.labels,
        annotations: annotations ? { ...ownAnnotations, ...annotations } : ownAnnotations,
        finalizers: template.metadata?.finalizers,
        ownerReferences: ownedBy(owner),
        generation: 1,
        uid: undefined,
        creationTimestamp: undefined,
      },
      spec: adjustSpec ? adjustSpec(spec) : spec,
      status,
    };
    return cluster.store.insert(pod, key, (entry) => (entry.serial = made.count++));
  });
}

const sourceOf = memo(({ object }: Entry) => {
  return object.kind === 'ReplicationController' ? 'replication-controller' : `${object.kind.toLowerCase()}-controller`;
});

/** Makes a Pod and tells of it in the words that most controllers use. Returns the refusal, if there is one. */
export function addPod(cluster: Cluster, order: PodOrder): ApiError | undefined {
  const pod = createPod(cluster, order);
  const source = sourceOf(order.owner);
  if (pod instanceof ApiError) {
    cluster.events.from(source)(order.owner, 'FailedCreate', `Error creating: ${pod.message}`, 'Warning');
    return pod;
  }
  cluster.events.from(source)(order.owner, 'SuccessfulCreate', `Created pod: ${pod.name}`);
  return undefined;
}

export function removePod(cluster: Cluster, owner: Entry, pod: PodEntry): void {
  cluster.garbage.delete(pod);
  cluster.events.from(sourceOf(owner))(owner, 'SuccessfulDelete', `Deleted pod: ${pod.name}`);
}
