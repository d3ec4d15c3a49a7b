import { podLimits, podRequests } from '../../kube/podResources';
import { formatQuantity, parseQuantity } from '../../kube/quantity';
import type { Labels, LimitRange, PersistentVolumeClaim, PodSpec, ResourceList } from '../../kube/types';

type Item = LimitRange['spec']['limits'][number];

function itemsOf(ranges: readonly LimitRange[], type: string): Item[] {
  return ranges.flatMap(({ spec }) => spec.limits.filter((item) => item.type === type));
}

/** Fills in the requests and limits that containers leave out, in place. Returns the annotation that tells of it. */
export function applyLimitDefaults(spec: PodSpec, ranges: readonly LimitRange[]): Labels | undefined {
  const filled: string[] = [];
  for (const item of itemsOf(ranges, 'Container')) {
    for (const container of [...spec.containers, ...(spec.initContainers ?? [])]) {
      const resources = (container.resources ??= {});
      const role = spec.containers.includes(container) ? 'container' : 'init container';
      for (const [side, defaults] of [
        ['request', item.defaultRequest],
        ['limit', item.default],
      ] as const) {
        const given = resources[`${side}s`];
        const missing = Object.keys(defaults ?? {}).filter((name) => given?.[name] === undefined);
        if (missing.length === 0) continue;
        resources[`${side}s`] = { ...defaults, ...given };
        filled.push(`${missing.sort().join(', ')} ${side} for ${role} ${container.name}`);
      }
    }
  }
  return filled.length > 0
    ? { 'kubernetes.io/limit-ranger': `LimitRanger plugin set: ${filled.join('; ')}` }
    : undefined;
}

/** A claim has no limit, so its request stands for both. */
export function claimViolations({ spec }: PersistentVolumeClaim, ranges: readonly LimitRange[]): string[] {
  const requests = spec.resources?.requests;
  return itemsOf(ranges, 'PersistentVolumeClaim')
    .flatMap((item) => violations(item, requests, requests))
    .map((text) => text.replace('but limit', 'but request'));
}

export function limitViolations(spec: PodSpec, ranges: readonly LimitRange[]): string[] {
  const containers = [...spec.containers, ...(spec.initContainers ?? [])];
  const asQuantities = (amounts: Record<string, number>): ResourceList =>
    Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, formatQuantity(amount, 'decimal')]));
  return [
    ...itemsOf(ranges, 'Container').flatMap((item) =>
      containers.flatMap(({ resources }) => violations(item, resources?.requests, resources?.limits)),
    ),
    ...itemsOf(ranges, 'Pod').flatMap((item) =>
      violations(item, asQuantities(podRequests(spec)), asQuantities(podLimits(spec))),
    ),
  ];
}

function violations(item: Item, requests: ResourceList = {}, limits: ResourceList = {}): string[] {
  const found: string[] = [];
  const check = (
    bounds: ResourceList | undefined,
    word: 'minimum' | 'maximum',
    required: 'request' | 'limit',
  ): void => {
    for (const [name, bound] of Object.entries(bounds ?? {})) {
      const rule = `${word} ${name} usage per ${item.type} is ${bound}`;
      const given = { request: requests[name], limit: limits[name] };
      const sign = word === 'minimum' ? -1 : 1;
      const broken = ([required, required === 'limit' ? 'request' : 'limit'] as const).find(
        (side) => sign * (parseQuantity(given[side] ?? bound) - parseQuantity(bound)) > 0,
      );
      if (given[required] === undefined) found.push(`${rule}.  No ${required} is specified`);
      else if (broken) found.push(`${rule}, but ${broken} is ${given[broken]}`);
    }
  };
  check(item.min, 'minimum', 'request');
  check(item.max, 'maximum', 'limit');
  for (const [name, most] of Object.entries(item.maxLimitRequestRatio ?? {})) {
    const rule = `${name} max limit to request ratio per ${item.type} is ${most}`;
    const [request, limit] = [parseQuantity(requests[name] ?? 0), parseQuantity(limits[name] ?? 0)];
    if (request === 0) found.push(`${rule}, but no request is specified or request is 0`);
    else if (limit === 0) found.push(`${rule}, but no limit is specified or limit is 0`);
    else if (limit / request > parseQuantity(most))
      found.push(`${rule}, but provided ratio is ${(limit / request).toFixed(6)}`);
  }
  return found;
}
