import { cut, type FlagTable, INT, LIST, STRING } from '../args';
import { KubectlError } from '../failure';
import { type Generator, unlessEmpty } from './generator';
import { numberOrText } from './pairs';

function serviceGenerator(type: string, ownFlags: FlagTable = {}): Generator {
  return {
    name: `service ${type.toLowerCase()}`,
    kind: 'Service',
    failure: `failed to create ${type} service: `,
    flags: { tcp: LIST, ...ownFlags },
    make({ flags }, name) {
      const clusterIP = flags.string('clusterip') || undefined;
      const ports = flags.list('tcp').map((pair) => {
        const [port, target = port] = cut(pair, ':');
        if (!/^\d+$/.test(port)) throw new KubectlError(`strconv.ParseUint: parsing "${port}": invalid syntax`);
        const nodePort = flags.int('node-port') || undefined;
        return {
          name: pair.replace(':', '-'),
          protocol: 'TCP',
          port: Number(port),
          targetPort: numberOrText(target),
          nodePort,
        };
      });
      if (ports.length === 0 && clusterIP !== 'None' && type !== 'ExternalName')
        throw new KubectlError('at least one tcp port specifier must be provided');
      const labels = { app: name };
      const externalName = flags.string('external-name') || undefined;
      return {
        metadata: { labels },
        spec: { ports: unlessEmpty(ports), selector: labels, clusterIP, type, externalName },
        status: { loadBalancer: {} },
      };
    },
  };
}

export const SERVICE_GENERATORS: readonly Generator[] = [
  serviceGenerator('ClusterIP', { clusterip: STRING }),
  serviceGenerator('NodePort', { 'node-port': INT }),
  serviceGenerator('LoadBalancer'),
  serviceGenerator('ExternalName', { 'external-name': { type: 'string', required: true } }),
];
