import type { EndpointSlice, Endpoints, ObjectMeta, Service } from '../../kube/types';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { getOrAdd } from '../core/memo';
import { mix, nameSuffix, uid } from '../core/random';
import type { Store } from '../core/store';
import { nodeIp } from '../nodes/nodeState';
import { ownedBy } from '../ownership';
import type { PodEntry } from '../pods/podEntry';
import { hasFinished } from '../pods/podTracker';
import { portOn } from './route';
import { selects } from './traffic';

// Endpoints and EndpointSlices are made when they are read, so that a change to one Pod does not rewrite a list of all.

type Port = { name?: string; port: number; protocol?: 'TCP' | 'UDP' | 'SCTP' };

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

/** Pods are listed together if the Service's ports are the same numbers on them. One that has none of them is left out. */
function groupsOf(service: Service, pods: PodEntry[]): { ports: Port[] | undefined; pods: PodEntry[] }[] {
  const groups = new Map<string, { ports: Port[] | undefined; pods: PodEntry[] }>();
  for (const pod of pods) {
    const ports = service.spec.ports?.flatMap(({ name, protocol, targetPort }) => {
      const port = portOn(pod.object, targetPort);
      return port === undefined ? [] : [{ name, port, protocol }];
    });
    if (ports?.length !== 0) getOrAdd(groups, JSON.stringify(ports), () => ({ ports, pods: [] })).pods.push(pod);
  }
  return [...groups.values()];
}

/** When a controller last had cause to write. */
function triggerTime(service: Entry<Service>, pods: PodEntry[]): ObjectMeta['annotations'] {
  const atMs = pods.reduce(
    (latest, pod) => Math.max(latest, pod.standing.timesMs.at(-1) ?? latest),
    service.createdAtMs,
  );
  return { 'endpoints.kubernetes.io/last-change-trigger-time': timestamp(atMs) };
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
  const headless = service.object.spec.clusterIP === 'None' && { 'service.kubernetes.io/headless': '' };
  const all = { ...service.object.metadata.labels, ...labels, ...headless };
  return {
    name,
    namespace,
    creationTimestamp,
    labels: all,
    annotations: isApiServer(service) ? undefined : triggerTime(service, pods),
    resourceVersion,
    uid: uid(mix(service.key, salt), service.id),
  };
}

export function listEndpoints(store: Store, namespace: string | undefined): Endpoints[] {
  return listed(store, namespace).map(({ service, pods }) => {
    const { publishNotReadyAddresses } = service.object.spec;
    const staying = pods.filter((pod) => publishNotReadyAddresses || !pod.object.metadata.deletionTimestamp);
    const subsets = groupsOf(service.object, staying).map((group) => {
      const addresses = (ready: boolean): { ip: string }[] | undefined => {
        const some = group.pods.filter((pod) => isReady(service, pod) === ready);
        const found = some.map((pod) => ({ ip: pod.object.status.podIP ?? '', ...aboutPod(pod) }));
        return found.length > 0 ? found.sort((a, b) => (a.ip < b.ip ? -1 : 1)) : undefined;
      };
      const ports = group.ports?.sort((a, b) => ((a.name ?? '') < (b.name ?? '') ? -1 : 1));
      return { addresses: addresses(true), notReadyAddresses: addresses(false), ports };
    });
    if (isApiServer(service))
      subsets.push({ addresses: [{ ip: API_SERVER.ip }], notReadyAddresses: undefined, ports: API_SERVER.ports });
    return {
      apiVersion: 'v1',
      kind: 'Endpoints',
      metadata: metadataOf(service, pods, 0, { 'endpoints.kubernetes.io/managed-by': 'endpoint-controller' }),
      subsets: subsets.length > 0 ? subsets : undefined,
    };
  });
}

function slicesOf(service: Service, pods: PodEntry[]): ReturnType<typeof groupsOf> {
  const slices = groupsOf(service, pods).flatMap((group) =>
    Array.from({ length: Math.ceil(group.pods.length / SLICE_SIZE) }, (_, index) => {
      return { ...group, pods: group.pods.slice(index * SLICE_SIZE, (index + 1) * SLICE_SIZE) };
    }),
  );
  return slices.length > 0 ? slices : [{ ports: undefined, pods: [] }];
}

export function listEndpointSlices(store: Store, namespace: string | undefined): EndpointSlice[] {
  return listed(store, namespace).flatMap(({ service, pods }) =>
    slicesOf(service.object, pods).map(({ ports, pods: some }, index): EndpointSlice => {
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
          generation: 1,
          labels: { ...metadata.labels, 'endpointslice.kubernetes.io/managed-by': 'endpointslice-controller.k8s.io' },
          ownerReferences: ownedBy(service),
        },
        endpoints:
          some.length === 0
            ? null
            : some.map((pod) => ({
                addresses: [pod.object.status.podIP ?? ''],
                conditions: {
                  ready: isReady(service, pod),
                  serving: pod.readySinceMs !== Infinity,
                  terminating: pod.object.metadata.deletionTimestamp !== undefined,
                },
                ...aboutPod(pod),
              })),
        ports: ports?.map((port) => ({ ...port, name: port.name ?? '' })) ?? null,
      };
    }),
  );
}
