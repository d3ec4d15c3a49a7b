import { canonicalJson } from '../../kube/canonicalJson';
import { matchesSelector } from '../../kube/selector';
import type { LabelSelector, Pod, PodAffinityTerm } from '../../kube/types';
import { getOrAdd, memo } from '../core/memo';
import type { NodeState } from '../nodes/nodeState';

/** Which Pods an affinity term or a spread constraint is about. */
export interface PodQuery {
  /** Undefined for all of them. */
  namespaces: string[] | undefined;
  selector: LabelSelector | undefined;
  /** Spreading overlooks Terminating Pods; affinity does not. */
  withTerminating: boolean;
}

export function isAbout({ namespaces, selector, withTerminating }: PodQuery, { metadata }: Pod): boolean {
  if (!selector || (metadata.deletionTimestamp && !withTerminating)) return false;
  return (!namespaces || namespaces.includes(metadata.namespace ?? '')) && matchesSelector(selector, metadata.labels);
}

export function selectorOf(
  rule: Pick<PodAffinityTerm, 'labelSelector' | 'matchLabelKeys'>,
  { metadata }: Pod,
): LabelSelector | undefined {
  const { labelSelector, matchLabelKeys } = rule;
  if (!labelSelector || !matchLabelKeys) return labelSelector;
  const own = Object.entries(metadata.labels ?? {}).filter(([key]) => matchLabelKeys.includes(key));
  return { ...labelSelector, matchLabels: { ...labelSelector.matchLabels, ...Object.fromEntries(own) } };
}

export function queryOf(term: PodAffinityTerm, pod: Pod): PodQuery {
  const namespaces = term.namespaceSelector ? undefined : (term.namespaces ?? [pod.metadata.namespace ?? '']);
  return { namespaces, selector: selectorOf(term, pod), withTerminating: true };
}

/** A count of Pods on each node. */
class Tally {
  private readonly byNode = new Map<NodeState, number>();

  on(node: NodeState): number {
    return this.byNode.get(node) ?? 0;
  }

  change(node: NodeState, by: number): void {
    const count = this.on(node) + by;
    if (count === 0) this.byNode.delete(node);
    else this.byNode.set(node, count);
  }

  /** The counts by the value of a node label, such as the zone. Domains with none are left out. */
  byDomain(topologyKey: string): Map<string, number> {
    const counts = new Map<string, number>();
    for (const [node, count] of this.byNode) {
      const domain = node.labels[topologyKey];
      if (domain !== undefined) counts.set(domain, (counts.get(domain) ?? 0) + count);
    }
    return counts;
  }
}

interface Aversion {
  query: PodQuery;
  topologyKey: string;
  holders: Tally;
}

/** Where the Pods that rules ask about are, counted as they come and go so that placing one never scans the rest. */
export class Topology {
  private readonly tallies = new Map<string, { query: PodQuery; tally: Tally }>();
  private readonly aversionsByText = new Map<string, Aversion>();
  private readonly textOf = memo(canonicalJson as (selector: LabelSelector) => string);

  constructor(private readonly nodes: { list: readonly NodeState[] }) {}

  /** The required anti-affinity of Pods that are already placed, which binds newcomers too. */
  get aversions(): Iterable<Aversion> {
    return this.aversionsByText.values();
  }

  tally(query: PodQuery): Tally {
    return getOrAdd(this.tallies, this.describe(query), () => {
      const tally = new Tally();
      for (const node of this.nodes.list)
        for (const pod of node.pods) if (isAbout(query, pod.object)) tally.change(node, 1);
      return { query, tally };
    }).tally;
  }

  account(pod: Pod, node: NodeState, change: 1 | -1): void {
    if (this.tallies.size > 0) {
      for (const { query, tally } of this.tallies.values()) if (isAbout(query, pod)) tally.change(node, change);
    }
    for (const term of pod.spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []) {
      const { topologyKey } = term;
      const query = queryOf(term, pod);
      const make = (): Aversion => ({ query, topologyKey, holders: new Tally() });
      getOrAdd(this.aversionsByText, topologyKey + this.describe(query), make).holders.change(node, change);
    }
  }

  private describe({ namespaces, selector, withTerminating }: PodQuery): string {
    return `${namespaces?.join()} ${withTerminating} ${selector && this.textOf(selector)}`;
  }
}
