import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FrameLocator, Page } from '@playwright/test';
import { siteHandler } from '../../src/cli/siteHandler';
import { expect } from './fixtures';
import { pageOf, test, under } from './hosts';
import { button } from './playground';
import { SITE } from './serveSite';
import { useEveryPart } from './tour';

async function expectPlaying(within: Page | FrameLocator): Promise<void> {
  await expect(within.getByRole('region', { name: 'Cluster' })).toContainText('nginx:1.28');
}

test('everything works under a sub-path', async ({ page, host }) => {
  const site = await host(under('/a/b%20c/', siteHandler(SITE)));
  await page.goto(`${site.origin}/a/b c/`);
  await useEveryPart(page);
  expect(site.asked.filter((path) => !path.startsWith('/a/b%20c/'))).toEqual([]);
});

test('everything works in a sandboxed frame of another origin', async ({ page, host, baseURL }) => {
  const blog = await host(
    pageOf(`<iframe sandbox="allow-scripts" src="${baseURL}" width="1400" height="860"></iframe>`),
  );
  await page.goto(blog.origin);
  await useEveryPart(page.frameLocator('iframe'));
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`an embed plays in a frame of another origin ${sandbox}`, async ({ page, host, baseURL }) => {
    const blog = await host(
      pageOf(`<iframe ${sandbox} src="${baseURL}index.html?embed" width="800" height="700"></iframe>`),
    );
    await page.goto(blog.origin);
    await expectPlaying(page.frameLocator('iframe'));
  });
}

test('the single embed file plays in a sandbox, with nothing else fetched', async ({ page, host }) => {
  const site = await host(siteHandler(SITE));
  const blog = await host(
    pageOf(`<iframe sandbox="allow-scripts" src="${site.origin}/embed.html" height="700"></iframe>`),
  );
  await page.goto(blog.origin);
  await expectPlaying(page.frameLocator('iframe'));
  expect(site.asked).toEqual(['/embed.html']);
});

test('the downloaded file runs everything from disk, and can hand itself on', async ({ page, context }, info) => {
  test.slow();
  const save = async (name: string): Promise<string> => {
    const downloading = page.waitForEvent('download');
    await button(page, /^Download as one file/).click();
    const path = join(info.outputDir, name);
    await (await downloading).saveAs(path);
    return pathToFileURL(path).href;
  };
  await page.goto('./');
  const first = await save('first.html');
  await context.setOffline(true);
  await page.goto(first);
  await useEveryPart(page);
  await page.goto(await save('second.html'));
  await expect(page.locator('.monaco-editor .view-lines')).toContainText('apiVersion');
  await expect(page.getByRole('region', { name: 'Cluster' })).toContainText('nginx');
});
