import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { FrameLocator, Locator, Page } from '@playwright/test';
import { SHOP } from './editorPage';
import { expect, expectAccessible } from './fixtures';
import { pageOf, test as base } from './hosts';
import { button, stage } from './playground';
import { linkTo, openShare, replicasField, saved } from './sharePage';

/** Opens a post, in someone's blog on a port of its own. The blog also has one manifest, `till.yaml`. */
const test = base.extend<{ post: (body: string) => Promise<void> }>({
  post: ({ host, page }, run) =>
    run(async (body) => {
      const blog = await host((request, response) => {
        if (request.url === '/')
          pageOf(`<html lang="en"><title>A post</title><body style="margin:0">${body}`)(request, response);
        else if (request.url === '/till.yaml') response.end(SHOP.replaceAll('shop', 'till'));
        else response.writeHead(404).end();
      });
      await page.goto(blog.origin);
    }),
});

const embedOf = (page: Page): FrameLocator => page.locator('iframe').first().contentFrame();
const clock = (embed: FrameLocator | Page): Locator => embed.getByRole('timer');
const charts = (embed: FrameLocator | Page): Locator =>
  embed.getByRole('figure', { name: 'Pods' }).locator('svg path').last();

async function expectPlaying(embed: FrameLocator | Page): Promise<void> {
  await expect(clock(embed)).not.toHaveText((await clock(embed).textContent()) ?? '');
}

/** How far the embed could be scrolled, sideways and down. */
function overflow(embed: FrameLocator): Promise<number[]> {
  return embed.locator('html').evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
}

test('the code from the dialog plays in a post, as chosen, on a desk and on a phone', async ({ page, post }) => {
  test.slow();
  await page.goto(`./${linkTo({}, { paused: true })}`);
  const dialog = await openShare(page, 'Embed');
  await dialog.getByText('Sliders', { exact: false }).first().click();
  await dialog.getByRole('checkbox', { name: 'replicas', exact: true }).check();
  await dialog.getByRole('radio', { name: 'Dark' }).check();
  for (const size of ['On a phone', 'In a post']) {
    await dialog.getByRole('radio', { name: size }).check();
    const preview = dialog.getByTitle(`Preview: ${size}`).contentFrame();
    await expect(preview.getByRole('slider', { name: 'replicas' })).toBeVisible();
    await expect(charts(preview)).toBeAttached();
    await expect.poll(() => overflow(preview)).toEqual([0, 0]);
  }
  await expectAccessible(page);

  await post(`<div style="max-width:640px">${await dialog.getByLabel('Code to paste').inputValue()}</div>`);
  const embed = embedOf(page);
  await expectPlaying(embed);
  await expect(embed.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(charts(embed)).toBeAttached();
  for (const width of [1440, 500, 320]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => overflow(embed), `at ${width} px`).toEqual([0, 0]);
  }
});

test('a default embed is light, takes neither focus nor scroll, and stores nothing', async ({
  page,
  post,
  baseURL,
  context,
}) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await post(
    `<input autofocus aria-label="Comment"><iframe title="Rollout" width=640 height=700 src="${baseURL}?embed"></iframe><p style="height:300vh">`,
  );
  const embed = embedOf(page);
  await expect(charts(embed)).toBeAttached();
  await expect(embed.getByRole('region', { name: 'Why' })).toBeVisible();
  await expectPlaying(embed);
  await expect(page.getByLabel('Comment')).toBeFocused();
  await expect.poll(() => overflow(embed)).toEqual([0, 0]);
  await expectAccessible(page);
  expect(/data-radix|--radix|monaco-editor|xterm-/.exec((await Promise.all(scripts)).join())?.[0]).toBeUndefined();

  await page.mouse.move(300, 550);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  const kept = await embed
    .locator('html')
    .evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      (await caches.keys()).length,
      (await navigator.serviceWorker.getRegistrations()).length,
    ]);
  expect([kept, await context.cookies()]).toEqual([[0, 0, 0, 0], []]);
});

test('an embed rests while it is off screen', async ({ page, post, baseURL }) => {
  const frame = `<iframe width=640 height=800 src="${baseURL}?embed"></iframe>`;
  await post(`${frame}<p style="height:200vh"></p>${frame}`);
  const below = page.locator('iframe').last();
  await expect(charts(below.contentFrame())).toBeAttached();
  await expectPlaying(embedOf(page));
  await expectPlaying(embedOf(page));
  await expect(clock(below.contentFrame())).toHaveText(/^0\.0\ss/);
  await below.scrollIntoViewIfNeeded();
  await expectPlaying(below.contentFrame());
});

test('with reduced motion an embed waits to be played, and it can hide the future', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?embed&hide-future&parts=lanes,totals,playback');
  await expect(stage(page)).toContainText('deployment/web');
  await expect(clock(page)).toHaveText(/^0\.0\ss \/ …$/);
  await expect(page.getByRole('definition').first()).not.toHaveText(/\d/);
  await button(page, 'Play').click();
  await expectPlaying(page);
});

