import type { IIngressBackend, IIngressSpec, INetworkPolicySpec } from 'kubernetes-models/networking.k8s.io/v1';
import type { KubeObject } from '../../../kube/types';
import { ageOf, firstFew, selectorText } from '../cells';
import { events } from '../describe/events';
import { field, indent, section } from '../describe/lines';
import { annotations, labels } from '../describe/metadata';
import type { ClusterView, KindPrinter } from '../kindPrinter';
import { readyEndpoints } from './service';

export const ingressPrinter: KindPrinter<KubeObject & { spec?: IIngressSpec }> = {
  row(ingress, view) {
    const { ingressClassName = '<none>', rules = [], tls } = ingress.spec ?? {};
    return {
      NAME: ingress.metadata.name,
      CLASS: ingressClassName,
      HOSTS:
        firstFew(
          rules.flatMap(({ host }) => host ?? []),
          3,
        ) || '*',
      ADDRESS: '',
      PORTS: tls ? '80, 443' : '80',
      AGE: ageOf(ingress, view),
    };
  },

  describe(ingress, view) {
    const { name, namespace } = ingress.metadata;
    const { ingressClassName = '<none>', defaultBackend, rules = [], tls } = ingress.spec ?? {};
    const fallback = defaultBackend ? backendText(defaultBackend, namespace, view) : '<default>';
    const routes = rules.flatMap(({ host = '*', http }) => [
      ...(http ? [`${host}\t`] : []),
      ...(http?.paths ?? []).map(({ path = '', backend }) => `  \t${path} \t${backendText(backend, namespace, view)}`),
    ]);
    return [
      field('Name', name),
      labels(ingress.metadata.labels),
      field('Namespace', namespace),
      field('Address', ''),
      field('Ingress Class', ingressClassName),
      field('Default backend', fallback),
      section(
        'TLS',
        tls?.map(
          ({ secretName, hosts = [] }) =>
            `${secretName ? `${secretName} terminates` : 'SNI routes'} ${hosts.join(',')}`,
        ),
      ),
      'Rules:',
      indent(['Host\tPath\tBackends', '----\t----\t--------', routes.length > 0 ? routes : `*\t*\t${fallback}`]),
      annotations(ingress.metadata.annotations),
      events(ingress, view),
    ];
  },
};

export const networkPolicyPrinter: KindPrinter<KubeObject & { spec?: INetworkPolicySpec }> = {
  row(policy, view) {
    return {
      NAME: policy.metadata.name,
      'POD-SELECTOR': selectorText(policy.spec?.podSelector),
      AGE: ageOf(policy, view),
    };
  },
};

function backendText(
  { service: target, resource }: IIngressBackend,
  namespace: string | undefined,
  view: ClusterView,
): string {
  if (!target) return `APIGroup: ${resource?.apiGroup ?? '<none>'}, Kind: ${resource?.kind}, Name: ${resource?.name}`;
  const wanted = target.port?.number ?? target.port?.name;
  const service = view.list('Service', namespace).find(({ metadata }) => metadata.name === target.name);
  const port = service?.spec.ports?.find(({ port, name }) => port === wanted || name === wanted);
  const endpoints = service
    ? readyEndpoints(view, service.metadata, port?.name)
    : `<error: services "${target.name}" not found>`;
  return `${target.name}:${wanted} (${endpoints})`;
}
