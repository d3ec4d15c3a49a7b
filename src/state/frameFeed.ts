import { dequal } from 'dequal/lite';
import type { Frame, FramePart } from '../scenario/view';
import type { Player } from './player';

/** The playhead asks for the next slice of an endless run when it is this close to the end, in real time. */
const LOOK_AHEAD_MS = 2_000;

/** Keeps a player's frame at its playhead, with one request under way at most. */
export class FrameFeed {
  private readonly parts: FramePart[] = [];
  private fetching = false;
  private stale = false;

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
      const frame = await player.ask((engine, moment) => engine.frame(moment, [...new Set(this.parts)]));
      if (frame) player.store.setState((state) => ({ frame: keepUnchanged(frame, state.frame) }));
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

/** Most ticks change nothing but the time, and then nothing has to render. */
function keepUnchanged(frame: Frame, previous: Frame | undefined): Frame {
  if (!previous) return frame;
  const keep = <T>(next: T, old: T | undefined): T => (old !== undefined && dequal(next, old) ? old : next);
  const lanes = frame.lanes.map((lane) =>
    keep(
      lane,
      previous.lanes.find(({ id }) => id === lane.id),
    ),
  );
  const kept: Record<string, unknown> = { ...previous };
  const parts = Object.entries({ ...frame, lanes }).map(([name, part]) => [name, keep(part, kept[name])]);
  return { ...frame, ...Object.fromEntries(parts) };
}
