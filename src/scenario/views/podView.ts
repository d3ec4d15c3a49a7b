import { pinnedNode } from '../../engine/scheduler/nodeAffinity';
import { valueAt } from '../../kube/json';
import type { Pod } from '../../kube/types';
import { podIdOf, type Seat } from '../run/workloadLog';
import { sum } from '../sum';
import type { PodView } from '../frame';

/** With more than this, a frame has counts alone. */
export const MOST_PODS_LISTED = 2_000;

/** The longest that a Pod takes to go once its grace period is over. */
const KILL_MS = 5_000;

export function indexOf({ metadata: { labels, annotations } }: Pod): number | undefined {
  const index = labels?.['apps.kubernetes.io/pod-index'] ?? annotations?.['batch.kubernetes.io/job-completion-index'];
  return index === undefined ? undefined : Number(index);
}

/** A DaemonSet's Pod is pinned to its node before it is placed there. */
export function nodeOf({ spec }: Pod): string | undefined {
  return spec.nodeName ?? pinnedNode(spec);
}

/** Each Pod's last view, with the stretch of time for which it holds. Most Pods are the same from one frame to the next. */
const lastViews = new WeakMap<Seat, { view: PodView | undefined; fromMs: number; toMs: number; known: number }>();

/** The result must not be modified. */
export function podView(seat: Seat, atMs: number): PodView | undefined {
  const { history, standing, removed, removedAtMs } = seat.pod;
  // A run that goes on may yet tell when the present stage ends.
  const known = removed ? Infinity : Math.max(history.timesMs.at(-1) ?? 0, standing.timesMs.at(-1) ?? 0);
  const last = lastViews.get(seat);
  if (last?.known === known && last.fromMs <= atMs && atMs < last.toMs) return last.view;
  let [fromMs, toMs] = atMs < removedAtMs ? [-Infinity, removedAtMs] : [removedAtMs, Infinity];
  for (const timeline of [history, standing]) {
    const index = timeline.indexAt(atMs);
    fromMs = Math.max(fromMs, timeline.timesMs[index] ?? -Infinity);
    toMs = Math.min(toMs, timeline.timesMs[index + 1] ?? Infinity);
  }
  const view = lookAt(seat, atMs);
  lastViews.set(seat, { view, fromMs, toMs, known });
  return view;
}

function lookAt(seat: Seat, atMs: number): PodView | undefined {
  const { pod: entry, lane } = seat;
  const pod = entry.at(atMs);
  const { timesMs, values } = entry.standing;
  const now = entry.standing.indexAt(atMs);
  const standing = values[now];
  if (!pod || !standing) return undefined;

  const { stage, trouble } = standing;
  let [first, next] = [now, now + 1];
  while (values[first - 1]?.stage === stage) first--;
  while (values[next]?.stage === stage) next++;
  const sinceMs = timesMs[first] ?? atMs;
  const untilMs = timesMs[next] ?? entry.removedAtMs;
  // Only a kubelet ends a Pod, so on a node that is down it outlasts its grace period and has nothing to count down to.
  const graceMs = (pod.metadata.deletionGracePeriodSeconds ?? Infinity) * 1000 + KILL_MS;
  const { containerStatuses = [], initContainerStatuses = [] } = pod.status;
  const index = indexOf(pod);
  const set = lane.workload?.kind === 'StatefulSet' ? lane.workload.latest.object : undefined;
  return {
    id: podIdOf(seat),
    slot:
      set && index !== undefined
        ? Math.max(0, index - Number(valueAt(set, ['spec', 'ordinals', 'start']) ?? 0))
        : seat.slot,
    name: entry.name,
    node: pod.spec.nodeName,
    stage,
    trouble,
    sinceMs,
    untilMs: untilMs === Infinity || untilMs - sinceMs > graceMs ? undefined : untilMs,
    readyContainers: containerStatuses.filter(({ ready }) => ready).length,
    containers: pod.spec.containers.length,
    restarts: sum([...initContainerStatuses, ...containerStatuses].map(({ restartCount }) => restartCount)),
    index,
  };
}

export function podViews(seats: readonly Seat[], atMs: number): PodView[] {
  return seats.map((seat) => podView(seat, atMs)).filter((view) => view !== undefined);
}
