import { expect, expectAccessible, test } from './fixtures';
import { button, charts, chooseScenario, openPaused, playhead, seek, stage, why } from './playground';

test('the page opens on a rollout that is already playing', async ({ page }) => {
  await page.goto('./');
  await expect(stage(page).getByRole('group', { name: 'New · revision 2' })).toBeVisible();
  await expect(stage(page)).toContainText('ceiling 13 = 10 + maxSurge 3');
  await expect(stage(page)).toContainText('floor 8 = 10 − maxUnavailable 2');
  await expect(charts(page)).toContainText('8 of 10');
});

test('stepping by decision explains each one, and moves nothing on the page', async ({ page }) => {
  await openPaused(page);
  await page.evaluate(() => document.fonts.ready);
  const before = await charts(page).boundingBox();
  await button(page, 'Next decision').click();
  await expect(why(page)).toContainText('revision 2');
  await seek(page, 8);
  await expect(why(page)).toContainText('5 new + 8 old fills the ceiling of 13');
  await expect(stage(page).getByRole('button', { name: /: booting/ })).toHaveCount(5);
  expect(await charts(page).boundingBox()).toEqual(before);
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
  expect(await charts(page).boundingBox()).toEqual(before);
});

test('a missing image stalls, says why, and the offered undo ends the stall', async ({ page }) => {
  await openPaused(page);
  await button(page, 'Ship a new version').click();
  const item = page.getByRole('menuitem', { name: /does not exist/ });
  await expect(item).toContainText('kubectl set image');
  await item.click();
  await button(page, 'Drop it').click();
  await expect(page.getByRole('button', { name: /^Step at/ })).toHaveCount(1);
  await seek(page, 8);
  await expect(stage(page)).toContainText('Stalled');
  await expect(why(page)).toContainText('The image cannot be pulled');
  await why(page).getByRole('button', { name: 'Undo rollout' }).click();
  await expect(charts(page)).toContainText('rollout takes');
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
});

test('a step can be moved by keyboard and pointer, deleted, and brought back', async ({ page }) => {
  await openPaused(page);
  const marker = page.getByRole('button', { name: /^Step at/ });
  await marker.press('ArrowRight');
  await expect(marker).toHaveAccessibleName(/Step at 6\.0/);
  await marker.hover();
  await page.mouse.down();
  await page.mouse.move(1100, 780, { steps: 4 });
  await page.mouse.up();
  await expect(marker).toHaveAccessibleName(/Step at [12]\d\./);
  await marker.press('Delete');
  await expect(marker).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(marker).toHaveCount(1);
  await button(page, 'Reset').click();
  await expect(marker).toHaveAccessibleName(/Step at 5\.0/);
});

test('a step that fails shows kubectl’s error on its marker', async ({ page }) => {
  await openPaused(page);
  await button(page, 'Pause rollout').click();
  await seek(page, 2);
  await button(page, 'Restart Pods').click();
  await page.getByRole('button', { name: /^Failed step at/ }).click();
  await expect(page.getByRole('dialog')).toContainText("can't restart paused deployment");
});

test('a Pod can be inspected and deleted, and is replaced', async ({ page }) => {
  await openPaused(page);
  await stage(page).getByRole('button', { name: /^Pod / }).first().click();
  const inspector = page.getByRole('region', { name: 'Pod inspector' });
  await expect(inspector).toContainText('nginx:1.27');
  await inspector.getByRole('button', { name: 'Delete this Pod' }).click();
  await seek(page, 2);
  await expect(inspector).toContainText('Terminating');
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(11);
});

test('events follow the playhead, and history leads back to a revision', async ({ page }) => {
  await openPaused(page);
  await seek(page, 'end');
  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByRole('radio', { name: 'Without Pods' }).check();
  await expect(page.getByRole('region', { name: 'Events', exact: true })).toContainText('from 10 to 8');
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('insertion')).toContainText('nginx:1.28');
  await page.getByRole('button', { name: /^Revision 1/ }).click();
  await button(page, 'Go back to revision 1').click();
  await button(page, 'Next decision').click();
  await expect(stage(page).getByRole('group', { name: 'New · revision 3' })).toContainText('nginx:1.27');
});

test('hiding the future hides its totals, markers, length and table rows', async ({ page }) => {
  await openPaused(page);
  await page.getByRole('switch', { name: 'Hide the future' }).check();
  await expect(charts(page)).not.toContainText('8 of 10');
  await expect(charts(page)).not.toContainText('nginx:1.28');
  await expect(page.getByRole('button', { name: /^Step at/ })).toHaveCount(0);
  await expect(playhead(page)).toHaveAttribute('aria-valuemax', '20');
  await button(page, 'Show as a table: Pods').click();
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(2);
});

test('scaling changes how the Pods are drawn, from icons to dots', async ({ page }) => {
  await openPaused(page);
  // Pods that fit on no node would otherwise bring up the nodes.
  await stage(page).getByRole('radio', { name: 'By node' }).check();
  await stage(page).getByRole('radio', { name: 'By revision' }).check();
  await button(page, 'Scale…').click();
  await page.getByRole('dialog').getByLabel('Replicas').fill('200');
  await expect(page.getByRole('dialog')).toContainText('--replicas=200');
  await button(page, 'Scale now').click();
  await stage(page)
    .getByRole('button', { name: /^Inspect the Pods/ })
    .press('Enter');
  await expect(page.getByRole('region', { name: 'Pod inspector' })).toContainText('nginx:1.27');
});

test('the empty cluster opens with the terminal in front', async ({ page }) => {
  await openPaused(page);
  await chooseScenario(page, 'An empty cluster');
  await expect(stage(page)).toContainText('Nothing is running yet');
  await expect(page.getByRole('tab', { name: 'Terminal' })).toHaveAttribute('aria-selected', 'true');
  await chooseScenario(page, 'Canary');
  await expect(page.getByRole('tab', { name: 'Terminal' })).toHaveAttribute('aria-selected', 'false');
});

for (const { width, height, title } of [
  { width: 1280, height: 720, title: 'Shipping in mid-rollout' },
  { width: 1024, height: 768, title: 'A rolling update' },
]) {
  test(`the charts of “${title}” need no scrolling at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPaused(page);
    await chooseScenario(page, title);
    await seek(page, 18);
    await expect(charts(page)).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  });
}

test('every starting scenario plays to its end', async ({ page }) => {
  test.slow();
  await openPaused(page);
  await page.getByRole('button', { name: /^Scenario:/ }).click();
  const titles = (await page.getByRole('menuitemradio').allInnerTexts()).map((text) => text.split('\n')[0] ?? '');
  await page.keyboard.press('Escape');
  expect(titles.length).toBeGreaterThan(7);
  for (const title of titles.filter((name) => name !== 'An empty cluster')) {
    await chooseScenario(page, title);
    await seek(page, 'end');
    await expect(why(page), title).toBeVisible();
    await expect(page.getByText(/could not be shown|cannot run|simulator stopped/), title).toHaveCount(0);
  }
});
