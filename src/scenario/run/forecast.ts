/** Reaching the limit on changes takes seconds, so a story that is heading well past it is refused on a forecast. */
import { dequal } from 'dequal/lite';
import type { Cluster } from '../../engine/cluster';
import type { Entry } from '../../engine/core/entry';
import { boundsOf } from '../../engine/deployment/bounds';
import { forbidden } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import { checkLimit, LIMITS } from '../../kube/limits';
import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type KubeObject } from '../../kube/types';
import type { Scenario } from '../scenario';
import { desiredOf } from './progress';
import { Replay } from './replay';

/** The writes that it takes to end a Pod, and that controllers make for each wave of a rollout. */
const [TO_END, PER_WAVE] = [3, 7];
/** Slower than most, so that a rollout which the next one cuts short is not overrated. */
const WAVE_MS = 10_000;
/** A rehearsal that takes more turns than this proves nothing, and the story is played. */
const REHEARSAL_TURNS = 10_000;
/** A pace is taken as steady once it has lasted this long, and over this many changes. */
const [STEADY_MS, STEADY_CHANGES] = [3_600_000, 10_000];
const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController', 'Job'];

/** A replay that throws a LimitError as soon as it is plain that the story asks for too much. */
export function guardedReplay(scenario: Scenario): Replay {
  return new Replay(scenario, (cluster) => {
    let perRollout = 0;
    let rehearsed = false;
    onSpecWritten(cluster, (entry, before) => {
      const added = Math.max(0, podsOf(cluster, entry.object) - podsOf(cluster, before));
      perRollout += added * (toStart(entry.object) + TO_END + PER_WAVE);
      // Most stories would stay under the limit even if every step replaced every Pod.
      const worst = perRollout * (scenario.steps.length + 1);
      if (rehearsed || worst <= LIMITS.changes) return;
      rehearsed = true;
      // Thrown from within the write, the error would fail only the command that made it.
      cluster.clock.after(0, () => rehearse(scenario));
    });
  });
}

/** Plays the steps on a cluster that makes no Pods, which is quick, and adds up what they would have cost. */
function rehearse(scenario: Scenario): void {
  const rollouts = new Map<Entry, { shipped: KubeObject; atMs: number }>();
  let changes = 0;
  const replay = new Replay(scenario, (cluster) => {
    cluster.podRefusal = forbidden('Pod', '', 'this is a rehearsal');
    onSpecWritten(cluster, (entry, before) => {
      const { object } = entry;
      const added = podsOf(cluster, object) - podsOf(cluster, before);
      changes += added > 0 ? added * toStart(object) : -added * TO_END;
      if (!before || dequal(podTemplateOf(before), podTemplateOf(object))) return;
      const { nowMs } = cluster.clock;
      const cutShort = rollouts.get(entry);
      if (cutShort) changes += rolloutCost(cluster, cutShort.shipped, nowMs - cutShort.atMs);
      rollouts.set(entry, { shipped: object, atMs: nowMs });
    });
  });
  replay.runUntil(0);
  for (let turn = 0; replay.hasStepsDue && turn < REHEARSAL_TURNS; turn++) {
    checkLimit('changes', changes);
    replay.runUntil(replay.nextMs);
  }
  if (!replay.hasStepsDue) {
    for (const { shipped } of rollouts.values()) changes += rolloutCost(replay.cluster, shipped, Infinity);
  }
  checkLimit('changes', changes);
}

/** A crash loop or a CronJob writes at a steady pace. Once that pace shows, the check throws if it cannot be kept up. */
export function paceCheck({ cluster, census }: Replay, untilMs: number): () => void {
  const { clock, store } = cluster;
  let quiet = { sinceMs: 0, changes: store.changes };
  return () => {
    if (census.progressMs > quiet.sinceMs) quiet = { sinceMs: clock.nowMs, changes: store.changes };
    const [quietMs, written] = [clock.nowMs - quiet.sinceMs, store.changes - quiet.changes];
    if (quietMs < STEADY_MS || written < STEADY_CHANGES) return;
    checkLimit('changes', store.changes + (written / quietMs) * (untilMs - clock.nowMs));
  };
}

/** Of workloads that no other one owns. */
function onSpecWritten({ store }: Cluster, listener: (entry: Entry, before: KubeObject | undefined) => void): void {
  for (const kind of KINDS) {
    store.table(kind).watch((entry, before) => {
      if (!entry.object.metadata.ownerReferences && before?.spec !== entry.object.spec) listener(entry, before);
    });
  }
}

function podsOf({ nodes }: Cluster, workload: KubeObject | undefined): number {
  if (!workload || valueAt(workload, ['spec', 'suspend'])) return 0;
  return workload.kind === 'DaemonSet' ? nodes.list.length : desiredOf(workload);
}

/** The fewest writes that one of its Pods takes to start. */
function toStart(workload: KubeObject): number {
  const { containers = [], initContainers = [] } = podTemplateOf(workload)?.spec ?? {};
  return 3 + containers.length + initContainers.length + containers.filter((each) => each.readinessProbe).length;
}

function rolloutCost(cluster: Cluster, workload: KubeObject, lastsMs: number): number {
  const width = waveWidth(workload);
  if (width === 0) return 0;
  const pods = Math.min(podsOf(cluster, workload), width * (1 + Math.floor(lastsMs / WAVE_MS)));
  return pods * (toStart(workload) + TO_END) + Math.ceil(pods / width) * PER_WAVE;
}

/** How many Pods a new version replaces at a time. */
function waveWidth(workload: KubeObject): number {
  if (!isKind(workload, 'Deployment'))
    return Number(valueAt(workload, ['spec', 'updateStrategy', 'type']) === 'RollingUpdate');
  const { maxSurge, maxUnavailable } = boundsOf(workload.spec);
  return workload.spec.paused ? 0 : maxSurge + maxUnavailable;
}
