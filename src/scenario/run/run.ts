/** Scenario in, run out. A run holds the whole story, so that looking at any moment of it is a look-up. */
import { LimitError } from '../../kube/limits';
import type { Scenario, WorkloadId } from '../scenario';
import type { WorkloadSummary } from '../overview';
import { guardedReplay } from './forecast';
import { Replay } from './replay';
import { LONGEST_RUN_MS, playToEnd } from './storyEnd';
import { summarise } from './totals';
import { type WorkloadLog, workloadId } from './workloadLog';

/** The story goes on this long after its last news, so that the end can be seen. */
const TAIL_MS = 4_000;
const SHORTEST_STORY_MS = 10_000;
/** What follows the story is computed this far ahead of the playhead. */
const SLICE_MS = 120_000;
/** Past the story, the change log is cut back when it has grown by this much. */
const SPARE_CHANGES = 20_000;

export class Run {
  readonly scenario: Scenario;
  readonly storyEndMs: number;
  /** The part of the run that can be looked at. */
  startMs = 0;
  endMs: number;
  private summaries: WorkloadSummary[] | undefined;
  private changesAllowed: number;
  private lastMs = LONGEST_RUN_MS;

  /** Takes a replay that has been played to its end: see `runScenario`. */
  constructor(public replay: Replay) {
    this.scenario = replay.scenario;
    const lastMs = Math.max(replay.steppedMs, this.newsMs().at(-1) ?? 0);
    this.endMs = this.storyEndMs = Math.max(SHORTEST_STORY_MS, Math.ceil((lastMs + TAIL_MS) / 1000) * 1000);
    replay.runUntil(this.endMs);
    this.changesAllowed = replay.cluster.store.changes + SPARE_CHANGES;
  }

  /** In order of creation, with bare Pods last. Stand-ins that were supplied are not the user's, and are left out. */
  get workloads(): WorkloadLog[] {
    const { census, supplied } = this.replay;
    const standIns = supplied.flatMap((each) =>
      each.code === 'object' ? workloadId({ kind: each.kind, metadata: each }) : [],
    );
    const logs = [...census.workloads.values()].filter(({ id }) => !standIns.includes(id));
    return logs.sort((a, b) => Number(a.kind === 'Pod') - Number(b.kind === 'Pod'));
  }

  /** Each workload's outcome and totals. */
  get summary(): WorkloadSummary[] {
    return (this.summaries ??= this.workloads.map((log) => summarise(this.replay, log, this.storyEndMs)));
  }

  get more(): boolean {
    return this.replay.nextMs < this.lastMs && this.endMs < this.lastMs;
  }

  /** The workload with this id or, failing that, the one that the story is about. */
  focus(id: WorkloadId | undefined): WorkloadLog | undefined {
    const named = id === undefined ? undefined : this.replay.census.workloads.get(id);
    if (named) return named;
    const { workloads } = this;
    const changed = workloads.findLast((log) => log.changedMs > log.latest.createdAtMs && log.changedMs >= 0);
    return workloads.find((log) => log.shippedMs.length > 0) ?? changed ?? workloads[0];
  }

  /** When Pods or controllers did something new, in order. A refused eviction is tried again for ever, so it is no news. */
  newsMs(): number[] {
    const { cluster, census } = this.replay;
    const actedMs = [...census.workloads.values()].flatMap(({ latest }) => {
      const { timesMs, values } = cluster.decisions.of(latest).actions;
      return timesMs.filter((atMs, index) => atMs >= 0 && values[index]?.some(({ rule }) => rule !== 'refuseEviction'));
    });
    return census.newsMs.concat(actedMs).sort((a, b) => a - b);
  }

  /**
   * Makes a time, and those after it up to `untilMs`, ones that can be looked at. A run that never settles forgets its
   * past as it goes, and plays it again if asked.
   */
  reach(atMs: number, untilMs: number = atMs): void {
    if (Math.max(0, atMs) < this.startMs) {
      this.replay = new Replay(this.scenario);
      this.startMs = 0;
      this.endMs = this.storyEndMs;
      this.replay.runUntil(this.endMs);
    }
    const { replay } = this;
    const { clock, store } = replay.cluster;
    try {
      while (clock.nowMs < Math.min(untilMs, this.lastMs)) {
        replay.runUntil(Math.min(untilMs, this.lastMs, Math.max(replay.nextMs, clock.nowMs + SLICE_MS)));
        if (store.changes > this.changesAllowed)
          this.forgetBefore(Math.min(atMs - SLICE_MS, (this.startMs + clock.nowMs) / 2));
      }
    } catch (error) {
      // Jobs that never end pile up until they pass a limit. The story was told long before, so the run just stops.
      if (!(error instanceof LimitError)) throw error;
      this.lastMs = clock.nowMs;
    }
  }

  /** Moves the end of the axis on, if the playhead has come near it and more is to come. */
  extendPast(atMs: number): void {
    this.reach(atMs);
    if (!this.more || atMs < this.endMs - TAIL_MS) return;
    const aheadMs = Math.max(this.endMs, atMs) + SLICE_MS;
    // A command that retries for ever has been played far ahead already, and nothing new waits there.
    const untilMs = this.replay.isBlocked ? aheadMs : Math.max(aheadMs, this.replay.nextMs + SLICE_MS / 4);
    this.reach(atMs, untilMs);
    this.endMs = Math.min(untilMs, this.lastMs);
  }

  private forgetBefore(atMs: number): void {
    const { cluster, census } = this.replay;
    this.summaries = this.summary;
    this.startMs = Math.max(this.startMs, Math.floor(atMs));
    cluster.forgetBefore(this.startMs);
    census.forgetBefore(this.startMs);
    this.changesAllowed = Math.max(this.changesAllowed, cluster.store.changes + SPARE_CHANGES / 2);
  }
}

/** Throws a ProblemError or LimitError for a scenario that is refused. */
export function runScenario(scenario: Scenario): Run {
  const replay = guardedReplay(scenario);
  for (const _ of playToEnd(replay));
  return new Run(replay);
}
