/** Reads one figure off a run. Questions and goals are both made of these. */
import type { PodEntry, PodStage } from '../../engine/pods/podEntry';
import { matchesPattern } from '../../engine/world';
import { matchesSelector, parseSelector } from '../../kube/selector';
import type { Run } from '../../scenario/run/run';
import { serviceOf } from '../../scenario/run/services';
import { templateOf } from '../../scenario/run/totals';
import type { WorkloadLog } from '../../scenario/run/workloadLog';
import { toMs, type WorkloadId } from '../../scenario/scenario';
import { sum } from '../../scenario/sum';
import type { POD_STATES, Reading, Value } from '../lesson';
import { entriesOf, fieldOf } from './field';

const STAGES: Record<(typeof POD_STATES)[number], PodStage[]> = {
  available: ['available', 'working'],
  pending: ['pending'],
  terminating: ['preStop', 'stopping'],
};

/** Goals are met or missed by the figure that the learner is shown. */
const toTenths = (amount: number): number => Math.round(amount * 10) / 10;

export function measure(run: Run, reading: Reading, workload: WorkloadId | undefined): Value {
  const id = reading.of ?? workload ?? '';
  const atMs = reading.at === undefined ? run.storyEndMs : Math.min(toMs(reading.at), run.storyEndMs);
  if (reading.measure === 'field') {
    const [object] = entriesOf(run, id).flatMap((entry) => entry.at(atMs) ?? []);
    return object ? fieldOf(object, reading.path ?? '') : null;
  }

  const log = run.replay.census.workloads.get(id);
  const summary = run.summary.find((each) => each.id === id);
  if (!log || !summary || log.latest.removed) return null;
  const { totals } = summary;
  switch (reading.measure) {
    case 'outcome':
      return summary.outcome;
    case 'failedRequests':
      return totals.requests.failed;
    case 'restarts':
      return sum(podsOf(log).flatMap((pod) => restartsOf(pod, atMs)));
    case 'newRevisions':
      return log.lanes.filter(({ entry }) => entry && entry.createdAtMs >= 0).length;
    case 'pods':
      return countPods(run, log, reading, atMs);
    case 'trafficPercent':
      return trafficPercent(run, log, reading.image ?? '*', atMs);
    default:
      return toTenths(totals[reading.measure]);
  }
}

function podsOf({ lanes }: WorkloadLog): PodEntry[] {
  return [...new Set(lanes.flatMap(({ seats }) => seats.map(({ pod }) => pod)))];
}

function restartsOf({ history }: PodEntry, atMs: number): number[] {
  return history.at(atMs)?.status?.containerStatuses?.map(({ restartCount }) => restartCount) ?? [];
}

function countPods(run: Run, log: WorkloadLog, reading: Reading, atMs: number): number {
  const { image = '*', selector, state, node, madeAfter } = reading;
  const labels = parseSelector(selector ?? '');
  const lanes = selector === undefined ? log.lanes : run.replay.census.lanesAt(atMs, log.namespace);
  return lanes
    .flatMap((lane) => lane.seatsAt(atMs))
    .filter(({ pod }) => {
      const object = pod.at(atMs);
      const stage = pod.standing.at(atMs)?.stage;
      return (
        object &&
        matchesSelector(labels, object.metadata.labels) &&
        matchesPattern(image, object.spec.containers[0]?.image ?? '') &&
        (state === undefined || (stage && STAGES[state].includes(stage))) &&
        (node === undefined || object.spec.nodeName === node) &&
        (madeAfter === undefined || pod.createdAtMs >= toMs(madeAfter))
      );
    }).length;
}

/** The share of the requests to the workload's Service that an image answers without an error. */
function trafficPercent(run: Run, log: WorkloadLog, image: string, atMs: number): number {
  const service = serviceOf(run.replay, log);
  const flows = (service?.at(atMs) && run.replay.cluster.traffic.flowsOf(service).at(atMs)) ?? [];
  const answered = flows.filter(
    ({ outcome, revision }) =>
      outcome === 'served' &&
      matchesPattern(image, (revision && templateOf(revision)?.spec.containers[0]?.image) ?? ''),
  );
  const total = sum(flows.map(({ perSecond }) => perSecond));
  return total > 0 ? toTenths((100 * sum(answered.map(({ perSecond }) => perSecond))) / total) : 0;
}
