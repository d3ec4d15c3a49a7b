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
import { repeatCheck } from './pace';
import { desiredOf } from './progress';
import { Replay } from './replay';

/** The writes that it takes to end a Pod, and that controllers make for each wave of a rollout. */
const [TO_END, PER_WAVE] = [3, 7];
/** Slower than most, so that a rollout which the next one cuts short is not overrated. */
const WAVE_MS = 10_000;
/** A rehearsal that takes more turns than this proves nothing, and the story is played. */
const REHEARSAL_TURNS = 10_000;
const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController', 'Job'];

/** A replay that throws a LimitError as soon as it is plain that the story asks for too much. */
export function guardedReplay(scenario: Scenario): Replay {
  return new Replay(scenario, {
    onCluster: (cluster) => rehearseIfLarge(cluster, scenario),
    onCommand: repeatCheck(scenario),
  });
}

/** Most stories would stay under the limit even if every step replaced every Pod. */
function rehearseIfLarge(cluster: Cluster, scenario: Scenario): void {
  let perRollout = 0;
  let rehearsed = false;
  onSpecWritten(cluster, (entry, before) => {
    const added = Math.max(0, podsOf(cluster, entry.object) - podsOf(cluster, before));
    perRollout += added * (toStart(entry.object) + TO_END + PER_WAVE);
    if (rehearsed || perRollout * (scenario.steps.length + 1) <= LIMITS.changes) return;
    rehearsed = true;
    // Thrown from within the write, the error would fail only the command that made it.
    cluster.clock.after(0, () => rehearse(scenario));
  });
}

/** Plays the steps on a cluster that makes no Pods, which is quick, and adds up what they would have cost. */
function rehearse(scenario: Scenario): void {
  const rollouts = new Map<Entry, { shipped: KubeObject; atMs: number }>();
  let changes = 0;
  const onCluster = (cluster: Cluster): void => {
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
  };
  const replay = new Replay(scenario, { onCluster, onCommand: repeatCheck(scenario) });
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
  const all = containers.length + initContainers.length;
  // Each container has at least three events, and two events count as a change.
  return Math.max(3 + all + containers.filter((each) => each.readinessProbe).length, 1.5 * all);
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
