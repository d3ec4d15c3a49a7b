import { createStore } from 'zustand/vanilla';
import type { Overview, Span } from '../scenario/overview';
import { combineTracks, NO_TRACK, type Track } from './track';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 60] as const;

/** An idle stretch of any length goes by in this much real time. */
const SKIP_MS = 900;
/** After a stall or a hidden tab, playback goes on from where it was. */
const LONGEST_TICK_MS = 250;

export interface PlaybackState {
  atMs: number;
  playing: boolean;
  speed: number;
  loop: boolean;
  /** The terminal is in use: the clock runs on past the end of the story, and skips nothing. */
  live: boolean;
  /** Out of sight, it stands still without being paused. A hidden tab does so by itself. */
  resting: boolean;
  /** The playhead moves in steps of at least this much simulated time, for pages that have many clocks. */
  leastStepMs: number;
  /** It stopped by reaching the end, and not because someone paused it. */
  ended: boolean;
  /** The idle stretch that it is hurrying through. */
  skipping?: Span;
  /** Counts the times that the playhead was moved by hand. */
  seeks: number;
  /** All the runs on this clock, taken together. */
  track: Track;
}

/** A clock for one run, or for several that play side by side. */
export class Playback {
  readonly store = createStore<PlaybackState>(() => ({
    atMs: 0,
    playing: false,
    speed: 1,
    loop: false,
    live: false,
    resting: false,
    leastStepMs: 0,
    ended: false,
    seeks: 0,
    track: NO_TRACK,
  }));
  private readonly overviews = new Map<string, Overview>();
  private ticking = false;

  constructor() {
    this.store.subscribe(() => this.keepTicking());
  }

  get atMs(): number {
    return this.store.getState().atMs;
  }

  /** At the end of the story, it starts again. */
  play(): void {
    const { atMs, track, live } = this.store.getState();
    if (!live && !track.more && atMs >= track.endMs) this.seek(0);
    this.store.setState({ playing: true, ended: false });
  }

  pause(): void {
    this.store.setState({ playing: false, ended: false, skipping: undefined });
  }

  toggle(): void {
    if (this.store.getState().playing) this.pause();
    else this.play();
  }

  seek(atMs: number): void {
    this.store.setState(({ seeks }) => ({
      atMs: Math.max(0, atMs),
      seeks: seeks + 1,
      ended: false,
      skipping: undefined,
    }));
  }

  /** Pauses on the next or previous decision, or at the end or start if there is none. */
  stepDecision(direction: 1 | -1): void {
    const { atMs, track } = this.store.getState();
    this.pause();
    this.seek(
      direction > 0
        ? (track.decisionsMs.find((ms) => ms > atMs) ?? Math.max(atMs, track.endMs) + (track.more ? 1 : 0))
        : (track.decisionsMs.findLast((ms) => ms < atMs) ?? 0),
    );
  }

  set(options: Partial<Pick<PlaybackState, 'speed' | 'loop' | 'resting' | 'leastStepMs'>>): void {
    this.store.setState(options);
  }

  setLive(live: boolean): void {
    if (live === this.store.getState().live) return;
    this.store.setState(live ? { live, speed: 1, playing: true, ended: false } : { live });
  }

  /** Players call this. */
  setRun(key: string, overview: Overview | undefined): void {
    if (overview) this.overviews.set(key, overview);
    else this.overviews.delete(key);
    this.store.setState({ track: combineTracks([...this.overviews.values()]) });
  }

  /** Moves on by so much real time. */
  advance(realMs: number): void {
    const { atMs, speed, live, loop, track } = this.store.getState();
    let nextMs = atMs + realMs * speed;
    if (live) return this.store.setState({ atMs: nextMs, skipping: undefined });
    if (atMs >= track.endMs) {
      if (loop) this.seek(0);
      else if (!track.more) this.store.setState({ playing: false, ended: true, skipping: undefined });
      return;
    }
    const skipping = track.idle.find((span) => span.fromMs <= atMs && atMs < span.toMs);
    if (skipping) {
      const hurriedMs = atMs + (realMs * (skipping.toMs - skipping.fromMs)) / SKIP_MS;
      nextMs = Math.max(nextMs, Math.min(hurriedMs, skipping.toMs));
    }
    this.store.setState({ atMs: Math.min(nextMs, track.endMs), skipping });
  }

  private get running(): boolean {
    const { playing, resting } = this.store.getState();
    return playing && !resting && this.overviews.size > 0;
  }

  private keepTicking(): void {
    if (this.ticking || !this.running) return;
    this.ticking = true;
    const tickFrom = (lastMs?: number): void => {
      requestAnimationFrame((nowMs) => {
        const { speed, leastStepMs } = this.store.getState();
        const realMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_TICK_MS);
        const isDue = lastMs === undefined || realMs * speed >= leastStepMs;
        if (this.running && isDue) this.advance(realMs);
        this.ticking = this.running;
        if (this.ticking) tickFrom(isDue ? nowMs : lastMs);
      });
    };
    tickFrom();
  }
}
