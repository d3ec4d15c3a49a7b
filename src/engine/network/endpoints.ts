import type { EndpointSlice, Endpoints, ObjectMeta, Service } from '../../kube/types';
import type { Entry } from '../core/entry';
import { mix, nameSuffix, uid } from '../core/random';
import type { Store } from '../core/store';
import { nodeIp } from '../nodes/nodeState';
import { ownedBy } from '../ownership';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';
import { selects } from './traffic';

// Endpoints and EndpointSlices are made when they are read, so that a change to one Pod does not rewrite a list of all.

const SLICE_SIZE = 100;
const API_SERVER = { ip: nodeIp(-1), ports: [{ name: 'https', port: 6443, protocol: 'TCP' as const }] };

function isApiServer({ name, namespace }: Entry): boolean {
  return name === 'kubernetes' && namespace === 'default';
}

function listed(store: Store, namespace: string | undefined): { service: Entry<Service>; pods: PodEntry[] }[] {
  const services = store.table('Service').list(namespace);
  return services
    .filter((service) => service.object.spec.selector || isApiServer(service))
    .map((service) => {
      const pods = store.table('Pod').list(service.namespace);
      return {
        service,
        pods: pods.filter(
          ({ object }) => object.status.podIP && !hasFinished(object) && selects(service.object, object),
        ),
      };
    });
}

function portsOf(
  service: Entry<Service>,
  pod: PodEntry | undefined,
): { name?: string; port: number; protocol?: 'TCP' | 'UDP' | 'SCTP' }[] {
  const declared = pod?.object.spec.containers.flatMap(({ ports }) => ports ?? []) ?? [];
  return (service.object.spec.ports ?? []).flatMap(({ name, protocol, targetPort }) => {
    const port =
      typeof targetPort === 'number' ? targetPort : declared.find((p) => p.name === targetPort)?.containerPort;
    return port === undefined ? [] : [{ name, port, protocol }];
  });
}

function isReady(service: Entry<Service>, pod: PodEntry): boolean {
  return (
    service.object.spec.publishNotReadyAddresses ||
    (pod.readySinceMs !== Infinity && !pod.object.metadata.deletionTimestamp)
  );
}

function aboutPod({ object, name, namespace }: PodEntry): { nodeName?: string; hostname?: string; targetRef: object } {
  const { nodeName, hostname, subdomain } = object.spec;
  return {
    nodeName,
    hostname: subdomain && hostname,
    targetRef: { kind: 'Pod', name, namespace, uid: object.metadata.uid },
  };
}

function metadataOf(service: Entry<Service>, pods: PodEntry[], salt: number, labels: ObjectMeta['labels']): ObjectMeta {
  const { name, namespace, creationTimestamp } = service.object.metadata;
  const resourceVersion = String(
    pods.reduce((newest, pod) => Math.max(newest, pod.resourceVersion), service.resourceVersion),
  );
  const all = { ...service.object.metadata.labels, ...labels };
  return {
    name,
    namespace,
    creationTimestamp,
    labels: all,
    resourceVersion,
    uid: uid(mix(service.key, salt), service.id),
  };
}

export function listEndpoints(store: Store, namespace: string | undefined): Endpoints[] {
  return listed(store, namespace).map(({ service, pods }) => {
    const addresses = (ready: boolean): { ip: string }[] | undefined => {
      const some = pods.filter((pod) => !pod.object.metadata.deletionTimestamp && isReady(service, pod) === ready);
      const found = some.map((pod) => ({ ip: pod.object.status.podIP ?? '', ...aboutPod(pod) }));
      return found.length > 0 ? found.sort((a, b) => (a.ip < b.ip ? -1 : 1)) : undefined;
    };
    const subset = isApiServer(service)
      ? { addresses: [{ ip: API_SERVER.ip }], ports: API_SERVER.ports }
      : { addresses: addresses(true), notReadyAddresses: addresses(false), ports: portsOf(service, pods[0]) };
    return {
      apiVersion: 'v1',
      kind: 'Endpoints',
      metadata: metadataOf(service, pods, 0, { 'endpoints.kubernetes.io/managed-by': 'endpoint-controller' }),
      subsets: subset.addresses || subset.notReadyAddresses ? [subset] : undefined,
    };
  });
}

export function listEndpointSlices(store: Store, namespace: string | undefined): EndpointSlice[] {
  return listed(store, namespace).flatMap(({ service, pods }) =>
    Array.from({ length: Math.max(1, Math.ceil(pods.length / SLICE_SIZE)) }, (_, index): EndpointSlice => {
      const some = pods.slice(index * SLICE_SIZE, (index + 1) * SLICE_SIZE);
      const metadata = metadataOf(service, some, index + 1, { 'kubernetes.io/service-name': service.name });
      const slice = { apiVersion: 'discovery.k8s.io/v1', kind: 'EndpointSlice', addressType: 'IPv4' } as const;
      if (isApiServer(service)) {
        return {
          ...slice,
          metadata,
          endpoints: [{ addresses: [API_SERVER.ip], conditions: { ready: true } }],
          ports: API_SERVER.ports,
        };
      }
      const generateName = `${service.name}-`;
      return {
        ...slice,
        metadata: {
          ...metadata,
          name: generateName + nameSuffix(mix(service.key, index)),
          generateName,
          labels: { ...metadata.labels, 'endpointslice.kubernetes.io/managed-by': 'endpointslice-controller.k8s.io' },
          ownerReferences: ownedBy(service),
        },
        endpoints: some.map((pod) => ({
          addresses: [pod.object.status.podIP ?? ''],
          conditions: {
            ready: isReady(service, pod),
            serving: pod.readySinceMs !== Infinity,
            terminating: pod.object.metadata.deletionTimestamp !== undefined,
          },
          ...aboutPod(pod),
        })),
        ports:
          some.length > 0 ? portsOf(service, some[0]).map((port) => ({ ...port, name: port.name ?? '' })) : undefined,
      };
    }),
  );
}
