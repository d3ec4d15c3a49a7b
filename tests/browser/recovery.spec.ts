import { expect, test } from './fixtures';
import { button, charts, chooseScenario, openPaused, seek, stage } from './playground';
import { workerNamed } from './workers';

test('work survives a reload', async ({ page }) => {
  await openPaused(page);
  await chooseScenario(page, 'Recreate');
  await seek(page, 1);
  await button(page, 'Pause rollout').click();
  const marker = page.getByRole('button', { name: /^Step at 1\.0/ });
  await expect(marker).toBeVisible();
  await page.reload();
  await expect(button(page, 'Scenario: Recreate')).toBeVisible();
  await expect(marker).toBeVisible();
});

test('with storage blocked the page works, and says that nothing is saved', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await openPaused(page);
  await chooseScenario(page, 'Recreate');
  await expect(page.getByText('storage is blocked or full')).toBeVisible();
  await expect(charts(page)).toContainText('fewest available');
});

test('a worker that dies is replaced, and the scenario is not lost', async ({ page }) => {
  await openPaused(page);
  await chooseScenario(page, 'Recreate');
  await seek(page, 0);
  const worker = await workerNamed(page, 'engine');
  await worker.evaluate(() => void setTimeout(close));
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
  await expect(stage(page)).toContainText('Recreate never surges');
});

test('a part that fails to load leaves the rest working', async ({ page }) => {
  await page.route('**/Charts-*.js', (route) => route.abort());
  await openPaused(page);
  await expect(page.getByText('This part of the page could not be shown')).toBeVisible();
  await seek(page, 'end');
  await expect(stage(page)).toContainText('Complete');
});
