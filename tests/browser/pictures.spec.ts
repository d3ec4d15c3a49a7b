import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button, charts, chooseScenario, openPaused, seek, stage, why } from './playground';

const group = (page: Page, name: string): Locator => stage(page).getByRole('group', { name, exact: true });
const pods = (place: Locator): Locator => place.getByRole('button', { name: /^Pod / });

async function show(page: Page, title: string, at: number | 'end'): Promise<void> {
  await chooseScenario(page, title);
  await seek(page, at);
}

test('a Pod that fits nowhere waits with the scheduler’s reason, and a node can be drained from its card', async ({
  page,
}) => {
  await openPaused(page);
  await show(page, 'No room to surge', 7);
  await expect(pods(group(page, 'Pending'))).toHaveCount(1);
  await expect(stage(page).getByText('The scheduler says:').locator('..')).toContainText('3 Insufficient cpu');

  await button(page, 'Do something to node-3').click();
  await page.getByRole('menuitem', { name: 'Drain it' }).click();
  await seek(page, 'end');
  await expect(group(page, 'Node node-3')).toContainText('Cordoned');
  await expect(pods(group(page, 'Node node-3'))).toHaveCount(0);
  await stage(page).getByRole('radio', { name: 'By revision' }).check();
  await expect(group(page, 'New · revision 2')).toBeVisible();
});

test('a button sends a Service’s traffic back to blue', async ({ page }) => {
  await openPaused(page);
  await show(page, 'Blue/green', 20);
  await expect(group(page, 'web-green')).toContainText('100% of requests');
  await button(page, 'Send all traffic here: web-blue').click();
  await seek(page, 25);
  await expect(stage(page).getByRole('img', { name: 'Share of requests: web-blue 100%' })).toBeVisible();
});

test('a CronJob jumps to its next run, and hides the later ones with the future', async ({ page }) => {
  await openPaused(page);
  await show(page, 'CronJob', 0);
  await page.getByRole('switch', { name: 'Hide the future' }).click();
  await button(page, 'Jump to the next run').click();
  await expect(why(page)).toContainText('came due');
  await expect(charts(page).locator('[data-result]')).toHaveCount(1);
  await expect(charts(page).getByRole('figure', { name: 'Runs' })).not.toContainText('succeeded');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the pictures in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openPaused(page);
    for (const [title, at, text] of [
      ['Draining a node', 7, 'No disruption allowed'],
      ['StatefulSet', 0, 'partition 3'],
      ['Canary', 'end', '100% of requests'],
      ['Autoscaling', 16, 'Load and replicas'],
      ['Job', 'end', 'index 7'],
    ] as const) {
      await show(page, title, at);
      await expect(page.getByRole('main')).toContainText(text);
      await expectAccessible(page);
    }
  });
}
