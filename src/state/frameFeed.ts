import type { Frame, FramePart } from '../scenario/frame';
import { applyDelta, type Delta } from '../worker/delta';
import type { Player } from './player';

/** The playhead asks for the next slice of an endless run when it is this close to the end, in real time. */
const LOOK_AHEAD_MS = 2_000;

/** Keeps a player's frame at its playhead, with one request under way at most. */
export class FrameFeed {
  private readonly parts: FramePart[] = [];
  private fetching = false;
  private stale = false;
  private turn = 0;

  constructor(private readonly player: Player) {}

  /** Adds a costly part to every frame, until the returned function is called. */
  include(part: FramePart): () => void {
    this.parts.push(part);
    this.refresh();
    return () => this.parts.splice(this.parts.indexOf(part), 1);
  }

  refresh(): void {
    this.stale = true;
    if (!this.fetching && this.player.state.overview) void this.fetch();
  }

  private async fetch(): Promise<void> {
    const { player } = this;
    this.fetching = true;
    while (this.stale) {
      this.stale = false;
      await this.fetchSlice();
      const delta = await player.ask<Delta>((engine, moment) =>
        engine.frame(moment, [...new Set(this.parts)], ++this.turn),
      );
      if (delta) player.store.setState(({ frame }) => ({ frame: applyDelta(frame, delta) as Frame }));
    }
    this.fetching = false;
  }

  private async fetchSlice(): Promise<void> {
    const { overview, busy } = this.player.state;
    if (!overview || busy) return;
    const { atMs, speed, playing, loop } = this.player.playback.store.getState();
    const aheadMs = atMs + (playing && !loop ? LOOK_AHEAD_MS * speed : 0);
    if (atMs < overview.startMs) await this.player.review(atMs);
    else if (overview.more && aheadMs > overview.endMs) await this.player.review(Math.ceil(aheadMs));
  }
}
