import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './playground';

export const lessonPanel = (page: Page): Locator => page.getByRole('complementary', { name: 'Lesson' });
export const entry = (page: Page, title: string): Locator =>
  page.getByRole('listitem').getByRole('button', { name: title });

export async function openLessons(page: Page): Promise<void> {
  await page.goto('./');
  await page.getByRole('navigation').getByRole('button', { name: 'Lessons' }).click();
  await expect(page.getByRole('heading', { name: 'Learn how rollouts work' })).toBeVisible();
}

/** Predicts anything, and skips the watching. */
export async function goToTask(page: Page): Promise<void> {
  await lessonPanel(page).getByRole('radio').first().check();
  await button(page, 'Lock in and watch').click();
  await button(page, 'Skip to the result').click();
  await button(page, 'Now fix it').click();
}

export async function setExactly(page: Page, setting: string, value: string): Promise<void> {
  await page.getByRole('textbox', { name: `${setting}, exact value` }).fill(value);
  await page.keyboard.press('Enter');
}

export async function expectPassed(page: Page): Promise<void> {
  await expect(lessonPanel(page).getByText('All goals met')).toBeVisible();
}

export async function chooseFile(page: Page, open: Locator, name: string, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await open.click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}
