/** The page in headless Chromium at 1440 × 900, which draws without a graphics card. See browser.ts and gestures.ts. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { defaultWith, linkOf, openLoaded, SITE_URL, withBrowser, withPage } from './browser';
import { dragSlider, framesPerSecond, longestTask, play, scrub } from './gestures';
import { figure, median, percentile, row } from './measure';

const SAMPLE_MS = 4_000;
/** The new version has just shipped, so the seconds that follow are the busiest. */
const AT_ROLLOUT = { atMs: 5_000, paused: true };

async function benchSlider(page: Page, replicas: number, targetMs: number): Promise<void> {
  await openLoaded(page, linkOf(defaultWith({ replicas, maxSurge: 2 }), AT_ROLLOUT));
  await play(page);
  const timesMs = await dragSlider(page, 100);
  row(
    `Slider to new chart at ${replicas} replicas, while playing`,
    `p95 ${figure(percentile(timesMs, 95))} ms, median ${figure(median(timesMs))} ms`,
    `p95 ${targetMs} ms`,
  );
}

async function benchFrames(page: Page, replicas: number, target: string): Promise<void> {
  await openLoaded(page, linkOf(defaultWith({ replicas, bootSeconds: 1 }), AT_ROLLOUT));
  await play(page);
  for (const [what, work] of Object.entries({
    Playback: () => page.waitForTimeout(SAMPLE_MS),
    Scrubbing: () => scrub(page, SAMPLE_MS + 200),
  })) {
    const task = await longestTask(page, work);
    const rate = figure(await framesPerSecond(page, SAMPLE_MS));
    row(`${what} at ${figure(replicas)} Pods`, `${rate} frames a second, longest task ${task}`, target);
  }
}

/** Chromium slows the page's thread, and not its workers. The times count from the start of navigation. */
async function benchSlowLaptop(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(SITE_URL);
  await page.waitForFunction(() => window.drawn.framesMs.length > 1);
  const movingMs = await page.evaluate(() => window.drawn.framesMs[1]);
  row('CPU throttled 4×: first moving frame', `${figure(movingMs / 1000)} s`, '1.5 s');
  await page.locator('.monaco-editor .view-line').first().waitFor();
  await page.waitForFunction(() => Number.parseFloat(document.querySelector('[role=timer]')?.textContent) >= 5);
  await page.waitForTimeout(2 * SAMPLE_MS);
  row(
    'CPU throttled 4×: the default rollout',
    `${figure(await framesPerSecond(page, 2 * SAMPLE_MS))} frames a second`,
    '30',
  );
}

/** A post with ten embeds one under the other, and a wall that has all ten in view. Those out of view should rest. */
async function benchEmbeds(page: Page, folder: string): Promise<void> {
  const embed = `<iframe src="${SITE_URL}?embed&loop" width="640" height="620" style="border:0"></iframe>`;
  writeFileSync(join(folder, 'post.html'), `<!doctype html><body style="margin:0">${embed.repeat(10)}`);
  await page.setViewportSize({ width: 3300, height: 1300 });
  await page.goto(pathToFileURL(join(folder, 'post.html')).href);
  const embeds = page.mainFrame().childFrames();
  for (const frame of embeds)
    await frame.waitForFunction(() => window.drawn.framesMs.length > 1 && document.querySelector('figure'));
  for (const [layout, size] of Object.entries({
    'all in view': { width: 3300, height: 1300 },
    'in a post': { width: 800, height: 900 },
  })) {
    await page.setViewportSize(size);
    await page.waitForTimeout(1_000 + SAMPLE_MS);
    const rates = (await Promise.all(embeds.map((frame) => framesPerSecond(frame, SAMPLE_MS)))).filter(Boolean);
    row(
      `Ten embeds, ${layout}`,
      `${rates.length} playing, the slowest at ${figure(Math.min(...rates))} frames a second`,
      '20, the rate of an embed',
    );
  }
}

export function benchPage(folder: string): Promise<void> {
  return withBrowser(async (browser) => {
    const parts: ((page: Page) => Promise<void>)[] = [
      (page) => benchSlider(page, 10, 50),
      (page) => benchSlider(page, 100, 100),
      (page) => benchFrames(page, 200, '60'),
      (page) => benchFrames(page, 1_000, '60'),
      (page) => benchFrames(page, 10_000, 'no task over 100 ms'),
      benchSlowLaptop,
      (page) => benchEmbeds(page, folder),
    ];
    for (const part of parts) await withPage(browser, part);
  });
}
