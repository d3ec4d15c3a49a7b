/** A scene, laid out beside the page where nobody sees it, with a playhead of its own. */
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Player } from '../../state/player';
import { NO_TRACK, type Track } from '../../state/track';
import styles from './Pictures.module.css';
import { type Snapshot, snapshot } from './snapshot/snapshot';

export interface Scene {
  element: ReactNode;
  /** Paused, on one clock, and the studio's to close. A scene with none is a still. */
  players?: Player[];
}

const SETTLE_MS = 60;
const MOST_SETTLING_ROUNDS = 30;

/** Lets React render. Unlike a timer, a message is not held back while the tab is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

function frameArrived(player: Player): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const { frame, overview, failure } = player.state;
      if (overview && failure === undefined && frame?.atMs !== player.moment.atMs) return;
      unsubscribe();
      if (failure === undefined) resolve();
      else reject(new Error(failure));
    };
    const unsubscribe = player.store.subscribe(check);
    check();
  });
}

export class Studio {
  private readonly stage = Object.assign(document.createElement('div'), { className: styles.studio, inert: true });
  private readonly root = createRoot(this.stage);
  private readonly players: Player[];
  private readonly startMs: number;
  private readonly agesMs = new WeakMap<Animation, number>();

  constructor({ element, players = [] }: Scene, widthRem: number) {
    this.players = players;
    this.startMs = players[0]?.playback.atMs ?? 0;
    this.stage.style.width = `${widthRem}rem`;
    document.body.append(this.stage);
    flushSync(() => this.root.render(element));
  }

  get track(): Track {
    return this.players[0]?.playback.store.getState().track ?? NO_TRACK;
  }

  async seek(atMs: number): Promise<void> {
    this.players[0]?.playback.seek(Math.round(atMs));
    await Promise.all(this.players.map(frameArrived));
    await nextTask();
  }

  /** The moment that the scene came with, once its parts have measured themselves and stopped changing. */
  async still(): Promise<Snapshot> {
    this.stage.style.minHeight = '';
    await this.seek(this.startMs);
    await document.fonts.ready;
    let picture = this.shoot();
    for (let round = 0, last = ''; round < MOST_SETTLING_ROUNDS && picture.markup !== last; round++) {
      last = picture.markup;
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), SETTLE_MS));
      await nextTask();
      picture = this.shoot();
    }
    return picture;
  }

  /** From now on it is never shorter than it is. */
  keepHeight(): void {
    this.stage.style.minHeight = `${Math.ceil(this.stage.getBoundingClientRect().height)}px`;
  }

  /** Whatever is fading or gliding moves on by `frameMs` of the film's time, or else to its end. */
  shoot(frameMs = Infinity): Snapshot {
    for (const animation of this.stage.getAnimations({ subtree: true })) {
      const ageMs = (this.agesMs.get(animation) ?? 0) + frameMs;
      const endMs = Number(animation.effect?.getComputedTiming().endTime);
      this.agesMs.set(animation, ageMs);
      if (ageMs >= endMs) animation.cancel();
      else {
        animation.pause();
        animation.currentTime = ageMs;
      }
    }
    return snapshot(this.stage);
  }

  close(): void {
    this.stage.remove();
    // It may be called while the page's own root is rendering.
    queueMicrotask(() => this.root.unmount());
    for (const player of this.players) player.close();
  }
}
