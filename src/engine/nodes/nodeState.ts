import { parseQuantity } from '../../kube/quantity';
import type { Labels, Node } from '../../kube/types';
import type { Entry } from '../core/entry';
import type { PodWorker } from '../kubelet/podWorker';
import type { PodEntry } from '../pods/podEntry';

/** What a Pod takes from its node: CPU in thousandths of a core, memory in bytes, and anything else by name. */
export interface Demand {
  cpu: number;
  memory: number;
  others: [resource: string, amount: number][];
  hostPorts: string[];
}

/** The machine behind a Node object, and what has been placed on it. */
export class NodeState {
  /** Whether it has power. The control plane notices a loss only later. */
  up = true;
  readonly ip: string;
  readonly ips: { ip: string }[];
  readonly images = new Set<string>();
  readonly workers = new Set<PodWorker>();
  /** Every Pod placed here that has not finished. Terminating ones still hold their requests. */
  readonly pods = new Set<PodEntry>();
  readonly allocatable: ReadonlyMap<string, number>;
  readonly totalCpu: number;
  readonly totalMemory: number;
  readonly maxPods: number;
  usedCpu = 0;
  usedMemory = 0;
  /** Other resources and host ports, by name. */
  readonly usedOthers = new Map<string, number>();
  private addressesGiven = 0;

  constructor(
    readonly entry: Entry<Node>,
    /** From 0, in order of joining. */
    readonly index: number,
  ) {
    const quantities = Object.entries(entry.object.status.allocatable ?? {});
    this.allocatable = new Map(quantities.map(([resource, quantity]) => [resource, parseQuantity(quantity)]));
    this.totalCpu = Math.round((this.allocatable.get('cpu') ?? 0) * 1000);
    this.totalMemory = this.allocatable.get('memory') ?? 0;
    this.maxPods = this.allocatable.get('pods') ?? 0;
    this.ip = nodeIp(index);
    this.ips = [{ ip: this.ip }];
  }

  get name(): string {
    return this.entry.name;
  }

  get labels(): Labels {
    return this.entry.object.metadata.labels ?? {};
  }

  /** Each node hands out the addresses of its own /24 in turn. */
  nextPodIp(): string {
    const subnet = this.index + 1;
    return `10.${244 + (subnet >> 8)}.${subnet & 255}.${2 + (this.addressesGiven++ % 253)}`;
  }

  account(pod: PodEntry, demand: Demand, change: 1 | -1): void {
    if (change > 0) this.pods.add(pod);
    else this.pods.delete(pod);
    this.usedCpu += demand.cpu * change;
    this.usedMemory += demand.memory * change;
    for (const [name, amount] of demand.others) this.usedOthers.set(name, this.usedOf(name) + amount * change);
    for (const port of demand.hostPorts) this.usedOthers.set(port, this.usedOf(port) + change);
  }

  usedOf(name: string): number {
    return this.usedOthers.get(name) ?? 0;
  }
}

export function nodeIp(index: number): string {
  return `10.0.${Math.trunc(index / 240)}.${11 + (index % 240)}`;
}
