/** The figures that sum a workload's story up. */
import type { Entry } from '../../engine/core/entry';
import { behaviourOf } from '../../engine/world';
import { podLimits, podRequests } from '../../kube/podResources';
import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type PodTemplate, type Service } from '../../kube/types';
import { sum } from '../sum';
import type { Span, Totals, WorkloadSummary } from '../overview';
import { endingOf } from './outcome';
import { desiredOf } from './progress';
import type { Replay } from './replay';
import { serviceOf } from './services';
import { availableIn, forEachStretch, podsIn } from './tally';
import type { WorkloadLog } from './workloadLog';

/** What the Pods of a ReplicaSet, ControllerRevision, Job or bare Pod are made from. */
export function templateOf({ object }: Entry): PodTemplate | undefined {
  return isKind(object, 'ControllerRevision') ? object.data.spec.template : podTemplateOf(object);
}

export function summarise(replay: Replay, log: WorkloadLog, endMs: number): WorkloadSummary {
  const { id, kind, namespace, name } = log;
  const { outcome, fromMs, durationMs } = endingOf(replay.cluster, log, endMs);
  const span = { fromMs, toMs: endMs };
  const service = serviceOf(replay, log);
  const traffic = trafficTotals(replay, service, span);
  const { actions } = replay.cluster.decisions.of(log.latest);
  const missed = actions.values.findIndex((moment) => moment.some(({ rule }) => rule === 'missDeadline'));
  const totals: Totals = {
    fromMs,
    seconds: durationMs / 1000,
    desired: desiredOf(log.latest.object),
    ...podTotals(log, span),
    ...traffic,
    mixedSeconds: traffic.requests.total > 0 ? traffic.mixedSeconds : readyTogetherSeconds(log, span),
    deadlineMissedAtMs: actions.timesMs[missed],
  };
  return { id, kind, namespace, name, initial: (log.entries[0]?.createdAtMs ?? 0) < 0, outcome, totals };
}

function podTotals(
  log: WorkloadLog,
  { fromMs, toMs }: Span,
): Pick<Totals, 'minAvailable' | 'desiredAtMin' | 'maxPods' | 'extraCpuSeconds'> {
  let minAvailable = availableIn(log.tally.countsAt(fromMs));
  let minAtMs = fromMs;
  // In textbook timing a Job's Pod can come and finish within one millisecond, and so be in no stretch.
  let maxPods = log.lanes.some(({ seats }) => seats.some((seat) => seat.toMs >= fromMs)) ? 1 : 0;
  let extraPodMs = 0;
  const { history, object, removedAtMs } = log.latest;
  forEachStretch(log.tally, fromMs, Math.min(toMs, removedAtMs - 1), (counts, atMs, lengthMs) => {
    const pods = podsIn(counts);
    if (availableIn(counts) < minAvailable) [minAvailable, minAtMs] = [availableIn(counts), atMs];
    maxPods = Math.max(maxPods, pods);
    extraPodMs += Math.max(0, pods - desiredOf(history.at(atMs) ?? object)) * lengthMs;
  });
  const spec = podTemplateOf(object)?.spec;
  const cores = (spec && (podRequests(spec).cpu ?? podLimits(spec).cpu)) ?? 1;
  const desiredAtMin = desiredOf(history.at(minAtMs) ?? object);
  return { minAvailable, desiredAtMin, maxPods, extraCpuSeconds: Math.round(extraPodMs * cores) / 1000 };
}

function trafficTotals(
  { cluster, scenario }: Replay,
  service: Entry<Service> | undefined,
  { fromMs, toMs }: Span,
): Pick<Totals, 'requests' | 'mixedSeconds' | 'badVersionRequests'> {
  const sums = { served: 0, noEndpoints: 0, notListening: 0, stopped: 0, overloaded: 0, appError: 0 };
  const reached = new Map<Entry, number>();
  let mixedMs = 0;
  if (service) {
    forEachStretch(cluster.traffic.flowsOf(service), fromMs, toMs, (flows, _, lengthMs) => {
      const answering = new Set<Entry>();
      for (const { revision, outcome, perSecond } of flows) {
        const requests = (perSecond * lengthMs) / 1000;
        sums[outcome] += requests;
        if (revision) reached.set(revision, (reached.get(revision) ?? 0) + requests);
        if (revision && perSecond > 0 && (outcome === 'served' || outcome === 'appError')) answering.add(revision);
      }
      if (answering.size > 1) mixedMs += lengthMs;
    });
  }
  const isBad = (revision: Entry): boolean | undefined =>
    templateOf(revision)?.spec.containers.some(({ image }) => {
      const { errorRate, crashAfterSeconds, neverReady } = behaviourOf(scenario.apps, image);
      return errorRate > 0 || crashAfterSeconds !== null || neverReady;
    });
  const { served, ...failures } = sums;
  const causes = Object.entries(failures).map(([cause, requests]) => [cause, Math.round(requests)] as const);
  const failed = sum(causes.map(([, requests]) => requests));
  return {
    requests: {
      total: Math.max(failed, Math.round(served + sum(Object.values(failures)))),
      failed,
      byCause: Object.fromEntries(causes.filter(([, requests]) => requests > 0)),
    },
    mixedSeconds: mixedMs / 1000,
    badVersionRequests: Math.round(sum([...reached].map(([revision, requests]) => (isBad(revision) ? requests : 0)))),
  };
}

function readyTogetherSeconds(log: WorkloadLog, { fromMs, toMs }: Span): number {
  if (log.kind === 'CronJob' || log.lanes.length < 2) return 0;
  let mixedMs = 0;
  forEachStretch(log.tally, fromMs, toMs, (_, atMs, lengthMs) => {
    const ready = log.lanes
      .map(({ tally }) => tally.countsAt(atMs))
      .filter((counts) => counts.ready + counts.available > 0);
    if (ready.length > 1) mixedMs += lengthMs;
  });
  return mixedMs / 1000;
}
