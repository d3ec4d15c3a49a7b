/** An embed tells its host how tall it wants to be. In a frame that stays shorter, it shrinks sooner than scroll. */
import { tellHost } from './embedContent';

/** Sizes of type, down to the smallest that is still easy to read. */
const SIZES = ['', '94%', '88%', '82%'];
/** How long a host has to follow a new height, before the frame counts as too short. */
const HOST_PATIENCE_MS = 300;

export function fitFrame(card: HTMLElement): void {
  // In a tab of its own there is no other page whose scrolling it could take.
  if (parent === window) return;
  const { style } = document.documentElement;
  let toldPx = 0;
  let settledWidthPx = 0;
  let size = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const neededPx = (): number => {
    card.style.minHeight = '0';
    const { height } = card.getBoundingClientRect();
    card.style.minHeight = '';
    return Math.ceil(height);
  };

  /** It only grows while its width stays, so that the text below it does not jump about as the rollout plays. */
  const report = (): boolean => {
    const heightPx = Math.max(neededPx(), innerWidth === settledWidthPx ? toldPx : 0);
    const isNews = heightPx !== toldPx;
    if (isNews) tellHost({ type: 'rollout-playground:height', heightPx: (toldPx = heightPx) });
    return isNews;
  };

  const settle = (): void => {
    // The lanes take a moment to follow a new width, so the first height at that width may have been too much.
    if (size === 0 && report()) return check();
    settledWidthPx = innerWidth;
    while (neededPx() > innerHeight && size < SIZES.length - 1) style.fontSize = SIZES[++size] ?? '';
    style.overflowY = neededPx() > innerHeight ? '' : 'hidden';
  };

  const check = (): void => {
    if (size === 0) report();
    clearTimeout(timer);
    timer = setTimeout(settle, HOST_PATIENCE_MS);
  };

  const startOver = (): void => {
    size = 0;
    if (innerWidth !== settledWidthPx) settledWidthPx = 0;
    Object.assign(style, { fontSize: '', overflowY: 'hidden' });
    check();
  };

  new ResizeObserver(check).observe(card);
  addEventListener('resize', startOver);
  startOver();
}
