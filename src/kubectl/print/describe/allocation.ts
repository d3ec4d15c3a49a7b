import { type Amounts, podLimits, podRequests } from '../../../kube/podResources';
import { formatQuantity, parseQuantity } from '../../../kube/quantity';
import type { Node } from '../../../kube/types';
import { ageOf } from '../cells';
import type { ClusterView } from '../kindPrinter';
import { field, grid, indent, type Lines, section } from './lines';

const ALWAYS_LISTED = ['cpu', 'memory', 'ephemeral-storage'];
const MEASURED_IN_BYTES = /^(memory|ephemeral-storage|hugepages-.*)$/;
const POD_HEADINGS = [
  'Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge',
  '---------\t----\t\t------------\t----------\t---------------\t-------------\t---',
];

/** The Pods on a node, and how much of it they have asked for. */
export function allocation(node: Node, view: ClusterView): Lines {
  const { allocatable = {} } = node.status;
  const pods = view
    .list('Pod')
    .filter(
      ({ spec, status }) =>
        spec.nodeName === node.metadata.name && !['Succeeded', 'Failed'].includes(status.phase ?? ''),
    )
    .map((pod) => ({ pod, requests: podRequests(pod.spec), limits: podLimits(pod.spec) }));

  const share = (resource: string, parts: readonly Amounts[]): string => {
    const amount = parts.reduce((sum, part) => sum + (part[resource] ?? 0), 0);
    const inBytes = MEASURED_IN_BYTES.test(resource);
    // 100M stays 100M and 100Mi stays 100Mi.
    const binary = inBytes && (amount % 2 ** 20 === 0 || amount % 1000 !== 0);
    const text = formatQuantity(amount, binary ? 'binary' : 'decimal');
    if (resource !== 'cpu' && !inBytes) return text;
    const whole = parseQuantity(allocatable[resource] ?? 0);
    return `${text} (${whole > 0 ? Math.floor(Number(((100 * amount) / whole).toFixed(6))) : 0}%)`;
  };

  const podRows = pods.map(({ pod, requests, limits }) => {
    const amounts = ['cpu', 'memory'].flatMap((resource) => [share(resource, [requests]), share(resource, [limits])]);
    return [pod.metadata.namespace, pod.metadata.name, '', ...amounts, ageOf(pod, view)].join('\t');
  });
  const others = Object.keys(allocatable).filter((name) => name !== 'pods' && !ALWAYS_LISTED.includes(name));
  const totals = [...ALWAYS_LISTED, ...others.sort()].map((resource) => [
    resource,
    share(
      resource,
      pods.map(({ requests }) => requests),
    ),
    share(
      resource,
      pods.map(({ limits }) => limits),
    ),
  ]);
  return [
    field('Non-terminated Pods', `(${pods.length} in total)`),
    indent([POD_HEADINGS, podRows]),
    section('Allocated resources', [
      '(Total limits may be over 100 percent, i.e., overcommitted.)',
      grid(['Resource', 'Requests', 'Limits'], totals),
    ]),
  ];
}
