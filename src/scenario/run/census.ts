/** Follows a cluster as it runs, and keeps what the views need: which Pod sat in which lane, and the counts over time. */
import { dequal } from 'dequal/lite';
import type { Cluster } from '../../engine/cluster';
import type { Entry } from '../../engine/core/entry';
import type { PodEntry, PodStanding } from '../../engine/pods/podEntry';
import { isActive } from '../../engine/pods/podTracker';
import { podTemplateOf } from '../../kube/podTemplate';
import type { KubeObject } from '../../kube/types';
import type { WorkloadId } from '../scenario';
import { LaneLog, type Seat, WorkloadLog, workloadId } from './workloadLog';

const WATCHED_KINDS = [
  'Deployment',
  'DaemonSet',
  'StatefulSet',
  'CronJob',
  'Job',
  'ReplicaSet',
  'ReplicationController',
  'ControllerRevision',
];

/** A crash loop is news this many times, and routine after that. */
const NEWSWORTHY_FAILURES = 3;

export class Census {
  /** In order of creation. */
  readonly workloads = new Map<WorkloadId, WorkloadLog>();
  /** By namespace. */
  readonly ownerless = new Map<string, LaneLog>();
  /** When some Pod did something new. */
  newsMs: number[] = [];
  /** The last such time, leaving out CronJobs, which never run out of news. */
  progressMs = 0;
  private readonly lanes = new WeakMap<Entry, LaneLog>();
  private readonly logs = new WeakMap<Entry, WorkloadLog>();
  private readonly seats = new WeakMap<PodEntry, Seat>();

  constructor(private readonly cluster: Cluster) {
    for (const kind of WATCHED_KINDS) cluster.store.table(kind).watch((entry, before) => this.onWrite(entry, before));
    cluster.pods.onStanding((pod, before, after) => this.onStanding(pod, before, after));
  }

  lanesAt(atMs: number, namespace?: string): LaneLog[] {
    const owned = [...this.workloads.values()].filter((log) => namespace === undefined || log.namespace === namespace);
    const ownerless = [...this.ownerless].filter(([name]) => namespace === undefined || name === namespace);
    const lanes = [...owned.flatMap((log) => log.lanes), ...ownerless.map(([, lane]) => lane)];
    return lanes.filter((lane) => lane.tally.indexAt(atMs) >= 0);
  }

  forgetBefore(atMs: number): void {
    for (const log of [...this.workloads.values(), ...this.ownerless.values()]) log.forgetBefore(atMs);
    this.newsMs = this.newsMs.filter((newsMs) => newsMs >= atMs);
  }

  private onWrite(entry: Entry, before: KubeObject | undefined): void {
    const { object, owner } = entry;
    if (entry.removed || (before?.spec === object.spec && before?.metadata === object.metadata)) return;
    if (owner) return void this.lane(owner, entry);
    // What has only lost its owner, or has one that is being deleted, is no workload of its own yet.
    if (object.kind === 'ControllerRevision' || object.metadata.ownerReferences?.length) return;
    const log = this.log(entry);
    if (!before || dequal(before.spec, object.spec)) return;
    log.changedMs = this.cluster.clock.nowMs;
    if (!dequal(podTemplateOf(before), podTemplateOf(object))) log.shippedMs.push(log.changedMs);
  }

  private log(entry: Entry): WorkloadLog {
    let log = this.logs.get(entry);
    if (log) return log;
    log = this.workloads.get(workloadId(entry.object));
    if (log) {
      log.entries.push((log.latest = entry));
      log.changedMs = entry.createdAtMs;
    } else {
      log = new WorkloadLog(entry);
      this.workloads.set(log.id, log);
    }
    this.logs.set(entry, log);
    return log;
  }

  private lane(workload: Entry, revision: Entry): LaneLog {
    const log = this.log(workload);
    let lane = this.lanes.get(revision);
    if (lane?.workload !== log) lane = log.lanes.find(({ entry }) => entry === revision) ?? log.addLane(revision);
    this.lanes.set(revision, lane);
    return lane;
  }

  /** A Pod that was made with no owner is a workload. One that has lost its owner goes to a lane for such Pods. */
  private laneFor(pod: PodEntry, { workload, revision }: PodStanding, seat: Seat | undefined): LaneLog {
    if (workload) return this.lane(workload, revision ?? workload);
    if (!seat || seat.lane.entry === pod) return this.lane(pod, pod);
    const lane = this.ownerless.get(pod.namespace) ?? new LaneLog(`${pod.namespace}#`, 0, undefined, undefined);
    this.ownerless.set(pod.namespace, lane);
    return lane;
  }

  private onStanding(pod: PodEntry, before: PodStanding | undefined, after: PodStanding | undefined): void {
    const { nowMs } = this.cluster.clock;
    let seat = this.seats.get(pod);
    if (seat && before) count(seat, before, nowMs, -1);
    const sameOwner = seat && before?.revision === after?.revision && before?.workload === after?.workload;
    const lane = after && (sameOwner ? seat?.lane : this.laneFor(pod, after, seat));
    const moved = seat?.lane !== lane;
    if (moved) {
      seat?.lane.vacate(seat, nowMs);
      if (lane) this.seats.set(pod, (seat = lane.seat(pod, nowMs, seat)));
    }
    if (!seat) return;
    if (moved || !after || isNews(seat, before, after)) this.noteNews(seat, nowMs);
    if (!after) return;
    if (after.stage === 'failing' && before?.stage !== 'failing') seat.failures++;
    seat.wasAvailable ||= after.stage === 'available';
    seat.troubled = isTroubled(seat, after);
    count(seat, after, nowMs, 1);
  }

  private noteNews({ lane: { workload } }: Seat, nowMs: number): void {
    if (nowMs < 0) return;
    if (this.newsMs.at(-1) !== nowMs) this.newsMs.push(nowMs);
    if (workload) workload.progressMs = nowMs;
    if (workload?.kind !== 'CronJob') this.progressMs = nowMs;
  }
}

function count({ lane, troubled }: Seat, { stage }: PodStanding, nowMs: number, change: 1 | -1): void {
  lane.tally.add(nowMs, stage, troubled, change);
  lane.workload?.tally.add(nowMs, stage, troubled, change);
}

function isNews(seat: Seat, before: PodStanding | undefined, { stage }: PodStanding): boolean {
  if (stage === before?.stage) return false;
  if (stage === 'available' && !seat.wasAvailable) return true;
  return seat.failures < NEWSWORTHY_FAILURES || !isActive(stage);
}

function isTroubled(seat: Seat, { stage, trouble }: PodStanding): boolean {
  if (trouble && (stage === 'failing' || stage === 'pending' || stage === 'booting')) return true;
  return (
    seat.failures > 0 && (stage === 'pulling' || stage === 'initializing' || stage === 'booting' || stage === 'ready')
  );
}
