import { fraction } from './core/random';

/** A delay, drawn evenly from a range of milliseconds. */
export type Delay = readonly [minMs: number, maxMs: number];

export interface Timing {
  /** No jitter, no pull time, timestamps exact to the millisecond, and probes that pass the moment the app is up. */
  ideal: boolean;
  commandMs: number;
  /** From a change until a controller acts on it. */
  controllerMs: number;
  /** The Job controller gathers changes to Pods for this long. */
  jobBatchMs: number;
  /** The least time between two attempts to place the same Pod. */
  schedulerRetryMs: number;
  /** From placement until the kubelet has a sandbox and starts on the first container. */
  sandbox: Delay;
  /** The kubelet learns that a container started or ended by listing them once a second. */
  relist: Delay;
  /** From a container turning Running until its first probe. */
  firstProbe: Delay;
  /** After a failed pull, start or config look-up, the kubelet comes back to a Pod this much later. */
  kubeletRetry: Delay;
  /** From a deletion until preStop or SIGTERM. */
  signal: Delay;
  /** From the last container's exit until the Pod's phase says so. */
  teardown: Delay;
  /** kube-proxy rewrites its rules at most this often, so a change that closely follows another waits. */
  routingPeriodMs: number;
}

const NONE: Delay = [0, 0];

/** Read off the recordings in tests/conformance. */
export const REALISTIC: Timing = {
  ideal: false,
  commandMs: 100,
  controllerMs: 15,
  jobBatchMs: 1000,
  schedulerRetryMs: 1000,
  sandbox: [350, 650],
  relist: [350, 1000],
  firstProbe: [0, 500],
  kubeletRetry: [10_500, 15_000],
  signal: [20, 80],
  teardown: [150, 300],
  routingPeriodMs: 1000,
};

export const TEXTBOOK: Timing = {
  ideal: true,
  commandMs: 0,
  controllerMs: 0,
  jobBatchMs: 0,
  schedulerRetryMs: 0,
  sandbox: NONE,
  relist: NONE,
  firstProbe: NONE,
  kubeletRetry: [10_000, 10_000],
  signal: NONE,
  teardown: NONE,
  routingPeriodMs: 0,
};

export function drawMs(delay: Delay, key: number, salt: number): number {
  return Math.round(delay[0] + (delay[1] - delay[0]) * fraction(key, salt));
}

/** Controllers read times back from the API, which keeps whole seconds only. */
export function asStoredMs(timing: Timing, atMs: number): number {
  return timing.ideal ? atMs : Math.floor(atMs / 1000) * 1000;
}
