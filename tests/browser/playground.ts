import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

export const stage = (page: Page): Locator => page.getByRole('region', { name: 'Cluster' });
export const why = (page: Page): Locator => page.getByRole('region', { name: 'Why' });
export const charts = (page: Page): Locator => page.getByRole('region', { name: 'The whole run' });
export const playhead = (page: Page): Locator => page.getByRole('slider', { name: 'Playhead' });
export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

/** Pauses, and moves the playhead to a whole second or to the end. */
export async function seek(page: Page, to: number | 'end'): Promise<void> {
  await page.getByRole('button', { name: 'Previous decision' }).click();
  await playhead(page).press(to === 'end' ? 'End' : 'Home');
  if (to === 'end') return;
  for (let second = 0; second < to; second++) await page.keyboard.press('ArrowRight');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', String(to));
}

/** Opens the page, paused at 0 s. */
export async function openPaused(page: Page): Promise<void> {
  await page.goto('./');
  await seek(page, 0);
}

export async function chooseScenario(page: Page, title: string): Promise<void> {
  await page.getByRole('button', { name: /^Scenario:/ }).click();
  await page
    .getByRole('menuitemradio')
    .filter({ has: page.getByText(title, { exact: true }) })
    .click();
  await expect(button(page, `Scenario: ${title}`)).toBeVisible();
}
