import type { EndpointSlice, Endpoints } from '../../../kube/types';
import { ageOf, firstFew } from '../cells';
import { events } from '../describe/events';
import { field, grid, indent, type Lines, section } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const endpointsPrinter: KindPrinter<Endpoints> = {
  row(endpoints, view) {
    const { metadata, subsets = [] } = endpoints;
    const targets = subsets.flatMap(({ addresses = [], ports }) =>
      ports ? ports.flatMap(({ port }) => addresses.map(({ ip }) => `${ip}:${port}`)) : addresses.map(({ ip }) => ip),
    );
    return {
      NAME: metadata.name,
      ENDPOINTS: subsets.length > 0 ? firstFew(targets, 3) : '<none>',
      AGE: ageOf(endpoints, view),
    };
  },

  describe(endpoints, view) {
    const ips = (addresses: { ip: string }[] = []): string => addresses.map(({ ip }) => ip).join(',') || '<none>';
    return [
      identity(endpoints),
      labelsAndAnnotations(endpoints),
      'Subsets:',
      endpoints.subsets?.map(({ addresses, notReadyAddresses, ports }) => [
        indent([
          field('Addresses', ips(addresses)),
          field('NotReadyAddresses', ips(notReadyAddresses)),
          portTable(ports),
        ]),
        '',
      ]),
      events(endpoints, view),
    ];
  },
};

export const endpointSlicePrinter: KindPrinter<EndpointSlice> = {
  row(slice, view) {
    return {
      NAME: slice.metadata.name,
      ADDRESSTYPE: slice.addressType,
      PORTS: firstFew(slice.ports?.map(({ port }) => String(port ?? '*')) ?? [], 3) || '<unset>',
      ENDPOINTS: firstFew(slice.endpoints?.flatMap(({ addresses }) => addresses) ?? [], 3) || '<unset>',
      AGE: ageOf(slice, view),
    };
  },

  describe(slice, view) {
    const endpoints = slice.endpoints?.map(({ addresses, conditions, hostname, targetRef, nodeName, zone }) => [
      field('- Addresses', addresses.join(', ')),
      indent([
        section('Conditions', field('Ready', conditions?.ready ?? '<unset>')),
        field('Hostname', hostname ?? '<unset>'),
        field('TargetRef', targetRef && `${targetRef.kind}/${targetRef.name}`),
        field('NodeName', nodeName ?? '<unset>'),
        field('Zone', zone ?? '<unset>'),
      ]),
    ]);
    return [
      identity(slice),
      labelsAndAnnotations(slice),
      field('AddressType', slice.addressType),
      portTable(slice.ports) || 'Ports: <unset>',
      section('Endpoints', endpoints) || 'Endpoints: <none>',
      events(slice, view),
    ];
  },
};

function portTable(ports: readonly { name?: string; port?: number; protocol?: string }[] | null | undefined): Lines {
  const rows = ports?.map(({ name, port = '<unset>', protocol = '' }) => [name || '<unset>', port, protocol]);
  return section('Ports', grid(['Name', 'Port', 'Protocol'], rows));
}
