import { createStore } from 'zustand/vanilla';
import type { DraftReview } from '../scenario/details';
import type { Drafts } from './draft';
import type { Player } from './player';
import type { PlayerState } from './playerState';

/** A run that ended this long ago, with none after it, was not one of a drag that is still moving. */
const DRAG_PAUSE_MS = 150;

/** The worker's verdict, with the tab and text that it is about: typing may have moved on since. */
export interface Reviewed extends DraftReview {
  key: string;
  text: string;
}

/** Live objects change when a step acts or an autoscaler scales. Most frames leave them, and so the review, as they were. */
function liveState({ overview, frame }: PlayerState): string {
  const passed = (ms: number | undefined): boolean => ms !== undefined && ms <= (frame?.atMs ?? 0);
  const edges = overview?.steps.reduce(
    (sum, step) => sum + Number(passed(step.startMs)) + Number(passed(step.endMs)),
    0,
  );
  return `${edges} ${frame?.workload?.id} ${frame?.workload?.desired}`;
}

/** Keeps a review of the open tab, with one request under way at most, for as long as an editor shows it or it is edited. */
export class ReviewFeed {
  readonly store = createStore<{ review?: Reviewed }>(() => ({}));
  private watchers = 0;
  private stale = false;
  private fetching?: Promise<void>;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly player: Player,
    private readonly drafts: Drafts,
  ) {
    drafts.store.subscribe(() => void this.refresh());
    player.store.subscribe((now, before) => {
      if (before.busy && !now.busy) this.refreshAfterRun();
      else if (!this.pause && liveState(now) !== liveState(before)) void this.refresh();
    });
  }

  watch(): () => void {
    this.watchers++;
    void this.refresh();
    return () => this.watchers--;
  }

  /** Resolves once the review is that of the present text. */
  async refresh(): Promise<void> {
    // Unedited text can wait until a drag pauses, and leave the worker to the run.
    if (!this.drafts.edited && (this.watchers === 0 || this.player.state.busy)) return;
    this.stale = true;
    await (this.fetching ??= this.fetch());
  }

  private refreshAfterRun(): void {
    clearTimeout(this.pause);
    if (this.drafts.edited) void this.refresh();
    this.pause = setTimeout(() => {
      this.pause = undefined;
      void this.refresh();
    }, DRAG_PAUSE_MS);
  }

  private async fetch(): Promise<void> {
    while (this.stale) {
      this.stale = false;
      const { key, version } = this.drafts.tab;
      const { text } = this.drafts;
      const review = await this.player.ask((engine, moment) => engine.reviewDraft(moment, text, version));
      this.store.setState({ review: review && { ...review, key, text } });
    }
    this.fetching = undefined;
  }
}
