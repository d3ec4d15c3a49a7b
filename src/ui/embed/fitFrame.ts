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
  let told = { widthPx: 0, heightPx: 0 };
  let size = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const neededPx = (): number => {
    card.style.minHeight = '0';
    const { height } = card.getBoundingClientRect();
    card.style.minHeight = '';
    return Math.ceil(height);
  };

  const report = (): void => {
    // It only grows while its width stays, so that the text below it does not jump about as the rollout plays.
    const heightPx = Math.max(neededPx(), innerWidth === told.widthPx ? told.heightPx : 0);
    if (heightPx !== told.heightPx) tellHost({ type: 'rollout-playground:height', heightPx });
    told = { widthPx: innerWidth, heightPx };
  };

  const shrink = (): void => {
    timer = undefined;
    while (neededPx() > innerHeight && size < SIZES.length - 1) style.fontSize = SIZES[++size] ?? '';
    style.overflowY = neededPx() > innerHeight ? '' : 'hidden';
  };

  const check = (): void => {
    if (size === 0) report();
    timer ??= setTimeout(shrink, HOST_PATIENCE_MS);
  };

  const startOver = (): void => {
    size = 0;
    Object.assign(style, { fontSize: '', overflowY: 'hidden' });
    check();
  };

  new ResizeObserver(check).observe(card);
  addEventListener('resize', startOver);
  startOver();
}
