import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { siteHandler } from '../../src/cli/siteHandler';
import { expect } from './fixtures';
import { test, under } from './hosts';
import { button, chooseScenario, stage } from './playground';
import { SITE } from './serveSite';
import { useEveryPart } from './tour';

test.use({ serviceWorkers: 'allow' });

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The site as a later release would be: the same, but with no asset's name in common and another title. */
function nextRelease(folder: string): string {
  cpSync(SITE, folder, { recursive: true, filter: (path) => !/(?<!index)\.html$/.test(path) });
  const assets = readdirSync(join(folder, 'assets'));
  const anyAsset = new RegExp(assets.join('|').replaceAll('.', '\\.'), 'g');
  for (const file of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    if (!/\.(html|js|css)$/.test(file)) continue;
    const text = readFileSync(join(folder, file), 'utf8').replace(anyAsset, 'next-$&');
    writeFileSync(
      join(folder, file),
      file === 'sw.js' ? text.replace(/\b[\da-f]{12}\b/g, 'next') : text.replace('<title>', '$&Next '),
    );
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  return folder;
}

test('after one visit everything works with the server gone', async ({ page, host }) => {
  const site = await host(under('/play/', siteHandler(SITE)));
  await visit(page, `${site.origin}/play/`);
  site.stop();
  const stored = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0] ?? '')).keys();
    return requests.map(({ url }) => url.split('/').at(-1));
  });
  expect(stored).toEqual(expect.arrayContaining(readdirSync(join(SITE, 'assets'))));
  await page.reload();
  await useEveryPart(page);
});

test('a new release shows at the next load with the work kept, and an open tab goes on', async ({
  page,
  context,
  host,
}, info) => {
  test.slow();
  let release = siteHandler(SITE);
  const site = await host((request, response) => release(request, response));
  await visit(page, site.origin);
  const other = await context.newPage();
  await other.goto(site.origin);
  await chooseScenario(other, 'Recreate');

  release = siteHandler(nextRelease(info.outputPath('next')));
  await other.reload();
  await expect(other).toHaveTitle(/^Next/);
  await expect(button(other, 'Scenario: Recreate')).toBeVisible();
  await expect
    .poll(() => other.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  site.stop();
  await other.reload();
  await expect(other).toHaveTitle(/^Next/);
  await expect(stage(other)).toContainText('Recreate');
  await other.close();
  await useEveryPart(page);

  await page.close();
  await expect(async () => {
    await using later = await context.newPage();
    await later.goto(site.origin);
    expect(await later.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/next$/)]);
  }).toPass();
});

test('an embed stores nothing', async ({ page }) => {
  await page.goto('./?embed');
  await expect(stage(page)).toContainText('nginx:1.28');
  const stored = await page.evaluate(async () => [
    ...(await navigator.serviceWorker.getRegistrations()),
    ...(await caches.keys()),
    ...Object.keys(localStorage),
  ]);
  expect(stored).toEqual([]);
});
