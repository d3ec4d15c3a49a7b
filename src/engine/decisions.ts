/**
 * Why a controller did what it did, as data: a rule and the numbers that it was applied to.
 * The page puts them into words and never works a reason out again.
 */
import type { Clock } from './core/clock';
import type { Entry } from './core/entry';
import { Timeline } from './core/timeline';

/** `ceiling` is `replicas + maxSurge`, and `floor` is `replicas - maxUnavailable`, with percentages resolved. */
export interface Bounds {
  replicas: number;
  maxSurge: number;
  maxUnavailable: number;
  ceiling: number;
  floor: number;
}

export interface Resize {
  replicaSet: string;
  revision: number;
  from: number;
  to: number;
}

/** Something that a controller just did. */
export type Action =
  // Deployment. `total` is what all its ReplicaSets wanted before, and `available` what they had.
  | ({ rule: 'createReplicaSet'; total: number } & Resize & Bounds)
  | { rule: 'reuseReplicaSet'; replicaSet: string; revision: number; formerRevision: number }
  | ({ rule: 'scaleUpNew'; total: number } & Resize & Bounds)
  | ({ rule: 'scaleDownOld'; available: number } & Resize & Bounds)
  | ({ rule: 'removeUnhealthyOld' } & Resize)
  | ({ rule: 'scaleToReplicas' } & Resize)
  | ({ rule: 'scaleInProportion' } & Resize & Bounds)
  | ({ rule: 'recreateStopOld' } & Resize)
  | ({ rule: 'recreateStartNew' } & Resize)
  | { rule: 'pruneHistory'; replicaSet: string; revision: number; limit: number }
  | { rule: 'missDeadline'; seconds: number }
  | { rule: 'finishRollout'; revision: number; replicas: number }
  // ReplicaSet. Under a Deployment, only what the Deployment did not ask for is recorded.
  | { rule: 'createPods'; replicaSet: string; count: number; had: number; wanted: number }
  | { rule: 'deletePods'; replicaSet: string; count: number; had: number; wanted: number }
  | { rule: 'adoptPod'; owner: string; pod: string }
  | { rule: 'releasePod'; owner: string; pod: string }
  // DaemonSet. `node` is the first of `count` nodes.
  | { rule: 'fillNodes'; count: number; node: string }
  | { rule: 'clearNodes'; count: number; node: string }
  | { rule: 'replaceOnNodes'; count: number; node: string; maxUnavailable: number }
  | { rule: 'surgeOnNodes'; count: number; node: string; maxSurge: number }
  | { rule: 'retireOnNodes'; count: number; node: string }
  // StatefulSet. `pod` is the first of `count` Pods.
  | { rule: 'createOrdinals'; count: number; pod: string; revision: number }
  | { rule: 'removeOrdinals'; count: number; pod: string; replicas: number }
  | { rule: 'replaceOrdinal'; pod: string; revision: number }
  // Job and CronJob
  | { rule: 'startJobPods'; count: number; parallelism: number; succeeded: number; failed: number }
  | { rule: 'stopJobPods'; count: number; parallelism: number }
  | { rule: 'startScheduledJob'; job: string; schedule: string }
  | { rule: 'skipScheduledJob'; running: string }
  | { rule: 'replaceScheduledJob'; running: string }
  | { rule: 'missScheduledJob'; startingDeadlineSeconds: number }
  // What is around a workload
  | { rule: 'autoscale'; from: number; to: number; utilization: number; target: number }
  | { rule: 'autoscaleToBounds'; from: number; to: number; min: number; max: number }
  | { rule: 'evictPod'; pod: string; node: string }
  | { rule: 'refuseEviction'; pod: string; budget: string; healthy: number; required: number }
  | { rule: 'evictFromTaintedNode'; pod: string; node: string; taint: string };

