import type { Page } from '@playwright/test';
import { DEFAULT_SCENARIO } from '../../src/scenario/starters/rolling';
import { unpackLink } from '../../src/share/unpackLink';
import { expect, expectAccessible, test } from './fixtures';
import { button, openPaused, playhead, seek, stage } from './playground';
import { linkTo, openShare, replicasField, saved, setReplicas } from './sharePage';

const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata: { name: login }\nstringData: { password: Tr0ub4dor }\n';
const THEIRS = linkTo({ title: 'Theirs' });

const storage = (page: Page): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));

async function makeOwnWork(page: Page, replicas: number): Promise<void> {
  await setReplicas(page, replicas);
  await expect.poll(() => storage(page)).toContain(`replicas: ${replicas}`);
}

async function openLibrary(page: Page): Promise<void> {
  await button(page, /^Scenario:/).click();
  await page.getByRole('menuitem', { name: /^My scenarios/ }).click();
}

test('a link carries the scenario, the playhead and the view', async ({ page, context }) => {
  await openPaused(page);
  await setReplicas(page, 6);
  await seek(page, 9);
  await page.getByRole('tab', { name: 'Events' }).click();
  const dialog = await openShare(page, 'Link');
  await expect(dialog).toContainText('works only on this computer');
  await expectAccessible(page);
  const link = await dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link.length).toBeLessThan(1_000);

  const other = await context.newPage();
  await other.goto(link);
  await expect(replicasField(other)).toHaveValue('6');
  await expect(playhead(other)).toHaveAttribute('aria-valuenow', '9');
  await expect(other.getByRole('tab', { name: 'Events' })).toHaveAttribute('aria-selected', 'true');
});

test('the public address is remembered', async ({ page }) => {
  await page.goto('./');
  await (await openShare(page, 'Link')).getByLabel('Public address').fill('example.org/play');
  await page.reload();
  const dialog = await openShare(page, 'Link');
  await expect(dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/^https:\/\/example\.org\/play\/#v1\./);
  await expect(dialog).not.toContainText('works only on this computer');
});

test('a link leaves saved work alone, in an open tab too, and its edits last through a reload', async ({ page }) => {
  await page.goto('./');
  await makeOwnWork(page, 4);
  const before = await storage(page);
  await page.goto(`./${THEIRS}`);
  await expect(button(page, 'Scenario: Theirs')).toBeVisible();
  await setReplicas(page, 7);
  await page.reload();
  await expect(replicasField(page)).toHaveValue('7');
  expect(await storage(page)).toBe(before);
  await button(page, 'Back to my work').click();
  await expect(replicasField(page)).toHaveValue('4');
  await page.goBack();
  await expect(button(page, 'Scenario: Theirs')).toBeVisible();
});

test('keeping a link’s scenario sets the earlier work aside', async ({ page }) => {
  await page.goto('./');
  await makeOwnWork(page, 4);
  await page.goto(`./${THEIRS}`);
  await button(page, 'Keep this as my work').click();
  await page.reload();
  await expect(button(page, 'Scenario: Theirs')).toBeVisible();
  await expect(button(page, 'Back to my work')).toBeHidden();
  await openLibrary(page);
  await button(page, 'Open A rolling update').click();
  await expect(replicasField(page)).toHaveValue('4');
});

for (const { name, fragment, says } of [
  { name: 'cut off', fragment: THEIRS.slice(0, -12), says: 'cut off' },
  { name: 'damaged', fragment: THEIRS.replace('v1.', 'v1.A'), says: 'damaged' },
  { name: 'from a later release', fragment: '#v9.x', says: 'newer version' },
  { name: 'past a limit', fragment: linkTo({ steps: Array(1_001).fill({ wait: 1 }) }), says: 'limit of 1,000 steps' },
  { name: 'no scenario', fragment: linkTo({ seed: -1 }), says: 'seed' },
]) {
  test(`a link that is ${name} says so, over a page that works`, async ({ page }) => {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole('alert').filter({ hasText: 'link' })).toContainText(says);
    await expect(stage(page)).toContainText('deployment/web');
  });
}

test('Secret values and drafts stay out of a link, and a file keeps both', async ({ page }) => {
  const text = `${DEFAULT_SCENARIO.initial.text}---\n${SECRET}`;
  await page.goto(`./${linkTo({ initial: { name: 'web.yaml', text } }, { paused: true })}`);
  await page.locator('.monaco-editor .view-lines').getByText('maxUnavailable').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' # not yet');

  const dialog = await openShare(page, 'Link');
  await expect(dialog).toContainText('The values of the Secret login are replaced');
  await expect(dialog).toContainText('An edit that you have not applied stays behind');
  await expect(dialog.getByLabel('What is shared')).toHaveValue(/password: placeholder-1/);
  const link = await dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  const shared = JSON.stringify(unpackLink(new URL(link).hash.slice(1)).shared);
  expect(shared).toContain('placeholder-1');
  expect(shared).not.toMatch(/Tr0ub4dor|not yet/);

  await dialog.getByRole('tab', { name: 'File' }).click();
  const file = await saved(button(page, 'Save the file'));
  for (const kept of ['Tr0ub4dor', '# not yet', 'keeps everything']) expect(file.text).toContain(kept);
});

test('a saved file opens again', async ({ page }) => {
  await page.goto(`./${THEIRS}`);
  await setReplicas(page, 3);
  await button(page, /^Scenario:/).click();
  const { name, bytes } = await saved(page.getByRole('menuitem', { name: /^Save as a file/ }));
  await button(page, 'Back to my work').click();
  await button(page, 'Scenario: A rolling update').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: /^Open/ }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/yaml', buffer: bytes });
  await expect(button(page, 'Scenario: Theirs')).toBeVisible();
  await expect(replicasField(page)).toHaveValue('3');
});

test('two tabs keep their own work, and share one library', async ({ page, context }) => {
  test.slow();
  const other = await context.newPage();
  for (const [tab, replicas] of [
    [page, 4],
    [other, 6],
  ] as const) {
    await tab.goto('./');
    await makeOwnWork(tab, replicas);
  }
  for (const [tab, replicas] of [
    [page, '4'],
    [other, '6'],
  ] as const) {
    await tab.reload();
    await expect(replicasField(tab)).toHaveValue(replicas);
    await openLibrary(tab);
    await tab.getByLabel('Name for the scenario').fill('Monday');
  }
  await button(page, 'Keep').click();
  await expect(button(other, 'Open Monday').first()).toBeVisible();
  await button(other, 'Keep').click();
  await expect(other.getByText('There is one with this name')).toBeVisible();
  await expectAccessible(other);
  await other.getByLabel('Name for the scenario').fill('Tuesday');
  await button(other, 'Keep').click();
  await button(page, 'Open Tuesday').first().click();
  await expect(replicasField(page)).toHaveValue('6');
});
