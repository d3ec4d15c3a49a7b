import TinyQueue from 'tinyqueue';
import type { Entry } from '../../engine/core/entry';
import type { PodEntry } from '../../engine/pods/podEntry';
import type { KubeObject } from '../../kube/types';
import type { WorkloadId } from '../scenario';
import { Tally } from './tally';

export function workloadId({ kind, metadata }: Pick<KubeObject, 'kind' | 'metadata'>): WorkloadId {
  return `${kind}/${metadata.namespace || 'default'}/${metadata.name}`;
}

/** A Pod's stay in one lane. */
export interface Seat {
  readonly pod: PodEntry;
  readonly lane: LaneLog;
  /** Its place, from 0, among all the Pods that the lane has had. */
  readonly serial: number;
  readonly slot: number;
  readonly fromMs: number;
  toMs: number;
  /** Where the Pod sat first, if it has changed owner since. */
  readonly first: Seat | undefined;
  /** How often it has begun to fail. */
  failures: number;
  troubled: boolean;
  wasAvailable: boolean;
}

export function podIdOf(seat: Seat): string {
  const { lane, serial } = seat.first ?? seat;
  return `${lane.id}/${serial}`;
}

/** The Pods of one revision over time, or those with no owner in one namespace. */
export class LaneLog {
  readonly tally = new Tally();
  seats: Seat[] = [];
  slots = 0;
  private seated = 0;
  private readonly freeSlots = new TinyQueue<number>();

  constructor(
    readonly id: string,
    /** Its place, from 0, among its workload's revisions. */
    readonly order: number,
    readonly workload: WorkloadLog | undefined,
    readonly entry: Entry | undefined,
  ) {}

  /** A newcomer takes the first free slot, so nothing moves to make room for it. */
  seat(pod: PodEntry, fromMs: number, former: Seat | undefined): Seat {
    const seat = {
      pod,
      lane: this,
      serial: this.seated++,
      slot: this.freeSlots.pop() ?? this.slots++,
      fromMs,
      toMs: Infinity,
      first: former?.first ?? former,
      failures: 0,
      troubled: false,
      wasAvailable: false,
    };
    this.seats.push(seat);
    return seat;
  }

  vacate(seat: Seat, atMs: number): void {
    seat.toMs = atMs;
    this.freeSlots.push(seat.slot);
  }

  seatsAt(atMs: number): Seat[] {
    return this.seats.filter((seat) => seat.fromMs <= atMs && atMs < seat.toMs);
  }

  forgetBefore(atMs: number): void {
    this.tally.forgetBefore(atMs);
    this.seats = this.seats.filter((seat) => seat.toMs > atMs);
  }
}

/** One workload over time. Deleted and made again under its name, it is the same workload with another entry. */
export class WorkloadLog {
  readonly id: WorkloadId;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
  readonly entries: Entry[];
  readonly tally = new Tally();
  lanes: LaneLog[] = [];
  /** When its Pod template changed. */
  readonly shippedMs: number[] = [];
  /** When it was made, or its spec last changed. */
  changedMs: number;
  /** When one of its Pods last did something new. */
  progressMs = 0;
  private lanesMade = 0;

  constructor(public latest: Entry) {
    this.id = workloadId(latest.object);
    this.kind = latest.object.kind;
    this.namespace = latest.namespace;
    this.name = latest.name;
    this.entries = [latest];
    this.changedMs = latest.createdAtMs;
  }

  addLane(entry: Entry): LaneLog {
    const lane = new LaneLog(`${this.id}#${this.lanesMade}`, this.lanesMade++, this, entry);
    this.lanes.push(lane);
    return lane;
  }

  entryAt(atMs: number): Entry | undefined {
    return this.entries.findLast((entry) => entry.at(atMs));
  }

  forgetBefore(atMs: number): void {
    this.tally.forgetBefore(atMs);
    for (const lane of this.lanes) lane.forgetBefore(atMs);
    this.lanes = this.lanes.filter(({ entry, seats }) => seats.length > 0 || (entry && entry.removedAtMs > atMs));
  }
}