test('sliders and buttons act, "open in the playground" takes that along, and Reset undoes it', async ({ page }) => {
  await page.goto(`./?embed&autoplay=false&sliders=replicas&buttons=pause${linkTo({}, { atMs: 8_000 })}`);
  await replicasField(page).fill('5');
  await replicasField(page).press('Enter');
  await button(page, 'Pause rollout').click();
  await expect(button(page, 'Resume rollout').first()).toBeVisible();
  const [full] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Open in the playground' }).click(),
  ]);
  await expect(replicasField(full)).toHaveValue('5');
  await expect(button(full, 'Resume rollout').first()).toBeVisible();
  await button(page, 'Reset').click();
  await expect(replicasField(page)).toHaveValue('10');
  await expect(button(page, 'Pause rollout')).toBeVisible();
});

test('in a sandbox an embed plays, and offers the address that it may not open', async ({ page, post, baseURL }) => {
  await post(`<iframe sandbox="allow-scripts" width=640 height=800 src="${baseURL}?embed${linkTo()}"></iframe>`);
  const embed = embedOf(page);
  await expectPlaying(embed);
  await embed.getByRole('link', { name: 'Open in the playground' }).click();
  await expect(embed.getByLabel('Copy this address')).toHaveValue(/\/#v1\./);
});

test('an embed with the editor and the terminal takes no focus, and its commands work', async ({
  page,
  post,
  baseURL,
}) => {
  await post(`<input autofocus><iframe width=800 height=880 src="${baseURL}?embed&parts=editor,terminal"></iframe>`);
  const embed = embedOf(page);
  await expect(embed.locator('.monaco-editor .view-lines')).toContainText('maxSurge');
  await expect(embed.locator('.xterm-rows')).toContainText('$');
  await expect(page.locator('input')).toBeFocused();
  await embed.getByRole('textbox', { name: /^Terminal input/ }).pressSequentially('kubectl get deploy\n');
  await expect(embed.locator('.xterm-rows')).toContainText('UP-TO-DATE');
});

test('an embed of a link that is cut off says so', async ({ page }) => {
  await page.goto(`./?embed${linkTo().slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('the element takes content, a file or a link, and sizes itself', async ({ page, post, baseURL }) => {
  await page.setViewportSize({ width: 700, height: 2400 });
  await post(`<script src="${baseURL}element.js"></script>
    <rollout-playground parts="lanes">
${`apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c }\n---\n${SHOP}`.replaceAll(/^/gm, '      ')}
    </rollout-playground>
    <rollout-playground parts="lanes" src="till.yaml"></rollout-playground>
    <rollout-playground link="${linkTo()}"></rollout-playground>
    <rollout-playground src="gone.yaml"></rollout-playground>
    <rollout-playground><script type="text/yaml">kind: [</script></rollout-playground>`);
  const embeds = [0, 1, 2, 3, 4].map((index) => page.locator('iframe').nth(index).contentFrame());
  const says = ['deployment/shop', 'deployment/till', 'deployment/web', 'gone.yaml could not be fetched', /Line \d/];
  for (const [index, embed] of embeds.entries()) {
    await expect(embed.getByRole('main')).toContainText(says[index] ?? '');
    await expect.poll(() => overflow(embed)).toEqual([0, 0]);
  }
  const heightPx = async (): Promise<number> =>
    (await page.locator('rollout-playground').nth(2).boundingBox())?.height ?? 0;
  const widePx = await heightPx();
  await page.setViewportSize({ width: 320, height: 2400 });
  await expect.poll(heightPx).toBeGreaterThan(widePx + 100);
  await page.setViewportSize({ width: 1000, height: 2400 });
  await expect.poll(heightPx).toBeLessThan(widePx);
});

test('an embed saved as an HTML file plays from disk, and fetches nothing', async ({ page }, testInfo) => {
  await page.goto(`./${linkTo({ title: '</title><b>$&' })}`);
  const dialog = await openShare(page, 'Embed');
  await dialog.getByLabel('Public address').fill('https://example.org/');
  const path = testInfo.outputPath('embed.html');
  await writeFile(path, (await saved(button(page, 'Save as an HTML file'))).bytes);
  await page.goto('about:blank');
  const fetched: string[] = [];
  page.on('request', (request) => request.url().startsWith('http') && fetched.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expectPlaying(page);
  await expect(charts(page)).toBeAttached();
  await expect(page).toHaveTitle('</title><b>$&');
  await expect(page.getByRole('link', { name: 'Open in the playground' })).toHaveAttribute(
    'href',
    /^https:\/\/example\.org\/#v1\./,
  );
  expect(fetched).toEqual([]);
});
