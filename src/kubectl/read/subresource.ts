import { ApiError } from '../../kube/errors';
import { formatSelector } from '../../kube/selector';
import { isKind, type KubeObject } from '../../kube/types';

/** What `get --subresource` shows of an object: all of it for `status`, and its replica counts for `scale`. */
export function subresourceOf(object: KubeObject, subresource: string): KubeObject {
  if (subresource === 'status') return object;
  const scalable =
    isKind(object, 'Deployment') ||
    isKind(object, 'ReplicaSet') ||
    isKind(object, 'StatefulSet') ||
    isKind(object, 'ReplicationController');
  if (subresource !== 'scale' || !scalable)
    throw new ApiError('NotFound', 'the server could not find the requested resource');
  const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
  const selector =
    object.kind === 'ReplicationController' ? { matchLabels: object.spec.selector } : object.spec.selector;
  return {
    apiVersion: 'autoscaling/v1',
    kind: 'Scale',
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
    spec: { replicas: object.spec.replicas || undefined },
    status: { replicas: object.status.replicas ?? 0, selector: formatSelector(selector) },
  };
}
