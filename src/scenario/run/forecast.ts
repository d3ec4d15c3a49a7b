/**
 * Reaching the limit on changes takes seconds, so a story that is heading well past it is refused on a forecast.
 * A forecast must err on the low side: the story is then played, and meets the limit itself.
 */
import type { Cluster } from '../../engine/cluster';
import type { Entry } from '../../engine/core/entry';
import { getOrAdd } from '../../engine/core/memo';
import { forbidden } from '../../kube/errors';
import { checkLimit, LIMITS } from '../../kube/limits';
import type { KubeObject } from '../../kube/types';
import type { Scenario } from '../scenario';
import { repeatCheck } from './pace';
import { PER_WAVE, podsOf, TO_END, toStart } from './podCosts';
import { Replay } from './replay';
import { WorkloadForecast } from './workloadForecast';

/** How long the sample of the last version is given to turn Ready. */
const LAST_SAMPLE_MS = 600_000;
/** A rehearsal that takes more turns than this proves nothing, and the story is played. */
const REHEARSAL_TURNS = 10_000;
const TURN_MS = 1_000;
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

/** Plays the steps on a cluster whose controllers make no Pods, which is quick, and adds up what they would have cost. */
function rehearse(scenario: Scenario): void {
  const forecasts = new Map<Entry, WorkloadForecast>();
  let changes = 0;
  const onCluster = (cluster: Cluster): void => {
    cluster.podRefusal = forbidden('Pod', '', 'this is a rehearsal');
    onSpecWritten(cluster, (entry, before) => {
      changes += getOrAdd(forecasts, entry, () => new WorkloadForecast(cluster, entry)).costOfWrite(before);
    });
  };
  const replay = new Replay(scenario, { onCluster, onCommand: repeatCheck(scenario) });
  replay.runUntil(0);
  for (let turn = 0; replay.hasStepsDue && turn < REHEARSAL_TURNS; turn++) {
    checkLimit('changes', changes);
    replay.runUntil(Math.max(replay.nextMs, replay.cluster.clock.nowMs + TURN_MS));
  }
  if (!replay.hasStepsDue) {
    replay.runUntil(replay.cluster.clock.nowMs + LAST_SAMPLE_MS);
    for (const [{ removedAtMs }, forecast] of forecasts) changes += forecast.endRollout(removedAtMs);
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
