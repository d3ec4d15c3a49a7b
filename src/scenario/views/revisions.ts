/** Revisions, their images and their colours. */
import { getOrAdd } from '../../engine/core/memo';
import { revisionNumber } from '../../engine/revisions';
import { podTemplateOf } from '../../kube/podTemplate';
import type { Replay } from '../run/replay';
import { serviceOf, workloadsBehind } from '../run/services';
import { templateOf } from '../run/totals';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import type { Revision } from '../overview';
import { perReplay } from './perReplay';

function imageOf({ entry }: LaneLog): string {
  return (entry && templateOf(entry)?.spec.containers[0]?.image) ?? '';
}

/** Of its first container, oldest first, with one that was shipped while paused and has no Pods yet. */
export function imagesOf(log: WorkloadLog): string[] {
  const latest = podTemplateOf(log.latest.object)?.spec.containers[0]?.image;
  return [...new Set([...log.lanes.map(imageOf), ...(latest ? [latest] : [])])];
}

export function newestImage(log: WorkloadLog): string {
  return imagesOf(log).at(-1) ?? '';
}

type Palette = (lane: LaneLog) => number;

const palettesOf = perReplay(() => new Map<WorkloadLog, Palette>());

export function palette(replay: Replay, log: WorkloadLog): Palette {
  return getOrAdd(palettesOf(replay), log, () => makePalette(replay, log));
}

/** Colours follow the order of creation, across all the workloads behind one Service. A CronJob's Jobs are all alike. */
function makePalette(replay: Replay, log: WorkloadLog): Palette {
  const service = serviceOf(replay, log);
  const lanes = (service ? workloadsBehind(replay, service) : []).flatMap((peer) => peer.lanes);
  const colours = new Map(
    lanes.sort((a, b) => (a.entry?.id ?? 0) - (b.entry?.id ?? 0)).map((lane, index) => [lane, index]),
  );
  const isShared = lanes.some(({ workload }) => workload !== log);
  return (lane) => (lane.workload?.kind === 'CronJob' ? 0 : ((isShared ? colours.get(lane) : undefined) ?? lane.order));
}

/** With its number at a time or, without one, its first. */
export function revisionOf(lane: LaneLog, colour: number, atMs?: number): Revision {
  const { id, entry, workload, order } = lane;
  const object = atMs === undefined ? entry?.history.values[0] : entry?.history.at(atMs);
  const revision = (object && revisionNumber(object)) || order + 1;
  return { id, workload: workload?.id ?? '', name: entry?.name ?? '', revision, image: imageOf(lane), colour };
}
