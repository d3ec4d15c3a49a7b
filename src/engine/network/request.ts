import type { Service } from '../../kube/types';
import type { Cluster } from '../cluster';
import type { Entry } from '../core/entry';
import { fraction, mix } from '../core/random';
import { PodEntry } from '../pods/podEntry';
import { matchesPattern } from '../world';
import { appOf, type RequestOutcome } from './route';

export interface Answer {
  outcome: RequestOutcome;
  pod?: PodEntry;
  image?: string;
  /** The HTTP status, if anything answered. */
  status?: number;
}

/** Sends one request, as `curl` does. It changes nothing; `serial` tells requests of the same moment apart. */
export function sendRequest(
  cluster: Cluster,
  target: Entry<Service> | PodEntry,
  { path, serial }: { path: string; serial: number },
): Answer {
  const key = mix(mix(target.key, cluster.clock.nowMs), serial);
  const route = cluster.traffic.routeOf(target);
  const pods = target instanceof PodEntry ? [target] : (route?.targets() ?? []);
  const pod = pods[Math.floor(fraction(key, 0) * pods.length)];
  if (!pod) return { outcome: 'noEndpoints' };

  const image = pod.worker?.front?.plan.container.image;
  const serving = route?.servingOf(pod) ?? pod.serving;
  if (serving !== 'listening') return { outcome: serving, pod, image };
  const { capacity, errorRate, failingPaths } = appOf(pod);
  const handledShare = (capacity ?? Infinity) / cluster.traffic.loadOn(pod);
  if (fraction(key, 1) >= handledShare) return { outcome: 'overloaded', pod, image, status: 503 };
  if (fraction(key, 2) < errorRate) return { outcome: 'appError', pod, image, status: 500 };
  return {
    outcome: 'served',
    pod,
    image,
    status: failingPaths.some((pattern) => matchesPattern(pattern, path)) ? 404 : 200,
  };
}
