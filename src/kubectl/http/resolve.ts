/** From a host and port to what stands behind them, as cluster DNS and kube-proxy would have it. */
import type { Entry } from '../../engine/core/entry';
import type { PodEntry } from '../../engine/pods/podEntry';
import type { Service } from '../../kube/types';
import type { Context } from '../command';

export type Destination =
  | { address: string; target: Entry<Service> | PodEntry }
  /** `why` is the playground's explanation, which a real client could not give. */
  | { address: string; failure: 'unresolved' | 'refused' | 'timeout'; why: string };

export function resolve(context: Context, host: string, port: number): Destination {
  const { store } = context.cluster;
  const services = store.table('Service').list();
  const [first = '', ...rest] = host.replace(/\.svc(\.cluster(\.local\.?)?)?$/, '').split('.');
  const named = rest.length < 2 ? store.table('Service').get(rest[0] ?? context.namespace, first) : undefined;
  const service = named ?? services.find(({ object }) => object.spec.clusterIP === host);
  if (service) return atService(service, host, port);

  const pod = store
    .table('Pod')
    .list()
    .find(({ object: { spec, status }, namespace }) => {
      const isNamed =
        spec.hostname === first && spec.subdomain === rest[0] && namespace === (rest[1] ?? context.namespace);
      return status.podIP && (isNamed || status.podIP === host);
    });
  if (pod) return { address: pod.object.status.podIP ?? host, target: pod };

  const node = store
    .table('Node')
    .list()
    .find(({ object }) => object.status.addresses?.some(({ address }) => address === host));
  if (node || /^(localhost|127\.0\.0\.1)$/.test(host)) {
    const target = services.find(({ object }) => object.spec.ports?.some(({ nodePort }) => nodePort === port));
    const address = node?.object.status.addresses?.[0]?.address ?? '127.0.0.1';
    return target
      ? { address, target }
      : { address, failure: 'refused', why: `no Service has the node port ${port}; a Service's name is enough here` };
  }
  if (/^[\d.]+$/.test(host))
    return { address: host, failure: 'timeout', why: `no Service, Pod or node has the address ${host}` };
  const isOutside = rest.length > 0 && !host.includes('.svc') && !store.table('Namespace').get('', rest[0] ?? '');
  const why = isOutside
    ? 'nothing outside the simulated cluster can be reached; paste a file into the editor instead of downloading it'
    : `there is no Service "${first}" in the namespace "${rest[0] ?? context.namespace}"`;
  return { address: host, failure: 'unresolved', why };
}

function atService(target: Entry<Service>, host: string, port: number): Destination {
  const { clusterIP = host, ports = [], externalName } = target.object.spec;
  if (externalName)
    return { address: host, failure: 'unresolved', why: `${externalName} is outside the simulated cluster` };
  // A headless Service's name stands for its Pods' own addresses.
  if (clusterIP === 'None') return { address: host, target };
  if (ports.some((each) => each.port === port)) return { address: clusterIP, target };
  const open = ports.map((each) => each.port).join(', ');
  return {
    address: clusterIP,
    failure: 'timeout',
    why: `the Service "${target.name}" has no port ${port} (it has ${open})`,
  };
}
