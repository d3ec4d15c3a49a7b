/** The page's memory while a story that never settles is left playing at 60×, for a real hour. */
import type { Browser, Page } from '@playwright/test';
import serveSite from '../browser/serveSite';
import { launch, linkOf, openLoaded, withPage } from './browser';
import { figure, row } from './measure';
import { endlessStories } from './stories';

const SAMPLES = 12;
const SAMPLE_MS = 300_000;

/** The heaps of the page and of its workers, after a collection in each. */
async function heapMb(browser: Browser, page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await (await browser.newBrowserCDPSession()).send('Target.getTargets');
  await session.send('HeapProfiler.collectGarbage');
  let bytes = (await session.send('Runtime.getHeapUsage')).usedSize;
  // Playwright has no session for a worker, so the page's carries the messages.
  let onAnswer;
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result, error } = JSON.parse(message);
    if (id) onAnswer(error ? Promise.reject(new Error(error.message)) : result);
  });
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    const ask = async (method: string): Promise<{ usedSize: number }> => {
      const answer = new Promise<{ usedSize: number }>((resolve) => (onAnswer = resolve));
      await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
      return answer;
    };
    await ask('HeapProfiler.collectGarbage');
    bytes += (await ask('Runtime.getHeapUsage')).usedSize;
  }
  await session.detach();
  return bytes / 1e6;
}

async function leavePlaying({ name, scenario }): Promise<void> {
  // A browser each, so that every worker in it is this page's.
  const browser = await launch();
  await withPage(browser, async (page) => {
    await openLoaded(page, linkOf(scenario, { speed: 60 }));
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await page.waitForTimeout(SAMPLE_MS);
      const elements = await page.evaluate(() => {
        window.drawn.framesMs.length = 0;
        return document.querySelectorAll('*').length;
      });
      const clock = await page.getByRole('timer').textContent();
      const result = `${figure(await heapMb(browser, page))} MB and ${elements} elements at ${clock}`;
      row(`${name}, after ${(sample * SAMPLE_MS) / 60_000} minutes`, result, 'bounded');
    }
  });
  await browser.close();
}

export async function benchHour(): Promise<void> {
  const stopServing = await serveSite();
  await Promise.all(endlessStories().map(leavePlaying)).finally(stopServing);
}
