import { formatQuantity, parseQuantity } from '../../kube/quantity';
import type { HorizontalPodAutoscaler } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { PodEntry } from '../pods/podEntry';
import { podUsage } from './metrics';

type Metric = NonNullable<HorizontalPodAutoscaler['spec']['metrics']>[number];
type MetricStatus = NonNullable<HorizontalPodAutoscaler['status']['currentMetrics']>[number];

export interface Recommendation {
  replicas: number;
  /** In percent: of the request, or of the target where that is an amount. */
  utilization: number;
  target: number;
  /** The metric, as events name it. */
  subject: string;
  status: MetricStatus;
}

/** Within a tenth of the target, nothing changes. */
const TOLERANCE = 0.1;

/**
 * What one metric asks for: `ceil(pods × usage / target)`. 4 Pods at 90% against a target of 60% ask for 6.
 * Returns the controller's complaint instead if the metric cannot be read.
 */
export function recommend(
  cluster: Cluster,
  metric: Metric,
  pods: PodEntry[],
  replicas: number,
): Recommendation | string {
  const { name, target } = metric.resource ?? {};
  if (!target || (name !== 'cpu' && name !== 'memory')) {
    return `failed to get ${metric.type.toLowerCase()} metric: the playground has CPU and memory metrics only`;
  }
  const cannot = (why: string): string =>
    `failed to get ${name} ${target.averageValue ? 'usage' : 'utilization'}: ${why}`;
  const ready = pods.filter((pod) => pod.readySinceMs !== Infinity);
  if (ready.length === 0) return cannot('did not receive metrics for targeted pods (pods might be unready)');
  const used = ready.reduce((sum, pod) => sum + podUsage(cluster, pod)[name], 0);
  const averageValue = formatQuantity(Math.floor((used / ready.length) * 1000) / 1000, 'decimal');

  let requested = ready.length * parseQuantity(target.averageValue ?? 0);
  for (const pod of target.averageValue ? [] : ready) {
    for (const container of pod.object.spec.containers) {
      const request = container.resources?.requests?.[name];
      if (request === undefined)
        return cannot(`missing request for ${name} in container ${container.name} of Pod ${pod.name}`);
      requested += parseQuantity(request);
    }
  }
  const utilization = Math.floor((used * 100) / requested + 1e-6);
  const targetPercent = target.averageUtilization ?? 100;
  const ratio = utilization / targetPercent;
  // Pods that are not Ready yet count as idle, so that it does not ask again for what is already on its way.
  const dampedRatio = ratio > 1 ? Math.max(1, (ratio * ready.length) / pods.length) : ratio;
  const wanted = Math.ceil(ratio * ready.length - 1e-9);
  const steady =
    Math.abs(1 - dampedRatio) <= TOLERANCE + 1e-9 || (pods.length > ready.length && ratio > 1 && wanted < replicas);
  return {
    replicas: steady ? replicas : wanted,
    utilization,
    target: targetPercent,
    subject: target.averageValue ? `${name} resource` : `${name} resource utilization (percentage of request)`,
    status: {
      type: 'Resource',
      resource: { name, current: { averageValue, averageUtilization: target.averageValue ? undefined : utilization } },
    },
  };
}
