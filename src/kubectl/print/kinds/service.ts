import type { Service } from '../../../kube/types';
import { ageOf, firstFew, labelsText } from '../cells';
import { events } from '../describe/events';
import { field } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import type { ClusterView, KindPrinter } from '../kindPrinter';

export const servicePrinter: KindPrinter<Service> = {
  row(service, view) {
    const { type, clusterIP = '<none>', ports = [], selector } = service.spec;
    const portTexts = ports.map(
      ({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`,
    );
    return {
      NAME: service.metadata.name,
      TYPE: type,
      'CLUSTER-IP': clusterIP,
      'EXTERNAL-IP': externalAddress(service),
      'PORT(S)': portTexts.join(',') || '<none>',
      AGE: ageOf(service, view),
      ...(view.wide && { SELECTOR: labelsText(selector) }),
    };
  },

  describe(service, view) {
    const { spec, metadata } = service;
    return [
      identity(service),
      labelsAndAnnotations(service),
      field('Selector', labelsText(spec.selector)),
      field('Type', spec.type),
      field('IP Family Policy', spec.ipFamilyPolicy),
      field('IP Families', spec.ipFamilies?.join(',') ?? '<none>'),
      field('IP', spec.clusterIP ?? ''),
      field('IPs', spec.clusterIPs?.join(',') ?? '<none>'),
      field('External IPs', spec.externalIPs?.join(',')),
      field('Desired LoadBalancer IP', spec.loadBalancerIP),
      field('External Name', spec.externalName),
      field('LoadBalancer Ingress', balancerAddresses(service).join(', ') || undefined),
      spec.ports?.map(({ name, port, targetPort, nodePort, protocol }) => [
        field('Port', `${name ?? '<unset>'}\t${port}/${protocol}`),
        field('TargetPort', `${targetPort}/${protocol}`),
        nodePort !== undefined && field('NodePort', `${name ?? '<unset>'}\t${nodePort}/${protocol}`),
        field('Endpoints', readyEndpoints(view, metadata, name)),
      ]),
      field('Session Affinity', spec.sessionAffinity),
      field('External Traffic Policy', spec.externalTrafficPolicy),
      field('Internal Traffic Policy', spec.internalTrafficPolicy),
      field('HealthCheck NodePort', spec.healthCheckNodePort),
      field('LoadBalancer Source Ranges', spec.loadBalancerSourceRanges?.join(',')),
      field('Traffic Distribution', spec.trafficDistribution),
      events(service, view),
    ];
  },
};

function balancerAddresses({ status }: Service): string[] {
  return status.loadBalancer?.ingress?.flatMap(({ ip, hostname }) => ip ?? hostname ?? []) ?? [];
}

function externalAddress(service: Service): string {
  const { type, externalName, externalIPs = [] } = service.spec;
  if (type === 'ExternalName') return externalName ?? '';
  return (
    [...balancerAddresses(service), ...externalIPs].join(',') || (type === 'LoadBalancer' ? '<pending>' : '<none>')
  );
}

/** Blank when a Service's slices list nothing that is ready, and `<none>` when it has no slices at all. */
export function readyEndpoints(
  view: ClusterView,
  service: { name: string; namespace?: string },
  portName = '',
): string {
  const slices = view
    .list('EndpointSlice', service.namespace)
    .filter(({ metadata }) => metadata.labels?.['kubernetes.io/service-name'] === service.name);
  const addresses = slices.flatMap(({ ports, endpoints }) => {
    const port = ports?.find(({ name = '' }) => name === portName);
    const ready = (endpoints ?? []).filter(({ conditions }) => conditions?.ready !== false);
    return port ? ready.map(({ addresses }) => `${addresses[0]}:${port.port}`) : [];
  });
  return slices.length > 0 ? firstFew(addresses, 3) : '<none>';
}
