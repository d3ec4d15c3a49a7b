import { checkDnsLabel } from '../names';
import type { Container, PodSpec } from '../types';
import { validateEnv } from './env';
import { validatePort, validateProtocol } from './formats';
import { PROBES, validateHooksAndProbes } from './probes';
import type { Report } from './report';
import { validateRequirements } from './resources';
import { validateMounts } from './volumes';

export const MAX_INT32 = 2 ** 31 - 1;

function validatePorts(ports: Container['ports'], report: Report): void {
  const names = new Set<string>();
  report.each(ports, ({ name, containerPort, hostPort, protocol }, item) => {
    validatePort(name, item.at('name'));
    if (name) item.at('name').unique(name, names);
    if (containerPort === 0) item.at('containerPort').required();
    else validatePort(containerPort, item.at('containerPort'));
    validatePort(hostPort, item.at('hostPort'));
    validateProtocol(protocol, item.at('protocol'));
  });
}

function validateContainer(container: Container, volumes: Set<string>, report: Report): void {
  report.at('name').requiredFormat(container.name, checkDnsLabel);
  report.at('image').requiredFormat(container.image);
  report.at('terminationMessagePolicy').oneOf(container.terminationMessagePolicy, 'File', 'FallbackToLogsOnError');
  validatePorts(container.ports, report.at('ports'));
  validateEnv(container, report);
  validateMounts(container.volumeMounts, volumes, report.at('volumeMounts'));
  report.at('imagePullPolicy').oneOf(container.imagePullPolicy, 'Always', 'IfNotPresent', 'Never');
  validateRequirements(container.resources, report.at('resources'));
  for (const field of ['runAsUser', 'runAsGroup'] as const) {
    report.at(`securityContext.${field}`).between(container.securityContext?.[field], 0, MAX_INT32);
  }
}

export function validateContainers(spec: PodSpec, volumes: Set<string>, report: Report): void {
  const names = new Set<string>();
  const containers = report.at('containers');
  if (spec.containers.length === 0) containers.required();
  containers.each(spec.containers, (container, item) => {
    validateContainer(container, volumes, item);
    item.at('name').unique(container.name, names);
    validateHooksAndProbes(container, spec.terminationGracePeriodSeconds, item);
  });

  const hostPorts = new Set<string>();
  containers.each(spec.containers, ({ ports }, item) => {
    item.at('ports').each(ports, ({ protocol, hostIP = '', hostPort }, port) => {
      if (hostPort) port.at('hostPort').unique(`${protocol}/${hostIP}/${hostPort}`, hostPorts);
    });
  });

  report.at('initContainers').each(spec.initContainers, (container, item) => {
    validateContainer(container, volumes, item);
    item.at('name').unique(container.name, names);
    if (container.restartPolicy === 'Always') {
      return validateHooksAndProbes(container, spec.terminationGracePeriodSeconds, item);
    }
    for (const field of ['lifecycle', ...PROBES] as const) {
      if (container[field]) item.at(field).forbidden('may not be set for init containers without restartPolicy=Always');
    }
  });

  if (!spec.hostNetwork) return;
  containers.each(spec.containers, ({ ports }, item) => {
    item.at('ports').each(ports, ({ containerPort, hostPort = containerPort }, port) => {
      if (hostPort !== containerPort)
        port.at('hostPort').invalid(hostPort, 'must match `containerPort` when `hostNetwork` is true');
    });
  });
}
