/** What a user does to the page, with real mouse events, and what the page makes of it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from '@playwright/test';
import { playhead } from '../browser/playground';

const THUMB_PX = 16;
const MOUSE_REPORT_MS = 8;
const SCRUB_CROSSING_MS = 2_000;

/**
 * Drags maxSurge, which must be the count 2, to and fro between 2 and 8 with the button held. Each time is from an
 * input event to the end of the frame that has the changed Pods chart. The next move comes right after that.
 */
export async function dragSlider(page: Page, moves: number): Promise<number[]> {
  const slider = page.getByRole('slider', { name: 'maxSurge', exact: true });
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const stopPx = (width - THUMB_PX) / Number(await slider.getAttribute('max'));
  const moveTo = (stop: number): Promise<void> => page.mouse.move(x + THUMB_PX / 2 + stop * stopPx, y + height / 2);
  await slider.evaluate((input) => {
    const chart = document.querySelector('figure[aria-label^=Pods]');
    const shapes = (): string => Array.from(chart.querySelectorAll('path'), (path) => path.getAttribute('d')).join();
    input.addEventListener('input', async ({ timeStamp }) => {
      const before = shapes();
      let finish;
      window.charted = new Promise((resolve) => (finish = resolve));
      while (shapes() === before && performance.now() < timeStamp + 20_000) await new Promise(requestAnimationFrame);
      // A frame's style, layout and paint follow its callbacks, and the next task follows them.
      await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
      finish(shapes() === before ? undefined : performance.now() - timeStamp);
    });
  });
  await moveTo(2);
  await page.mouse.down();
  const timesMs = [];
  for (let move = 1; move <= moves; move++) {
    await moveTo(8 - Math.abs(6 - (move % 12)));
    const ms = await page.evaluate(() => window.charted);
    if (ms === undefined) throw new Error(`The chart did not follow move ${move} of the slider`);
    timesMs.push(ms);
  }
  await page.mouse.up();
  return timesMs;
}

export function play(page: Page): Promise<void> {
  return page.getByLabel('Play', { exact: true }).click();
}

/** Drags the playhead from end to end and back. Like a real mouse, this one does not wait for the page. */
export async function scrub(page: Page, forMs: number): Promise<void> {
  const { x, y, width, height } = await playhead(page).boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  const session = await page.context().newCDPSession(page);
  const moves = [];
  for (const startMs = performance.now(); performance.now() < startMs + forMs; await sleep(MOUSE_REPORT_MS)) {
    const share = 1 - Math.abs(1 - (((performance.now() - startMs) / SCRUB_CROSSING_MS) % 2));
    const point = { x: x + share * width, y: y + height / 2 };
    moves.push(session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...point }));
  }
  await Promise.all(moves);
  await page.mouse.up();
}

/** Over the last stretch of time. */
export function framesPerSecond(frame: Page | Frame, overMs: number): Promise<number> {
  return frame.evaluate(
    (spanMs) => (1000 * window.drawn.framesMs.filter((atMs) => atMs > performance.now() - spanMs).length) / spanMs,
    overMs,
  );
}

/** The longest task on the page's thread during some work. The browser reports none under 50 ms. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<string> {
  await page.evaluate(() => (window.drawn.longestTaskMs = 0));
  await work();
  const ms = await page.evaluate(() => window.drawn.longestTaskMs);
  return ms > 0 ? `${ms} ms` : 'under 50 ms';
}
