/** A 20 × 20 sweep of a 20-replica rollout in the production build, on two workers. */
import type { Browser, Page } from '@playwright/test';
import type { Sweep } from '../../src/experiments/sweep/sweep';
import { packLink } from '../../src/share/link';
import { defaultWith, rendererCpuMs, SITE_URL, withBrowser } from './browser';
import { figure, median, row } from './measure';

const SIDE = 20;
const ROUNDS = 3;

function sweepLink(seed: number): string {
  const values = Array.from({ length: SIDE }, (_, count) => count);
  const document: Sweep = {
    sweep: 1,
    title: '',
    scenario: defaultWith({ replicas: SIDE, seed }),
    vary: [
      { setting: 'maxSurge', values },
      { setting: 'maxUnavailable', values },
    ],
    measure: 'seconds',
    seeds: 1,
  };
  return `${SITE_URL}#${packLink({ kind: 'sweep', document })}`;
}

/** From the empty heat map to the full one. */
async function timeSweep(browser: Browser, page: Page, seed: number): Promise<{ wallMs: number; cpuMs: number }> {
  const progressIs = (shown: boolean): Promise<unknown> =>
    page.waitForFunction((wanted) => Boolean(document.querySelector('main progress')) === wanted, shown, {
      polling: 10,
    });
  await page.goto(sweepLink(seed), { waitUntil: 'commit' });
  await progressIs(true);
  const [startMs, startCpuMs] = [performance.now(), await rendererCpuMs(browser)];
  await progressIs(false);
  const result = { wallMs: performance.now() - startMs, cpuMs: (await rendererCpuMs(browser)) - startCpuMs };
  await page.getByText(`${SIDE * SIDE} runs`, { exact: true }).waitFor();
  return result;
}

export function benchSweep(): Promise<void> {
  return withBrowser(async (browser) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
    const runs = [];
    // Another seed each time, or the page would answer from the runs that it has kept.
    for (let seed = 1; seed <= 1 + ROUNDS; seed++) runs.push(await timeSweep(browser, page, seed));
    for (const [when, some] of Object.entries({ 'new workers': runs.slice(0, 1), 'later sweeps': runs.slice(1) })) {
      const seconds = (part: 'wallMs' | 'cpuMs'): string => figure(median(some.map((run) => run[part])) / 1000);
      row(
        `20 × 20 sweep of 20 replicas in the page, ${when}`,
        `${seconds('wallMs')} s (${seconds('cpuMs')} s of CPU)`,
        '2 s',
      );
    }
  });
}
