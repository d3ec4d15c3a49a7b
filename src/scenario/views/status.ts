/** A workload's row, and which of its revisions is the present one. */
import { dequal } from 'dequal/lite';
import type { Entry } from '../../engine/core/entry';
import { revisionNumber } from '../../engine/revisions';
import { valueAt } from '../../kube/json';
import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type KubeObject } from '../../kube/types';
import { desiredOf, hasMissedDeadline, stateAt } from '../run/progress';
import type { Run } from '../run/run';
import { availableIn, NO_PODS, podsIn, terminatingIn } from '../run/tally';
import type { LaneLog, WorkloadLog } from '../run/workloadLog';
import type { WorkloadStatus } from '../frame';

/** Those whose revision exists at a time or that still have Pods, newest first. */
export function lanesAt(log: WorkloadLog, atMs: number): LaneLog[] {
  return log.lanes.filter(({ entry, tally }) => entry?.at(atMs) || podsIn(tally.countsAt(atMs)) > 0).reverse();
}

/** The one with the highest revision number. A paused Deployment whose template has changed has none. */
export function currentLane(lanes: readonly LaneLog[], workload: KubeObject, atMs: number): LaneLog | undefined {
  const numberOf = ({ entry }: LaneLog): number => {
    const object = entry?.at(atMs);
    return object ? revisionNumber(object) || 0 : -1;
  };
  const newest = lanes.reduce((best, lane) => (best && numberOf(best) >= numberOf(lane) ? best : lane), lanes[0]);
  const isHeldBack = isKind(workload, 'Deployment') && workload.spec.paused && !workload.status.updatedReplicas;
  return isHeldBack && !dequal(newest?.entry && podTemplateOf(newest.entry.object)?.spec, workload.spec.template.spec)
    ? undefined
    : newest;
}

export function statusAt(run: Run, log: WorkloadLog, entry: Entry, atMs: number): WorkloadStatus {
  const { id, kind, namespace, name } = log;
  const { cluster } = run.replay;
  const object = entry.at(atMs) ?? entry.object;
  const current = currentLane(lanesAt(log, atMs), object, atMs);
  const all = log.tally.countsAt(atMs);
  const newest = current?.tally.countsAt(atMs) ?? NO_PODS;
  const job = current?.entry?.at(atMs) ?? object;
  const succeeded = isKind(job, 'Job') ? (job.status.succeeded ?? 0) : undefined;
  const wait = cluster.decisions.of(entry).waits.at(atMs);
  const spec = (...path: string[]): unknown => valueAt(object, ['spec', ...path]);
  const strategy = spec('strategy', 'type') ?? spec('updateStrategy', 'type');
  return {
    id,
    kind,
    namespace,
    name,
    state: stateAt(cluster, log, entry, atMs),
    desired: desiredOf(object),
    ready: all.ready + availableIn(all),
    upToDate: podsIn(newest) - terminatingIn(newest),
    available: succeeded ?? availableIn(all),
    availableUpToDate: succeeded ?? availableIn(newest),
    strategy: typeof strategy === 'string' ? strategy : undefined,
    paused: spec('paused') === true || spec('suspend') === true,
    deadlineExceeded: hasMissedDeadline(object),
    refused: wait?.rule === 'podsRefused' ? wait.missing : 0,
    ordinals:
      kind === 'StatefulSet'
        ? {
            start: Number(spec('ordinals', 'start') ?? 0),
            partition: Number(spec('updateStrategy', 'rollingUpdate', 'partition') ?? 0),
          }
        : undefined,
    schedule: isKind(object, 'CronJob') ? object.spec.schedule : undefined,
  };
}
