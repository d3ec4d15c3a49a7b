/** The production build in Chromium, for the parts that measure the page. */
import { type Browser, chromium, type Page } from '@playwright/test';
import { WhatIfs } from '../../src/experiments/whatIfs';
import type { Scenario } from '../../src/scenario/scenario';
import { DEFAULT_SCENARIO } from '../../src/scenario/starters/rolling';
import { packLink } from '../../src/share/link';
import type { SharedView } from '../../src/share/shared';
import { findBrowser } from '../browser/findBrowser';
import serveSite, { PORT } from '../browser/serveSite';

export const SITE_URL = `http://127.0.0.1:${PORT}/`;

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser() });
}

export async function withBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const stopServing = await serveSite();
  const browser = await launch();
  try {
    await work(browser);
  } finally {
    await browser.close();
    stopServing();
  }
}

/** A first visit: nothing is cached or stored. The page and its frames note when they draw, in `window.drawn`. */
export async function withPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  // tsx wraps each named function in this call, those that are sent to the page too.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(watchDrawing);
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

/** An animation frame counts only if the worker has sent a picture of a new moment since the one before it. */
function watchDrawing(): void {
  const drawn = (window.drawn = { framesMs: [], longestTaskMs: 0 });
  let isAwaited = false;
  window.Worker = new Proxy(Worker, {
    construct(target, args) {
      const worker = new target(...args);
      worker.addEventListener('message', ({ data }) => {
        // The first frame comes whole, and each later one as what has changed.
        const isNewMoment = data?.value?.value?.lanes ?? data?.value?.fields?.atMs;
        if (!isNewMoment || isAwaited) return;
        isAwaited = true;
        requestAnimationFrame(() => {
          isAwaited = false;
          drawn.framesMs.push(performance.now());
        });
      });
      return worker;
    },
  });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) drawn.longestTaskMs = Math.max(drawn.longestTaskMs, duration);
  }).observe({ type: 'longtask' });
}

export function defaultWith(settings: Parameters<WhatIfs['scenarioWith']>[0]): Scenario {
  return new WhatIfs({ scenario: DEFAULT_SCENARIO }).scenarioWith(settings);
}

export function linkOf(document: Scenario, view: SharedView = {}): string {
  return `${SITE_URL}#${packLink({ kind: 'scenario', document, view })}`;
}

/** Opens the page, and waits until the run, its charts and Monaco are there and the page has had a moment's rest. */
export async function openLoaded(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('.monaco-editor .view-line').first().waitFor();
  await page.locator('figure').first().waitFor();
  await page.waitForTimeout(1_000);
}

/** Of the processes that run the page and its workers. */
export async function rendererCpuMs(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.reduce((total, { type, cpuTime }) => total + (type === 'renderer' ? 1000 * cpuTime : 0), 0);
}
