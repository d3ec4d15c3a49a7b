import { expect, expectAccessible, test } from './fixtures';
import { button, charts, chooseScenario, openPaused, playhead, seek, stage, why } from './playground';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openPaused(page);
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await seek(page, 8);
    await expect(charts(page)).toBeVisible();
    await page.getByRole('tab', { name: 'History' }).click();
    await expect(page.getByRole('insertion')).toBeVisible();
    await expectAccessible(page);

    await chooseScenario(page, 'A bad image');
    await seek(page, 12);
    await page.getByRole('tab', { name: 'Events' }).click();
    await button(page, 'Inspect a Pod').click();
    await expect(button(page, 'Delete this Pod')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Show as a table: Pods').click();
    await expectAccessible(page);
  });
}

test('the theme can be chosen, and is remembered', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Theme').click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('keys step through the run, and a screen reader hears the decisions', async ({ page }) => {
  await openPaused(page);
  await playhead(page).blur();
  await page.keyboard.press('ArrowRight');
  await expect(why(page).locator('[aria-live=polite]')).toContainText('revision 2');
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Next decision');
});

test('nothing sticks out of a 360 px phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPaused(page);
  await seek(page, 8);
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(15);
  await expect(charts(page)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
