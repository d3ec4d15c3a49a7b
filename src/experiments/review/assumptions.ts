import { behaviourOf } from '../../engine/world';
import { podTemplateOf } from '../../kube/podTemplate';
import { notesOfScenario } from '../../scenario/open/notes';
import { type Run, runScenario } from '../../scenario/run/run';
import { serviceOf } from '../../scenario/run/services';
import type { WorkloadLog } from '../../scenario/run/workloadLog';
import { newestImage } from '../../scenario/views/revisions';
import type { Assumptions } from './findings';
import { trialScenario } from './trials';

const SLOW_BOOT_SECONDS = 30;
const READY_BEFORE_CRASH_SECONDS = 3;

/** How soon after its process starts a healthy Pod can be Ready, which depends on the probes as well as on the app. */
function secondsToReady(resting: Run, { id }: WorkloadLog): number {
  const seats = runScenario(trialScenario(resting, id, 'healthy')).focus(id)?.lanes[1]?.seats ?? [];
  const waitsMs = seats.flatMap(({ pod: { standing } }) => {
    const whenMs = (...stages: string[]): number | undefined =>
      standing.timesMs[standing.values.findIndex(({ stage }) => stages.includes(stage))];
    const readyMs = whenMs('ready', 'available');
    return readyMs === undefined ? [] : readyMs - (whenMs('booting') ?? readyMs);
  });
  return (waitsMs.sort((a, b) => a - b)[0] ?? 0) / 1000;
}

export function assume(resting: Run, log: WorkloadLog): Assumptions {
  const { scenario, replay } = resting;
  const { bootSeconds, onSigterm, drainSeconds } = behaviourOf(scenario.apps, newestImage(log));
  const preStop = podTemplateOf(log.latest.object)?.spec.containers[0]?.lifecycle?.preStop;
  return {
    bootSeconds,
    onSigterm,
    drainSeconds,
    slowBootSeconds: Math.max(SLOW_BOOT_SECONDS, 3 * bootSeconds),
    crashAfterSeconds: Math.round(Math.max(bootSeconds, secondsToReady(resting, log))) + READY_BEFORE_CRASH_SECONDS,
    requestsPerSecond: serviceOf(replay, log) ? scenario.traffic.requestsPerSecond : 0,
    nodes: replay.initial.world.nodes.count,
    timing: scenario.timing,
    opaquePreStop: preStop !== undefined && !/\bsleep\b/.test(JSON.stringify(preStop)),
    notes: notesOfScenario(scenario).filter(({ code, name }) => code === 'fieldNotSimulated' && name === log.name),
  };
}
