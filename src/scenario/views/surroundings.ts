/** What is around a workload: its budgets, autoscaler and quotas. */
import type { Entry } from '../../engine/core/entry';
import { parseQuantity } from '../../kube/quantity';
import { matchesSelector } from '../../kube/selector';
import type { HorizontalPodAutoscaler, PodDisruptionBudget } from '../../kube/types';
import { desiredOf } from '../run/progress';
import type { Run } from '../run/run';
import { podLabelsOf } from '../run/services';
import type { WorkloadLog } from '../run/workloadLog';
import type { AutoscalerView, BudgetView, QuotaView } from '../frame';
import type { AutoscalerPoint, FocusOverview } from '../overview';
import { objectsAt } from './objectsAt';
import { keepExtremes } from './series';

function budgetsOf({ replay }: Run, log: WorkloadLog): Entry<PodDisruptionBudget>[] {
  return replay.cluster.store
    .table('PodDisruptionBudget')
    .archive.filter(
      ({ namespace, object: { spec } }) =>
        namespace === log.namespace && spec.selector && matchesSelector(spec.selector, podLabelsOf(log)),
    );
}

function budgetView({ metadata, status }: PodDisruptionBudget): BudgetView {
  const { disruptionsAllowed, currentHealthy, desiredHealthy, expectedPods } = status;
  return {
    name: metadata.name,
    allowed: disruptionsAllowed,
    healthy: currentHealthy,
    required: desiredHealthy,
    expected: expectedPods,
  };
}

export function budgetsAt(run: Run, log: WorkloadLog, atMs: number): BudgetView[] {
  return budgetsOf(run, log)
    .flatMap((entry) => entry.at(atMs) ?? [])
    .map(budgetView);
}

function timesWithin({ startMs, endMs }: Run, timesMs: readonly number[]): number[] {
  return [...new Set([startMs, ...timesMs.filter((atMs) => atMs > startMs && atMs < endMs), endMs])].sort(
    (a, b) => a - b,
  );
}

export function budgetSeries(run: Run, log: WorkloadLog): FocusOverview['budgets'] {
  return budgetsOf(run, log).map((entry) => {
    const points = timesWithin(run, entry.history.timesMs).flatMap((atMs) => {
      const budget = entry.at(atMs);
      if (!budget) return [];
      const { allowed, healthy, required } = budgetView(budget);
      return [{ atMs, allowed, healthy, required }];
    });
    return {
      name: entry.name,
      points: keepExtremes(
        points,
        ({ healthy }) => healthy,
        ({ allowed }) => allowed,
      ),
    };
  });
}

function autoscalerOf({ replay }: Run, log: WorkloadLog): Entry<HorizontalPodAutoscaler> | undefined {
  return replay.cluster.store
    .table('HorizontalPodAutoscaler')
    .archive.findLast(
      ({ namespace, object: { spec } }) =>
        namespace === log.namespace && spec.scaleTargetRef.kind === log.kind && spec.scaleTargetRef.name === log.name,
    );
}

function autoscalerPoint(
  { replay }: Run,
  log: WorkloadLog,
  autoscaler: HorizontalPodAutoscaler | undefined,
  atMs: number,
): AutoscalerPoint {
  const workload = log.entryAt(atMs)?.at(atMs);
  return {
    atMs,
    requestsPerSecond: replay.cluster.traffic.rate.at(atMs) ?? 0,
    replicas: workload ? desiredOf(workload) : 0,
    utilization: autoscaler?.status.currentMetrics?.find(({ resource }) => resource?.name === 'cpu')?.resource?.current
      .averageUtilization,
    target: autoscaler?.spec.metrics?.find(({ resource }) => resource?.name === 'cpu')?.resource?.target
      .averageUtilization,
  };
}

export function autoscalerSeries(run: Run, log: WorkloadLog): FocusOverview['autoscaler'] {
  const entry = autoscalerOf(run, log);
  if (!entry) return undefined;
  const { cluster } = run.replay;
  const timesMs = timesWithin(run, [
    ...entry.history.timesMs,
    ...cluster.traffic.rate.timesMs,
    ...cluster.decisions.of(log.latest).bounds.timesMs,
  ]);
  const points = timesMs.map((atMs) => autoscalerPoint(run, log, entry.at(atMs), atMs));
  return {
    name: entry.name,
    points: keepExtremes(
      points,
      ({ replicas }) => replicas,
      ({ utilization = 0 }) => utilization,
    ),
  };
}

export function autoscalerAt(run: Run, log: WorkloadLog, atMs: number): AutoscalerView | undefined {
  const entry = autoscalerOf(run, log);
  const autoscaler = entry?.at(atMs);
  if (!entry || !autoscaler) return undefined;
  const { minReplicas: min, maxReplicas: max } = autoscaler.spec;
  const wait = run.replay.cluster.decisions.of(entry).waits.at(atMs);
  return { ...autoscalerPoint(run, log, autoscaler, atMs), name: entry.name, min, max, wait };
}

export function quotasAt(run: Run, namespace: string, atMs: number): QuotaView[] {
  return objectsAt(run, 'ResourceQuota', atMs, namespace).map(({ metadata, spec, status }) => ({
    name: metadata.name,
    resources: Object.entries(spec.hard ?? {}).map(([resource, hard]) => {
      const used = status.used?.[resource] ?? 0;
      const share = parseQuantity(hard) > 0 ? parseQuantity(used) / parseQuantity(hard) : 1;
      return { resource, used: String(used), hard: String(hard), share };
    }),
  }));
}
