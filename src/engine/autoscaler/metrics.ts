import type { Cluster } from '../cluster';
import { mix } from '../core/random';
import { appOf } from '../network/route';
import type { PodEntry } from '../pods/podEntry';

const IDLE_CORES = 0.001;
const MEBIBYTE = 2 ** 20;

/** What a Pod uses now, in cores and bytes. CPU follows the requests that reach it; memory is a small constant. */
export function podUsage(cluster: Pick<Cluster, 'traffic'>, pod: PodEntry): { cpu: number; memory: number } {
  if (!pod.worker?.mains.some(({ running }) => running)) return { cpu: 0, memory: 0 };
  const { capacity, cpuMsPerRequest } = appOf(pod);
  const handled = pod.serving === 'listening' ? Math.min(cluster.traffic.loadOn(pod), capacity ?? Infinity) : 0;
  return {
    cpu: Math.max(IDLE_CORES, (handled * cpuMsPerRequest) / 1000),
    memory: (8 + (mix(pod.key, 0) % 3)) * MEBIBYTE,
  };
}
