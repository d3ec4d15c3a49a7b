import { isExposedOnNodes } from '../defaults/service';
import { checkDnsLabel, checkSubdomain } from '../names';
import type { Service } from '../types';
import { validatePort, validateProtocol } from './formats';
import { goValue } from './goValue';
import { validateLabels } from './metadata';
import type { Report } from './report';

const ADDRESS = /^(None|\d{1,3}(\.\d{1,3}){3}|[\da-fA-F]*:[\da-fA-F:]+)$/;

function validatePorts({ ports = [] }: Service['spec'], report: Report): void {
  const names = new Set<string>();
  report.each(ports, ({ name, port, protocol, targetPort }, item) => {
    if (name || ports.length > 1) item.at('name').requiredFormat(name, checkDnsLabel);
    if (name) item.at('name').unique(name, names);
    validatePort(port, item.at('port'));
    validateProtocol(protocol, item.at('protocol'));
    validatePort(targetPort, item.at('targetPort'));
  });
}

function validatePortUse({ ports, type }: Service['spec'], report: Report): void {
  const nodePorts = new Set<string>();
  report.each(ports, ({ nodePort, protocol }, item) => {
    if (!nodePort) return;
    if (type === 'ClusterIP') item.at('nodePort').forbidden("may not be used when `type` is 'ClusterIP'");
    if (nodePorts.has(`${nodePort}/${protocol}`))
      item.at('nodePort').invalid(nodePort, 'provided port is already allocated');
    nodePorts.add(`${nodePort}/${protocol}`);
  });
  const used = new Set<string>();
  report.each(ports, ({ port, protocol }, item) => {
    if (used.has(`${port}/${protocol}`)) item.duplicate(goValue({ port, protocol, targetPort: 0 }, 'ServicePort'));
    used.add(`${port}/${protocol}`);
  });
}

export function validateService({ spec }: Service, root: Report, previous?: Service): void {
  const report = root.at('spec');
  const address = report.at('clusterIPs[0]');
  const { type, clusterIP, externalName, externalTrafficPolicy } = spec;
  const oldAddress = previous?.spec.clusterIP;
  if (oldAddress && clusterIP && clusterIP !== oldAddress) address.invalid([clusterIP], 'may not change once set');

  if (!spec.ports && clusterIP !== 'None' && type !== 'ExternalName') report.at('ports').required();
  if (clusterIP === 'None' && isExposedOnNodes(spec))
    address.invalid(clusterIP, `may not be set to 'None' for ${type} services`);
  if (type === 'ExternalName')
    report.at('externalName').requiredFormat(externalName?.replace(/\.$/, ''), checkSubdomain);
  validatePorts(spec, report.at('ports'));
  validateLabels(spec.selector, report.at('selector'));
  report.at('sessionAffinity').oneOf(spec.sessionAffinity, 'ClientIP', 'None');
  if (clusterIP && !ADDRESS.test(clusterIP)) {
    address.invalid(clusterIP, 'must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)');
  }
  report.at('type').oneOf(type, 'ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort');
  validatePortUse(spec, report.at('ports'));

  const policy = report.at('externalTrafficPolicy');
  if (isExposedOnNodes(spec) || spec.externalIPs) policy.oneOf(externalTrafficPolicy, 'Cluster', 'Local');
  else if (externalTrafficPolicy)
    policy.invalid(externalTrafficPolicy, 'may only be set for externally-accessible services');
  report.at('internalTrafficPolicy').oneOf(spec.internalTrafficPolicy, 'Cluster', 'Local');
}
