import { KINDS } from '../../kube/kinds';
import { parseQuantity } from '../../kube/quantity';
import { isKind, type KubeObject, type PodSpec, type ResourceQuota } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { WorkQueue } from '../core/workQueue';
import { covers, formatAmount, type Usage, usageOf } from './quotaUsage';

type QuotaEntry = Entry<ResourceQuota>;

/** A quota on one of these obliges every container to state it. */
const MUST_BE_STATED = /^(?:(requests|limits)\.)?(cpu|memory)$/;

/** Sums of thousandths of a core must not drift. */
function round(amount: number): number {
  return Math.round(amount * 1000) / 1000;
}

/** Keeps count of what each ResourceQuota has used, and refuses what would exceed it. */
export class Quotas {
  private readonly usedBy = new Map<QuotaEntry, Map<string, number>>();
  private readonly queue: WorkQueue<QuotaEntry>;
  private watching = false;

  constructor(private readonly cluster: Cluster) {
    this.queue = new WorkQueue(cluster, (quota) => this.report(quota));
    cluster.store.table('ResourceQuota').watch((quota, before) => {
      if (quota.removed) this.usedBy.delete(quota);
      else if (before?.spec !== quota.object.spec) this.recount(quota);
    });
  }

  /** Why a new object does not fit, if it does not. */
  refusal(namespace: string, usage: () => Usage, pod?: PodSpec): string | undefined {
    // What was there before 0 s is there whatever the quota says, as if the quota had come later.
    if (this.cluster.warmingUp) return undefined;
    for (const [quota, used] of this.usedBy) {
      if (quota.namespace !== namespace || !covers(quota.object, pod)) continue;
      const hard = Object.entries(quota.object.spec.hard ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
      const unstated = pod ? hard.flatMap(([name]) => unstatedIn(pod, name)) : [];
      if (unstated.length > 0) return `failed quota: ${quota.name}: must specify ${unstated.join('; ')}`;

      const wanted = (name: string): number => usage().get(name) ?? 0;
      const over = hard.filter(
        ([name, limit]) => wanted(name) > 0 && round((used.get(name) ?? 0) + wanted(name)) > parseQuantity(limit),
      );
      if (over.length === 0) continue;
      const list = (amountOf: (name: string) => number): string =>
        over.map(([name]) => `${name}=${formatAmount(name, amountOf(name))}`).join(',');
      const limited = over.map(([name, limit]) => `${name}=${limit}`).join(',');
      return `exceeded quota: ${quota.name}, requested: ${list(wanted)}, used: ${list((name) => used.get(name) ?? 0)}, limited: ${limited}`;
    }
    return undefined;
  }

  private recount(quota: QuotaEntry): void {
    const { store } = this.cluster;
    this.usedBy.set(quota, new Map());
    for (const table of store.tables.values())
      for (const { object } of table.list(quota.namespace)) this.count(quota, object, 1);
    if (this.watching) return;
    // Most runs have no quota, and pay nothing for them.
    this.watching = true;
    for (const { kind } of KINDS)
      if (kind !== 'ResourceQuota') store.table(kind).watch((entry, before) => this.follow(entry, before));
  }

  private follow({ object, removed, namespace }: Entry, before: KubeObject | undefined): void {
    if (
      before &&
      !removed &&
      (isKind(object, 'Pod') ? usageOf(object) === usageOf(before) : object.spec === before.spec)
    )
      return;
    for (const quota of this.usedBy.keys()) {
      if (quota.namespace !== namespace) continue;
      if (before) this.count(quota, before, -1);
      if (!removed) this.count(quota, object, 1);
    }
  }

  private count(quota: QuotaEntry, object: KubeObject, change: 1 | -1): void {
    const used = this.usedBy.get(quota);
    this.queue.add(quota);
    if (!used || !covers(quota.object, isKind(object, 'Pod') ? object.spec : undefined)) return;
    for (const [name, amount] of usageOf(object)) used.set(name, round((used.get(name) ?? 0) + amount * change));
  }

  private report(quota: QuotaEntry): void {
    const { spec, status } = quota.object;
    const used = Object.keys(spec.hard ?? {}).map(
      (name) => [name, formatAmount(name, this.usedBy.get(quota)?.get(name) ?? 0)] as const,
    );
    if (status.hard === spec.hard && used.every(([name, amount]) => status.used?.[name] === amount)) return;
    this.cluster.store.updateStatus(quota, { hard: spec.hard, used: Object.fromEntries(used) });
  }
}

function unstatedIn(pod: PodSpec, name: string): string[] {
  const [, side = 'requests', resource] = MUST_BE_STATED.exec(name) ?? [];
  if (!resource) return [];
  const containers = [...pod.containers, ...(pod.initContainers ?? [])];
  const lacking = containers.filter(
    ({ resources }) => resources?.[side as 'requests' | 'limits']?.[resource] === undefined,
  );
  return lacking.length > 0
    ? [
        `${name} for: ${lacking
          .map((container) => container.name)
          .sort()
          .join(',')}`,
      ]
    : [];
}
