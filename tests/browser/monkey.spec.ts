/** For a longer or another run: `MONKEY_SECONDS=300 MONKEY_SEED=7 npm run test:browser -- monkey`. */
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { Monkey } from './monkey';
import { seek, stage } from './playground';
import { linkTo } from './sharePage';

const SECONDS = Number(process.env.MONKEY_SECONDS ?? 15);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const VIEWS = ['Play', 'Compare', 'Sweep', 'Review', 'Lessons'];
const EMBED = './?embed&parts=lanes,why,charts,playback,editor,terminal&sliders=replicas,maxSurge&buttons=ship,undo';
/** Each view gets a turn, and a longer run gets more rounds, so that no dialog takes up all of its time. */
const TURN_SECONDS = Math.min(15, SECONDS / (VIEWS.length + 1));

/** With whatever the turns before have saved, but for a choice of language. */
async function openView(page: Page, view: string): Promise<void> {
  await page.evaluate(() => localStorage.removeItem('rollout-playground:language'));
  await page.goto('./');
  await page.getByRole('navigation').getByRole('button', { name: view }).click();
}

test(`random use throws nothing, and leaves a working page (seed ${SEED})`, async ({ page, context, baseURL }) => {
  test.setTimeout((120 + 3 * SECONDS) * 1000);
  await context.route(
    (url) => `${url.origin}/` !== baseURL && url.protocol.startsWith('http'),
    (route) => route.abort(),
  );
  const monkey = new Monkey(page, SEED);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  // React reports here what a part of the page threw and its boundary caught.
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('filechooser', (chooser) => void chooser.setFiles([]).catch(() => undefined));

  async function takeTurn(): Promise<void> {
    const endMs = Date.now() + TURN_SECONDS * 1000;
    while (Date.now() < endMs && faults.length === 0) await monkey.act();
    expect(faults, `MONKEY_SEED=${SEED}, after:\n${monkey.log.slice(-30).join('\n')}`).toEqual([]);
  }

  for (let seconds = 0; seconds < SECONDS; seconds += TURN_SECONDS * (VIEWS.length + 1)) {
    await page.goto(EMBED);
    await expect(stage(page)).toBeVisible();
    await takeTurn();
    for (const view of VIEWS) {
      await openView(page, view);
      await takeTurn();
    }
  }
  test.info().annotations.push({ type: 'actions', description: String(monkey.log.length) });

  await openView(page, 'Play');
  await page.goto(`./${linkTo({ title: 'Still working' })}`);
  await expect(page.getByRole('button', { name: 'Scenario: Still working' })).toBeVisible();
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
});
