import type { Pod, PodAffinityTerm, TopologySpreadConstraint } from '../../kube/types';
import type { Demand, NodeState } from '../nodes/nodeState';
import { barringTaint, CORDONED, isTolerated } from '../nodes/taints';
import { wantsNode } from './nodeAffinity';
import { isAbout, type PodQuery, queryOf, selectorOf, type Topology } from './topology';

/** Why a node will not do, in the scheduler's words, and whether removing Pods from it could help. */
export interface Rejection {
  reasons: string[];
  curable: boolean;
}

export type Filter = (node: NodeState) => Rejection | undefined;

function rejection(reason: string, curable: boolean): Rejection {
  return { reasons: [reason], curable };
}

const UNSCHEDULABLE = rejection('node(s) were unschedulable', false);
const TAINTED = rejection('node(s) had untolerated taint(s)', false);
const UNWANTED = rejection("node(s) didn't match Pod's node affinity/selector", false);
const PORT_TAKEN = rejection("node(s) didn't have free ports for the requested pod ports", true);
const NO_DOMAIN = rejection("node(s) didn't match pod topology spread constraints (missing required label)", false);
const SKEWED = rejection("node(s) didn't match pod topology spread constraints", true);
const NO_COMPANION = rejection("node(s) didn't match pod affinity rules", false);
const SHUNS = rejection("node(s) didn't match pod anti-affinity rules", true);
const SHUNNED = rejection("node(s) didn't satisfy existing pods anti-affinity rules", true);

/** The tests that a node must pass to get a Pod, in the order in which the scheduler makes them. */
export function filtersFor(pod: Pod, demand: Demand, nodes: readonly NodeState[], topology: Topology): Filter[] {
  const { spec } = pod;
  const filters: Filter[] = [
    (node) => {
      const { unschedulable, taints } = node.entry.object.spec;
      if (unschedulable && !isTolerated(CORDONED, spec.tolerations)) return UNSCHEDULABLE;
      if (taints && barringTaint(taints, spec.tolerations)) return TAINTED;
      if (!wantsNode(spec, node)) return UNWANTED;
      for (const port of demand.hostPorts) if (node.usedOf(port) > 0) return PORT_TAKEN;
      return lackOfRoom(demand, node);
    },
  ];
  for (const constraint of spec.topologySpreadConstraints ?? []) {
    if (constraint.whenUnsatisfiable === 'DoNotSchedule') filters.push(spreadFilter(constraint, pod, nodes, topology));
  }
  for (const term of spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []) {
    filters.push(affinityFilter(term, pod, topology));
  }
  for (const term of spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []) {
    const taken = topology.tally(queryOf(term, pod)).byDomain(term.topologyKey);
    filters.push((node) => (taken.has(node.labels[term.topologyKey] ?? '') ? SHUNS : undefined));
  }
  for (const { query, topologyKey, holders } of topology.aversions) {
    if (!isAbout(query, pod)) continue;
    const taken = holders.byDomain(topologyKey);
    filters.push((node) => (taken.has(node.labels[topologyKey] ?? '') ? SHUNNED : undefined));
  }
  return filters;
}

/** Requests are held against what the node offers; what Pods really use plays no part. */
function lackOfRoom({ cpu, memory, others }: Demand, node: NodeState): Rejection | undefined {
  const full = node.pods.size >= node.maxPods;
  const shortOfCpu = cpu > 0 && node.usedCpu + cpu > node.totalCpu;
  const shortOfMemory = memory > 0 && node.usedMemory + memory > node.totalMemory;
  if (!full && !shortOfCpu && !shortOfMemory && others.length === 0) return undefined;

  const offered = (name: string): number => node.allocatable.get(name) ?? 0;
  const reasons = others
    .filter(([name, amount]) => node.usedOf(name) + amount > offered(name))
    .map(([name]) => `Insufficient ${name}`);
  if (full) reasons.push('Too many pods');
  if (shortOfCpu) reasons.push('Insufficient cpu');
  if (shortOfMemory) reasons.push('Insufficient memory');
  const curable =
    cpu <= node.totalCpu && memory <= node.totalMemory && others.every(([name, amount]) => amount <= offered(name));
  return reasons.length > 0 ? { reasons, curable } : undefined;
}

export function spreadQuery(constraint: TopologySpreadConstraint, pod: Pod): PodQuery {
  return { namespaces: [pod.metadata.namespace ?? ''], selector: selectorOf(constraint, pod), withTerminating: false };
}

/** A domain may get the Pod if it would then be at most `maxSkew` ahead of the emptiest domain. */
function spreadFilter(
  constraint: TopologySpreadConstraint,
  pod: Pod,
  nodes: readonly NodeState[],
  topology: Topology,
): Filter {
  const { topologyKey, maxSkew, minDomains = 1, nodeAffinityPolicy, nodeTaintsPolicy } = constraint;
  const counted = (node: NodeState): boolean =>
    (nodeAffinityPolicy === 'Ignore' || wantsNode(pod.spec, node)) &&
    (nodeTaintsPolicy !== 'Honor' || !barringTaint(node.entry.object.spec.taints, pod.spec.tolerations));
  const query = spreadQuery(constraint, pod);
  const tally = topology.tally(query);
  const counts = new Map<string, number>();
  for (const node of nodes) {
    const domain = node.labels[topologyKey];
    if (domain !== undefined && counted(node)) counts.set(domain, (counts.get(domain) ?? 0) + tally.on(node));
  }
  const fewest = counts.size < minDomains ? 0 : Math.min(...counts.values());
  const itself = isAbout(query, pod) ? 1 : 0;
  return (node) => {
    const domain = node.labels[topologyKey];
    if (domain === undefined) return NO_DOMAIN;
    return (counts.get(domain) ?? 0) + itself - fewest > maxSkew ? SKEWED : undefined;
  };
}

function affinityFilter(term: PodAffinityTerm, pod: Pod, topology: Topology): Filter {
  const query = queryOf(term, pod);
  const companions = topology.tally(query).byDomain(term.topologyKey);
  // The first of a group that wants to stay together may go anywhere, or none of them could ever start.
  const isFirst = companions.size === 0 && isAbout(query, pod);
  return (node) => {
    const domain = node.labels[term.topologyKey];
    return domain !== undefined && (isFirst || companions.has(domain)) ? undefined : NO_COMPANION;
  };
}

function histogram(reasons: string[]): string {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return Array.from(counts, ([reason, count]) => `${count} ${reason}`)
    .sort()
    .join(', ');
}

export function failedSchedulingMessage(rejections: Rejection[], { spec }: Pod): string {
  if (rejections.length === 0) return 'no nodes available to schedule pods';
  const none = `0/${rejections.length} nodes are available`;
  const preemption = rejections.map(({ curable }) =>
    curable ? 'No preemption victims found for incoming pod' : 'Preemption is not helpful for scheduling',
  );
  const reasons = histogram(rejections.flatMap((rejected) => rejected.reasons));
  const outlook =
    spec.preemptionPolicy === 'Never'
      ? 'not eligible due to preemptionPolicy=Never'
      : `${none}: ${histogram(preemption)}`;
  return `${none}: ${reasons}. no new claims to deallocate, preemption: ${outlook}.`;
}
