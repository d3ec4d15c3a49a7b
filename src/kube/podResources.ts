import { parseQuantity } from './quantity';
import type { PodSpec, ResourceList } from './types';

/** By resource name, in cores, bytes or pieces. */
export type Amounts = Record<string, number>;
type Side = 'requests' | 'limits';

function add(total: Amounts, list: ResourceList = {}): Amounts {
  for (const [name, quantity] of Object.entries(list)) {
    // Rounded so that 100m + 200m is exactly 300m.
    const sum = (total[name] ?? 0) + parseQuantity(quantity);
    total[name] = Number.isInteger(sum) ? sum : Math.round(sum * 1e9) / 1e9;
  }
  return total;
}

/**
 * The most that a Pod needs at any moment. Init containers run one at a time, each beside the sidecars
 * started before it; then all sidecars run beside the ordinary containers.
 */
function podTotal(spec: PodSpec, side: Side): Amounts {
  const total: Amounts = {};
  const initPeaks: Amounts[] = [];
  for (const { resources, restartPolicy } of spec.initContainers ?? []) {
    if (restartPolicy === 'Always') add(total, resources?.[side]);
    else initPeaks.push(add({ ...total }, resources?.[side]));
  }
  for (const { resources } of spec.containers) add(total, resources?.[side]);
  for (const [name, peak] of initPeaks.flatMap((peaks) => Object.entries(peaks))) {
    total[name] = Math.max(total[name] ?? 0, peak);
  }
  return add(Object.assign(total, add({}, spec.resources?.[side])), side === 'requests' ? spec.overhead : undefined);
}

/** Of a Pod. In a template, requests have not yet been defaulted from limits. */
export function podRequests(spec: PodSpec): Amounts {
  return podTotal(spec, 'requests');
}

export function podLimits(spec: PodSpec): Amounts {
  return podTotal(spec, 'limits');
}

export function qosClass(spec: PodSpec): 'Guaranteed' | 'Burstable' | 'BestEffort' {
  const holders = spec.resources ? [spec] : [...spec.containers, ...(spec.initContainers ?? [])];
  const pairs = holders.flatMap(({ resources }) =>
    ['cpu', 'memory'].map((name) => ({
      request: parseQuantity(resources?.requests?.[name] ?? 0),
      limit: parseQuantity(resources?.limits?.[name] ?? 0),
    })),
  );
  if (pairs.every(({ request, limit }) => request === 0 && limit === 0)) return 'BestEffort';
  return pairs.every(({ request, limit }) => limit > 0 && request === limit) ? 'Guaranteed' : 'Burstable';
}
