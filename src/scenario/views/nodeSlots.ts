/** Gives each Pod a place on its node that it keeps, so that nothing moves when a neighbour comes or goes. */
import TinyQueue from 'tinyqueue';
import { getOrAdd } from '../../engine/core/memo';
import type { PodEntry } from '../../engine/pods/podEntry';
import { hasFinished } from '../../engine/pods/podTracker';
import { perReplay } from './perReplay';

interface NodeSlots {
  byPod: Map<PodEntry, number>;
  most: number;
}

export const nodeSlots = perReplay((replay): NodeSlots => {
  const moves = replay.census
    .lanesAt(replay.cluster.clock.nowMs)
    .flatMap(({ seats }) => seats.filter(({ first }) => !first))
    .flatMap(({ pod }) => movesOf(pod))
    .sort((a, b) => a.atMs - b.atMs || Number(a.arrives) - Number(b.arrives));
  const slots: NodeSlots = { byPod: new Map(), most: 0 };
  const nodes = new Map<string | undefined, { used: number; free: TinyQueue<number> }>();
  for (const { pod, arrives } of moves) {
    const node = getOrAdd(nodes, pod.object.spec.nodeName, () => ({ used: 0, free: new TinyQueue<number>() }));
    if (arrives) slots.byPod.set(pod, node.free.pop() ?? node.used++);
    else node.free.push(slots.byPod.get(pod) ?? 0);
    slots.most = Math.max(slots.most, node.used);
  }
  return slots;
});

/** A Pod holds its place from when it is bound until it has finished or is gone. */
function movesOf(pod: PodEntry): { pod: PodEntry; atMs: number; arrives: boolean }[] {
  const { timesMs, values } = pod.history;
  const fromMs = timesMs[values.findIndex((version) => version?.spec.nodeName)] ?? Infinity;
  const toMs = timesMs[values.findIndex((version) => version && hasFinished(version))] ?? pod.removedAtMs;
  if (fromMs >= toMs) return [];
  return [{ pod, atMs: fromMs, arrives: true }, ...(toMs < Infinity ? [{ pod, atMs: toMs, arrives: false }] : [])];
}
