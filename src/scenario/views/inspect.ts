/** A closer look at one moment: a Pod, the events, the revision history, the live object. */
import { parseTimestamp } from '../../engine/core/clock';
import { type EventQuery, readEvents } from '../../engine/events/readEvents';
import { podLogs } from '../../engine/kubelet/logs';
import { printYaml } from '../../kube/manifest/print';
import type { Container, JsonObject } from '../../kube/types';
import type { ContainerDetail, EventView, HistoryEntry, PodDetail } from '../details';
import { dropServerFields } from '../open/serverFields';
import type { Run } from '../run/run';
import { templateOf } from '../run/totals';
import { podIdOf, type WorkloadLog } from '../run/workloadLog';
import { podView } from './podView';
import { palette, revisionOf } from './revisions';
import { currentLane, lanesAt } from './status';

const LOG_LINES = 50;

export function eventsAt({ replay }: Run, query: EventQuery): EventView[] {
  return readEvents(replay.cluster, query).map(
    ({ type = '', reason = '', message = '', count = 1, involvedObject, lastTimestamp, eventTime }) => ({
      atMs: parseTimestamp(lastTimestamp ?? eventTime ?? ''),
      type,
      reason,
      object: `${involvedObject.kind?.toLowerCase()}/${involvedObject.name}`,
      message,
      count,
    }),
  );
}

export function podDetailAt(run: Run, podId: string, atMs: number): PodDetail | undefined {
  const { cluster, census } = run.replay;
  const serial = Number(podId.split('/').at(-1));
  const seat = census
    .lanesAt(atMs)
    .flatMap((lane) =>
      lane.seats.filter((each) => (each.first ?? each).serial === serial && each.fromMs <= atMs && atMs < each.toMs),
    )
    .find((each) => podIdOf(each) === podId);
  const view = seat && podView(seat, atMs);
  const pod = seat?.pod.at(atMs);
  if (!seat || !view || !pod) return undefined;

  const { metadata, spec, status } = pod;
  const detailOf = ({ name, image }: Container, init: boolean): ContainerDetail => {
    const {
      ready = false,
      restartCount = 0,
      state = {},
    } = (init ? status.initContainerStatuses : status.containerStatuses)?.find((each) => each.name === name) ?? {};
    const { reason, message } = state.terminated ?? state.waiting ?? {};
    return {
      name,
      image,
      init,
      ready,
      restarts: restartCount,
      state: state.running ? 'running' : state.terminated ? 'terminated' : 'waiting',
      reason,
      message,
      exitCode: state.terminated?.exitCode,
      logs: podLogs(cluster, seat.pod, name, { atMs }).slice(-LOG_LINES),
    };
  };
  const { lane } = seat;
  return {
    ...view,
    namespace: seat.pod.namespace,
    createdAtMs: seat.pod.createdAtMs,
    ip: status.podIP,
    labels: metadata.labels ?? {},
    revision:
      lane.workload && lane.entry !== seat.pod
        ? revisionOf(lane, palette(run.replay, lane.workload)(lane), atMs)
        : undefined,
    conditions: (status.conditions ?? []).map(({ type, status, reason, message }) => ({
      type,
      status,
      reason,
      message,
    })),
    containerDetails: [
      ...(spec.initContainers ?? []).map((each) => detailOf(each, true)),
      ...spec.containers.map((each) => detailOf(each, false)),
    ],
    events: eventsAt(run, { atMs, about: seat.pod }),
  };
}

export function historyAt(run: Run, log: WorkloadLog, atMs: number): HistoryEntry[] {
  const lanes = lanesAt(log, atMs);
  const workload = log.entryAt(atMs)?.at(atMs);
  const current = workload && currentLane(lanes, workload, atMs);
  const colourOf = palette(run.replay, log);
  const entries = lanes.flatMap((lane) => {
    const { entry } = lane;
    const object = entry?.at(atMs);
    const template = entry && templateOf(entry);
    if (!entry || !object || !template) return [];
    const labels = { ...template.metadata?.labels, 'pod-template-hash': undefined };
    return {
      ...revisionOf(lane, colourOf(lane), atMs),
      current: lane === current,
      changeCause: object.metadata.annotations?.['kubernetes.io/change-cause'],
      createdAtMs: entry.createdAtMs,
      templateYaml: printYaml({
        metadata: { labels, annotations: template.metadata?.annotations },
        spec: template.spec,
      }),
    };
  });
  return entries.sort((a, b) => a.revision - b.revision);
}

export function liveYamlAt(log: WorkloadLog, atMs: number): string | undefined {
  const live = log.entryAt(atMs)?.at(atMs);
  if (!live) return undefined;
  const object = dropServerFields(JSON.parse(JSON.stringify(live)) as JsonObject);
  return printYaml(object).replace(/^ {2}annotations: \{\}\n/m, '');
}
