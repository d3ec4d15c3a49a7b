import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import type { Scenario } from '../../src/scenario/scenario';
import { DEFAULT_SCENARIO } from '../../src/scenario/starters/rolling';
import { packLink } from '../../src/share/link';
import type { SharedView } from '../../src/share/shared';
import { expect } from './fixtures';
import { button } from './playground';

/** The fragment, with its `#`, of the default scenario with some changes. */
export function linkTo(changes: Partial<Scenario> = {}, view: SharedView = {}): string {
  return `#${packLink({ kind: 'scenario', document: { ...DEFAULT_SCENARIO, ...changes }, view })}`;
}

const shareDialog = (page: Page): Locator => page.getByRole('dialog', { name: 'Share' });

export async function openShare(page: Page, tab: string): Promise<Locator> {
  await button(page, 'Share').click();
  await shareDialog(page).getByRole('tab', { name: tab }).click();
  return shareDialog(page);
}

export async function setReplicas(page: Page, replicas: number): Promise<void> {
  await replicasField(page).fill(String(replicas));
  await replicasField(page).press('Enter');
  await expect(page.getByText(`= ${replicas} + maxSurge`)).toBeVisible();
}

export const replicasField = (page: Page): Locator => page.getByRole('textbox', { name: 'replicas, exact value' });

/** Clicks, and gives the file that is saved. */
export async function saved(control: Locator): Promise<{ name: string; bytes: Buffer; text: string }> {
  const [download] = await Promise.all([control.page().waitForEvent('download', { timeout: 0 }), control.click()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}
