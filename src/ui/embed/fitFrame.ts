/** An embed tells its host how tall it wants to be. In a frame that is shorter, it shrinks sooner than scroll. */
import { tellHost } from './embedContent';

/** From the largest type to the smallest that is still easy to read. */
const SCALES = [1, 0.94, 0.88, 0.82];
/** How long a host has to follow a new height, before the frame counts as too short. */
const HOST_PATIENCE_MS = 300;

export function fitFrame(card: HTMLElement): void {
  const root = document.documentElement;
  let told = { widthPx: 0, heightPx: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  const heightAt = (scale: number): number => {
    root.style.fontSize = `${100 * scale}%`;
    card.style.minHeight = '0';
    const { height } = card.getBoundingClientRect();
    card.style.minHeight = '';
    return Math.ceil(height);
  };

  const settle = (): void => {
    // It only grows while its width stays, so that the text below it does not jump about as the rollout plays.
    const heightPx = Math.max(heightAt(1), innerWidth === told.widthPx ? told.heightPx : 0);
    if (heightPx !== told.heightPx) tellHost({ type: 'rollout-playground:height', heightPx });
    told = { widthPx: innerWidth, heightPx };
  };

  const shrink = (): void => {
    timer = undefined;
    settle();
    // In a tab of its own there is no other page whose scrolling it could take.
    const fits = parent === window || SCALES.some((scale) => heightAt(scale) <= innerHeight);
    root.style.overflowY = fits && parent !== window ? 'hidden' : '';
  };

  const onResize = (): void => {
    if (root.style.fontSize === '100%' || root.style.fontSize === '') settle();
    timer ??= setTimeout(shrink, HOST_PATIENCE_MS);
  };
  new ResizeObserver(onResize).observe(card);
  addEventListener('resize', onResize);
}
