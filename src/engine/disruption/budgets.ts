import { resolveIntOrPercent } from '../../kube/intOrPercent';
import { kindInfo, qualifiedResource } from '../../kube/kinds';
import { matchesSelector } from '../../kube/selector';
import type { Pod, PodDisruptionBudget } from '../../kube/types';
import type { Cluster } from '../cluster';
import { withCondition } from '../conditions';
import { timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { WorkQueue } from '../core/workQueue';
import type { PodEntry } from '../pods/podEntry';
import { writeStatus } from '../status';

export type BudgetEntry = Entry<PodDisruptionBudget>;

function guards({ object, namespace }: BudgetEntry, { metadata }: Pod): boolean {
  const { selector } = object.spec;
  return selector !== undefined && metadata.namespace === namespace && matchesSelector(selector, metadata.labels);
}

/** The Pods that a budget selects, counted as they change. */
class Guarded {
  readonly workloadOf = new Map<PodEntry, Entry | undefined>();
  readonly healthy = new Set<PodEntry>();
  readonly workloads = new Map<Entry, number>();

  set(pod: PodEntry, selected: boolean): void {
    this.count(this.workloadOf.get(pod), -1);
    if (selected) this.workloadOf.set(pod, pod.standing.latest?.workload);
    else this.workloadOf.delete(pod);
    this.count(this.workloadOf.get(pod), 1);
    if (selected && pod.readySinceMs !== Infinity && !pod.object.metadata.deletionTimestamp) this.healthy.add(pod);
    else this.healthy.delete(pod);
  }

  private count(workload: Entry | undefined, change: number): void {
    if (!workload) return;
    const count = (this.workloads.get(workload) ?? 0) + change;
    if (count > 0) this.workloads.set(workload, count);
    else this.workloads.delete(workload);
  }
}

/** Keeps each PodDisruptionBudget's count of the evictions that it allows. Only the Eviction API looks at it. */
export class Budgets {
  private readonly guarded = new Map<BudgetEntry, Guarded>();
  private readonly queue: WorkQueue<BudgetEntry>;

  constructor(private readonly cluster: Cluster) {
    const { store } = cluster;
    this.queue = new WorkQueue(cluster, (budget) => this.sync(budget));
    store.table('PodDisruptionBudget').watch((budget, before) => {
      if (budget.removed) return void this.guarded.delete(budget);
      if (before?.spec === budget.object.spec) return;
      const guarded = new Guarded();
      for (const pod of store.table('Pod').list(budget.namespace)) guarded.set(pod, guards(budget, pod.object));
      this.guarded.set(budget, guarded);
      this.queue.add(budget);
    });
    store.table('Pod').watch((pod) => {
      if (this.guarded.size === 0) return;
      for (const [budget, guarded] of this.guarded) {
        const selected = !pod.removed && guards(budget, pod.object);
        if (!selected && !guarded.workloadOf.has(pod)) continue;
        guarded.set(pod, selected);
        this.queue.add(budget);
      }
    });
  }

  guarding(pod: PodEntry): BudgetEntry[] {
    return [...this.guarded.keys()].filter((budget) => guards(budget, pod.object));
  }

  sync(budget: BudgetEntry): void {
    const { clock, store } = this.cluster;
    const { metadata, spec, status } = budget.object;
    const { workloadOf, workloads, healthy } = this.guarded.get(budget) ?? new Guarded();
    const { minAvailable, maxUnavailable } = spec;
    // A percentage, or a maximum, is measured against what the workloads want, not against the Pods that exist.
    const wanted = [...workloads.keys()].reduce(
      (sum, { object }) => sum + ((object.spec as { replicas?: number }).replicas ?? 0),
      0,
    );
    const isRelative = maxUnavailable !== undefined || typeof minAvailable === 'string';
    const unscalable = isRelative && [...workloads.keys()].find(({ object }) => /Job|DaemonSet/.test(object.kind));
    if (unscalable) return this.failSafe(budget, unscalable);
    const expectedPods = isRelative ? wanted : minAvailable === undefined ? 0 : workloadOf.size;
    const desiredHealthy =
      maxUnavailable === undefined
        ? resolveIntOrPercent(minAvailable ?? 0, expectedPods, 'up')
        : Math.max(0, expectedPods - resolveIntOrPercent(maxUnavailable, expectedPods, 'up'));
    if (status.observedGeneration !== metadata.generation && workloadOf.size === 0 && !this.cluster.warmingUp) {
      this.cluster.events.from('controllermanager')(budget, 'NoPods', 'No matching pods found');
    }
    const disruptionsAllowed = expectedPods > 0 ? Math.max(0, healthy.size - desiredHealthy) : 0;
    const allowed = {
      type: 'DisruptionAllowed',
      status: disruptionsAllowed > 0 ? 'True' : 'False',
      reason: disruptionsAllowed > 0 ? 'SufficientPods' : 'InsufficientPods',
      message: '',
      observedGeneration: metadata.generation,
    };
    writeStatus(store, budget, {
      observedGeneration: metadata.generation,
      expectedPods,
      desiredHealthy,
      currentHealthy: healthy.size,
      disruptionsAllowed,
      conditions: withCondition(status.conditions, allowed, timestamp(clock.nowMs)),
    });
  }

  /** A budget that cannot be worked out allows nothing, and keeps its old counts. */
  private failSafe(budget: BudgetEntry, { object }: Entry): void {
    const { clock, store } = this.cluster;
    const { status } = budget.object;
    const message = `${qualifiedResource(kindInfo(object.kind))} does not implement the scale subresource`;
    const { observedGeneration } = status;
    const failed = { type: 'DisruptionAllowed', status: 'False', reason: 'SyncFailed', message, observedGeneration };
    const conditions = withCondition(status.conditions, failed, timestamp(clock.nowMs));
    writeStatus(store, budget, { ...status, disruptionsAllowed: 0, conditions });
  }
}
