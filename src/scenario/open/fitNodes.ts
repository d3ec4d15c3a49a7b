/** Grows a node pool until the workloads have room for their rollout, and gives it the labels that they ask for. */
import { applyLimitDefaults } from '../../engine/admission/limitRanges';
import type { NodePool } from '../../engine/world';
import { resolveIntOrPercent } from '../../kube/intOrPercent';
import { valueAt } from '../../kube/json';
import { LIMITS } from '../../kube/limits';
import { podLimits, podRequests } from '../../kube/podResources';
import { podTemplateOf } from '../../kube/podTemplate';
import { formatQuantity, parseQuantity } from '../../kube/quantity';
import { isKind, type KubeObject, type PodSpec } from '../../kube/types';
import type { Supplied } from '../problems';
import { sum } from '../sum';
import { HOSTNAME, type LabelChanges, neededLabels, otherLabels, ZONE } from './neededLabels';
import { namespaceOf } from './neededObjects';

interface Demand {
  spec: PodSpec;
  requests: Record<string, number>;
  /** It runs on every node. */
  everywhere: boolean;
  /** The most Pods that it can have at once. Terminating ones still hold their room, so a rollout can double it. */
  peak: number;
  /** How many nodes it needs if its Pods cannot share one. */
  apart: number;
}

/** Beyond this many nodes the picture gets crowded, so they grow instead. */
const COMFORTABLE_NODES = 8;

function demandOf(object: KubeObject, spec: PodSpec, objects: readonly KubeObject[]): Demand {
  const number = (...path: string[]): number => Number(valueAt(object, ['spec', ...path]) ?? 0);
  const autoscaled = objects
    .filter((other) => isKind(other, 'HorizontalPodAutoscaler'))
    .filter(({ spec }) => spec.scaleTargetRef.name === object.metadata.name);
  const wanted = [number('replicas'), number('parallelism'), number('jobTemplate', 'spec', 'parallelism')];
  const replicas = Math.min(LIMITS.replicas, Math.max(1, ...wanted, ...autoscaled.map(({ spec }) => spec.maxReplicas)));
  const maxSurge = isKind(object, 'Deployment') ? object.spec.strategy.rollingUpdate?.maxSurge : undefined;
  const surge = Math.min(replicas, resolveIntOrPercent(maxSurge ?? 0, replicas, 'up'));
  return {
    spec,
    requests: { ...podLimits(spec), ...podRequests(spec), pods: 1 },
    everywhere: object.kind === 'DaemonSet',
    peak: ['Deployment', 'DaemonSet', 'CronJob'].includes(object.kind) ? 2 * replicas : replicas,
    apart: replicas + surge,
  };
}

function keepsApart({ affinity }: PodSpec, topologyKey: string): boolean {
  const terms = affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
  return terms.some((term) => term.topologyKey === topologyKey);
}

function holdsHostPort({ containers, hostNetwork }: PodSpec): boolean {
  return containers.some(({ ports }) => ports?.some(({ hostPort }) => hostPort || hostNetwork));
}

/** The nodes of one size that a resource calls for. On each, the room that is too small for another Pod may be lost. */
function nodesFor(demands: readonly Demand[], resource: string, size: number): number {
  const amountOf = ({ requests }: Demand): number => requests[resource] ?? 0;
  const spread = demands.filter(({ everywhere }) => !everywhere);
  const room =
    size - sum(demands.filter(({ everywhere }) => everywhere).map((demand) => demand.peak * amountOf(demand)));
  const largest = Math.max(0, ...spread.map(amountOf));
  if (room < largest) return Infinity;
  const total = sum(spread.map((demand) => demand.peak * amountOf(demand)));
  return total === 0 ? 0 : Math.ceil(total / Math.max(room - largest, room / 2));
}

export interface FittedNodes {
  nodes: NodePool;
  /** The pool is shared out equally between nodes that have its own labels and nodes of these other sorts. */
  sorts: LabelChanges[];
  supplied: Supplied[];
}

export function fitNodes(pool: NodePool, objects: readonly KubeObject[]): FittedNodes {
  const ranges = objects.filter((object) => isKind(object, 'LimitRange'));
  const demands = objects.flatMap((object) => {
    const template = podTemplateOf(object);
    if (!template) return [];
    const spec = ranges.length > 0 ? structuredClone(template.spec) : template.spec;
    applyLimitDefaults(
      spec,
      ranges.filter((range) => namespaceOf(range) === namespaceOf(object)),
    );
    return [demandOf(object, spec, objects)];
  });
  const apart = (test: (spec: PodSpec) => boolean): number =>
    sum(demands.filter(({ spec, everywhere }) => !everywhere && test(spec)).map((demand) => demand.apart));
  const zonesApart = apart((spec) => keepsApart(spec, ZONE));
  const nodesApart = apart((spec) => holdsHostPort(spec) || keepsApart(spec, HOSTNAME));
  const specs = demands.map(({ spec }) => spec);
  const { labels, names, needsZones } = neededLabels(specs, pool);
  const sorts = otherLabels(specs, pool, labels);
  const fewest = Math.max(pool.count, names.length, zonesApart, nodesApart, nodesFor(demands, 'pods', pool.pods));
  let count = Math.min(LIMITS.nodes, fewest);
  const most = Math.max(count, COMFORTABLE_NODES);
  const sizeFor = (resource: string, size: number): number => {
    while (size < 2 ** 60 && nodesFor(demands, resource, size) > most) size *= 2;
    count = Math.max(count, Math.min(most, nodesFor(demands, resource, size)));
    return size;
  };
  const grown = (resource: 'cpu' | 'memory'): string => {
    const size = parseQuantity(pool[resource]);
    const enough = sizeFor(resource, size);
    return enough === size ? pool[resource] : formatQuantity(enough, resource === 'cpu' ? 'decimal' : 'binary');
  };
  const [cpu, memory] = [grown('cpu'), grown('memory')];
  const extras = [...new Set(demands.flatMap(({ requests }) => Object.keys(requests)))].filter(
    (name) => (name.includes('/') || name.startsWith('hugepages-')) && !pool.resources?.[name],
  );
  const resources = Object.fromEntries(extras.map((name) => [name, formatQuantity(sizeFor(name, 1), 'binary')]));
  const zones = Math.max(pool.zones ?? 0, zonesApart, needsZones && !pool.zones ? 3 : 0);

  count = Math.min(LIMITS.nodes, count * (1 + sorts.length));
  const nodes = { ...pool, count, cpu, memory };
  const supplied: Supplied[] = [];
  if (count !== pool.count || cpu !== pool.cpu || memory !== pool.memory)
    supplied.push({ code: 'nodes', count, cpu, memory });
  if (names.length > 0) nodes.names = names;
  if (zones !== (pool.zones ?? 0)) supplied.push({ code: 'zones', count: (nodes.zones = zones) });
  if (Object.keys(labels).length > 0) {
    nodes.labels = { ...pool.labels, ...labels };
    supplied.push({ code: 'nodeLabels', labels });
  }
  for (const sort of sorts) {
    const own = Object.entries(sort).flatMap(([key, value]) => (value === undefined ? [] : [[key, value] as const]));
    if (own.length > 0) supplied.push({ code: 'nodeLabels', labels: Object.fromEntries(own) });
  }
  if (extras.length > 0) {
    nodes.resources = { ...pool.resources, ...resources };
    supplied.push({ code: 'nodeResources', resources });
  }
  return { nodes, sorts, supplied };
}
