import type { FrameLocator, Page } from '@playwright/test';
import { expect } from './fixtures';

/** From the default scenario, uses each lazy part of the page and each worker once. */
export async function useEveryPart(page: Page | FrameLocator): Promise<void> {
  await expect(page.getByRole('region', { name: 'The whole run' })).toContainText('fewest available');
  await expect(page.locator('.monaco-editor .view-lines')).toContainText('maxSurge');
  await page.getByRole('slider', { name: 'replicas' }).press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Cluster' })).toContainText('11');

  await page.getByRole('tab', { name: 'Terminal' }).click();
  const rows = page.locator('.xterm-rows');
  await expect(rows).toContainText('$');
  const input = page.getByRole('textbox', { name: /^Terminal input/ });
  await input.pressSequentially('k get deploy -o name');
  await input.press('Enter');
  await expect(rows).toContainText('deployment.apps/web');

  await page.getByRole('navigation').getByRole('button', { name: 'Sweep' }).click();
  await expect(page.getByRole('button', { name: 'maxSurge 0, maxUnavailable 0: Refused' })).toBeVisible();

  await page.getByRole('navigation').getByRole('button', { name: 'Lessons' }).click();
  await page.getByRole('button', { name: /Percentages and rounding/ }).click();
  await expect(page.getByRole('radio', { name: '12' })).toBeVisible();
}
