import { podRequests } from '../../kube/podResources';
import type { Container, PodSpec } from '../../kube/types';
import type { Demand } from '../nodes/nodeState';

/** Keyed by the list of containers, which Pods of one template share. */
const demands = new WeakMap<Container[], Demand>();

export function demandOf(spec: PodSpec): Demand {
  let demand = demands.get(spec.containers);
  if (!demand) {
    const { cpu = 0, memory = 0, 'ephemeral-storage': _plentiful, ...others } = podRequests(spec);
    const ports = spec.containers.flatMap((container) => container.ports ?? []);
    demand = {
      cpu: Math.round(cpu * 1000),
      memory,
      others: Object.entries(others).filter(([, amount]) => amount > 0),
      hostPorts: ports.filter(({ hostPort }) => hostPort).map(({ hostPort, protocol }) => `${hostPort}/${protocol}`),
    };
    demands.set(spec.containers, demand);
  }
  return demand;
}