/** What a controller is waiting for, now that it has done all that it can. */
export type Wait =
  | { rule: 'complete'; replicas: number }
  // Deployment
  | ({ rule: 'atCeilingAndFloor'; updated: number; old: number; available: number } & Bounds)
  /** Every new Pod has been made, and old ones stay until enough of the new are available. */
  | ({ rule: 'atFloor'; updated: number; old: number; available: number } & Bounds)
  | { rule: 'awaitAvailable'; available: number; replicas: number; minReadySeconds: number }
  | { rule: 'awaitOldPodsGone'; terminating: number }
  /** Recreate was chosen in mid-rollout, and the new Pods keep the controller from being woken. */
  | { rule: 'oldPodsGoneUnnoticed' }
  | { rule: 'paused'; updated: number; replicas: number }
  /** Admission refused a Pod; `message` is the API's. */
  | { rule: 'podsRefused'; missing: number; message: string }
  // DaemonSet and StatefulSet
  | {
      rule: 'awaitNodes';
      updated: number;
      nodes: number;
      unavailable: number;
      maxUnavailable: number;
      maxSurge: number;
    }
  | { rule: 'awaitOrdinalAvailable'; pod: string }
  /** The Pod is of a revision that is no longer wanted, but only a healthy set is updated: it must be deleted by hand. */
  | { rule: 'stuckOnBrokenOrdinal'; pod: string }
  | { rule: 'awaitOrdinalGone'; pod: string }
  | { rule: 'heldByPartition'; partition: number; updated: number; replicas: number }
  | { rule: 'onDelete'; updated: number; replicas: number }
  // Job and CronJob
  | { rule: 'jobRunning'; active: number; succeeded: number; completions: number }
  | { rule: 'jobBackingOff'; seconds: number; failed: number; backoffLimit: number }
  | { rule: 'jobSucceeded'; succeeded: number; failed: number }
  | { rule: 'jobFailed'; reason: string; message: string; failed: number }
  | { rule: 'suspended' }
  | { rule: 'awaitSchedule'; schedule: string; nextMs: number }
  // HorizontalPodAutoscaler, recorded on the autoscaler
  | { rule: 'autoscalerSteady'; utilization: number; target: number; replicas: number }
  | { rule: 'autoscalerStabilizing'; recommended: number; replicas: number; windowSeconds: number }
  | { rule: 'autoscalerAtBound'; recommended: number; replicas: number; min: number; max: number }
  | { rule: 'autoscalerBlind'; message: string };

export class Decisions {
  /** The actions of each moment, in order. */
  readonly actions = new Timeline<Action[]>();
  readonly waits = new Timeline<Wait>();
  readonly bounds = new Timeline<Bounds>();
}

/** Decisions by the object that they are about. */
export class DecisionLog {
  private readonly byEntry = new Map<Entry, Decisions>();

  constructor(private readonly clock: Clock) {}

  of(entry: Entry): Decisions {
    let decisions = this.byEntry.get(entry);
    if (!decisions) this.byEntry.set(entry, (decisions = new Decisions()));
    return decisions;
  }

  /** Recorded on the top of the entry's chain of owners, which is the workload that the user sees. */
  act(entry: Entry, action: Action): void {
    const { actions } = this.of(entry.owner?.owner ?? entry.owner ?? entry);
    const { nowMs } = this.clock;
    if (actions.timesMs.at(-1) === nowMs) actions.latest?.push(action);
    else actions.record(nowMs, [action]);
    this.clock.markNews();
  }

  wait(entry: Entry, wait: Wait): void {
    this.recordChange(this.of(entry).waits, wait);
  }

  bound(entry: Entry, bounds: Bounds): void {
    this.recordChange(this.of(entry).bounds, bounds);
  }

  forgetBefore(atMs: number): void {
    for (const [entry, { actions, waits, bounds }] of this.byEntry) {
      if (entry.removedAtMs <= atMs) this.byEntry.delete(entry);
      else for (const timeline of [actions, waits, bounds]) timeline.forgetBefore(atMs);
    }
  }

  private recordChange<T extends object>(timeline: Timeline<T>, value: T): void {
    const { latest } = timeline;
    for (const field in value) {
      if (latest?.[field] !== value[field]) return timeline.record(this.clock.nowMs, value);
    }
  }
}
