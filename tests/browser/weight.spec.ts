/** The budgets that the build works out, held against what a browser really asks a server for. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { BUDGET_BYTES } from '../../scripts/build/weight';
import { siteHandler } from '../../src/cli/siteHandler';
import { STARTERS } from '../../src/scenario/starters/starters';
import { packLink } from '../../src/share/link';
import { expect } from './fixtures';
import { type Host, pageOf, test } from './hosts';
import { stage } from './playground';
import { SITE } from './serveSite';

const fileOf = (path: string): string => path.replace(/\?.*/, '').replace(/\/$/, '/index.html');
const bytesOf = (paths: string[]): number =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, fileOf(path)))).length, 0);

/** Refuses whatever would pass the budget, so the picture moves only if it needs no more. */
function rationed(budgetBytes: number): ReturnType<typeof siteHandler> {
  const serve = siteHandler(SITE);
  let bytes = 0;
  return (request, response) => {
    bytes += bytesOf([request.url ?? '']);
    if (bytes <= budgetBytes) serve(request, response);
  };
}

const linkTo = (id: keyof typeof STARTERS): string =>
  `#${packLink({ kind: 'scenario', document: STARTERS[id], view: {} })}`;

for (const [name, address] of [
  ['the page', '/'],
  ['the page from a link', `/${linkTo('recreate')}`],
  ['an embed', '/?embed'],
  ['an embed from a link', `/?embed${linkTo('recreate')}`],
]) {
  test(`${name} moves within the first frame's budget`, async ({ page, host }) => {
    const site = await host(rationed(BUDGET_BYTES.firstFrame));
    await page.goto(site.origin + address, { waitUntil: 'commit' });
    await expect(stage(page)).toContainText('nginx:1.28');
  });
}

test('an element with a manifest moves within the same budget', async ({ page, host }) => {
  const site = await host(rationed(BUDGET_BYTES.firstFrame));
  const element = `<rollout-playground>${STARTERS.rolling.initial.text}</rollout-playground>`;
  const blog = await host(pageOf(`<script src="${site.origin}/element.js"></script>${element}`));
  await page.goto(blog.origin, { waitUntil: 'commit' });
  await expect(page.frameLocator('iframe').getByRole('region', { name: 'Cluster' })).toContainText('nginx:1.28');
});

async function watchEmbed(page: Page, site: Host, link: string): Promise<void> {
  await page.goto(`${site.origin}/?embed${link}`);
  await expect(page.locator('.recharts-surface').first()).toBeVisible();
  await page.getByRole('slider', { name: 'Playhead' }).press('End');
  await page.waitForLoadState('networkidle');
}

for (const id of ['rolling', 'statefulSet', 'drain'] as const) {
  test(`a whole embed of ${id} is within budget, with no editor, terminal or font`, async ({ page, host }) => {
    const site = await host(siteHandler(SITE));
    await watchEmbed(page, site, linkTo(id));
    expect(site.asked.filter((path) => /monaco|editor\.|terminal|woff/i.test(path))).toEqual([]);
    expect(bytesOf(site.asked)).toBeLessThanOrEqual(BUDGET_BYTES.embed);
  });
}

test('the engine plays the default story from one file, within its budget', async ({ page, host }) => {
  const site = await host(siteHandler(SITE));
  await watchEmbed(page, site, '');
  const engine = site.asked.filter((path) => path.includes('/engine.'));
  expect(engine).toHaveLength(1);
  expect(bytesOf(engine)).toBeLessThanOrEqual(BUDGET_BYTES.engineWorker);
});

test('the worker is fetched without waiting for the interface', async ({ page, host }) => {
  const serve = siteHandler(SITE);
  const site = await host((request, response) =>
    request.url?.includes('page-embed') ? undefined : serve(request, response),
  );
  await page.goto(site.origin, { waitUntil: 'commit' });
  await expect.poll(() => site.asked.join()).toMatch(/engine\.worker/);
  await expect.poll(() => site.asked.join()).toMatch(/page-embed/);
});

test('the page fetches the rest of the engine unasked', async ({ page, host }) => {
  const site = await host(siteHandler(SITE));
  await page.goto(site.origin);
  await expect.poll(() => site.asked.join()).toMatch(/engine\.editing/);
});
