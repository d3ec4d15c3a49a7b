import type { Locator, Page } from '@playwright/test';
import { READY_MADE } from '../../src/experiments/compare/readyMade';
import { DEFAULT_SCENARIO } from '../../src/scenario/starters/rolling';
import { packLink } from '../../src/share/link';
import { expect, expectAccessible, test } from './fixtures';
import { button, stage } from './playground';
import { openShare, saved } from './sharePage';

const rowOf = (page: Page, name: string): Locator => page.getByRole('row', { name: new RegExp(`^${name} `) });
const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const linkTo = (kind: string, document: object): string => `#${packLink({ kind, document })}`;

async function type(page: Page, name: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
  }
}

test('a pinned scenario plays beside a change on one clock, and survives a reload', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Pin to compare').click();
  await expect(page.getByText('Nothing yet.')).toBeVisible();
  await type(page, 'preStop sleep, exact value', '0');
  await expect(rowOf(page, 'preStop sleep')).toHaveText(/5\ss\s*0\ss/);
  await expect(rowOf(page, 'Failed requests')).toHaveText(/0\s*(\d+) \+\1, worse than A/);
  await button(page, 'Previous decision').click();
  await region(page, 'Run A').getByRole('slider', { name: 'Playhead' }).press('End');
  await expect(region(page, 'Run B')).toContainText('Complete');
  await expectAccessibleInBothThemes(page);

  await page.reload();
  await button(page, 'Compare').click();
  await expect(rowOf(page, 'preStop sleep')).toBeVisible();
  await button(page, 'Start over').click();
  await expectAccessible(page);
  await button(page, /^RollingUpdate against Recreate/).click();
  await expect(rowOf(page, 'strategy')).toHaveText(/RollingUpdate\s*Recreate/);
});

test('a sweep fills in, marks what is refused, and plays a cell from the keyboard', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Sweep').click();
  await type(page, 'Values of maxSurge', '0..2');
  await type(page, 'Values of maxUnavailable', '0, 50%');
  await expect(page.getByText('6 runs', { exact: true })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  expect((await saved(button(page, 'CSV'))).text).toMatch(/^maxSurge,maxUnavailable,outcome,seconds,.*\n0,0,refused,/);
  await button(page, 'Table').click();
  await expect(page.getByRole('row', { name: /Refused/ })).toContainText('both');
  await page.keyboard.press('Escape');

  await button(page, 'maxSurge 0, maxUnavailable 0: Refused').focus();
  for (const key of ['ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog', { name: 'maxSurge 2, maxUnavailable 50%' })).toContainText('5 of 10');
  await page.keyboard.press('Escape');

  await page.getByLabel('Second setting').selectOption('');
  await page.getByLabel('Setting', { exact: true }).selectOption('missing');
  await page.getByLabel('Repeat each run').selectOption('3');
  await expect(button(page, 'Image is missing on: Stalls')).toBeVisible();
  await expect(button(page, /^Image is missing off: .*, from .* to /)).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test('a long sweep can be cancelled and continued', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Sweep').click();
  await type(page, 'Values of maxSurge', '0..49');
  await page.getByLabel('Repeat each run').selectOption('10');
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Stopped after [\d,]+ of 5,500 runs$/)).toBeVisible();
  await button(page, 'Continue').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('settings are found and applied, or the limit in the way is named', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Sweep').click();
  await page.getByRole('radio', { name: 'Find settings' }).click();
  await type(page, 'Pods at once, at most: value', '9');
  await expect(page.getByText('It takes 11 Pods at once')).toBeVisible();
  await button(page, 'Allow that').click();
  await expect(page.getByRole('insertion')).toContainText('maxSurge: 0');
  await expectAccessibleInBothThemes(page);
  await button(page, 'Apply these settings').click();
  await expect(page.getByText('already the fastest')).toBeVisible();
  await button(page, 'Play').click();
  await expect(stage(page)).toContainText('maxUnavailable 1');
});

test('a review opens its finding as a run, and has none once its fix is applied', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Review').click();
  await expect(page.getByText('a problem in 1 of 5 trials')).toBeVisible();
  await expect(region(page, 'What was assumed')).toContainText('listens 6');
  await expectAccessibleInBothThemes(page);
  await button(page, 'Watch it fixed').click();
  await expect(page.getByRole('dialog')).toContainText('Stalls');
  await page.keyboard.press('Escape');
  await button(page, 'Apply the fixes').click();
  await expect(page.getByText('no problem in any of the 5 trials')).toBeVisible();
});

test.describe('from a link', () => {
  const documents = {
    comparison: { comparison: 1, runs: READY_MADE.probe.map((scenario) => ({ scenario })) },
    sweep: { sweep: 1, scenario: DEFAULT_SCENARIO, vary: [{ setting: 'maxSurge', values: [1, 2] }] },
  };
  for (const [kind, text, column] of [
    ['comparison', 'readinessProbe off', 'B: '],
    ['sweep', 'Rollout time by maxSurge', 'maxSurge'],
  ] as const) {
    test(`a ${kind} opens, is embedded and is exported`, async ({ page }) => {
      const link = linkTo(kind, documents[kind]);
      await page.goto(`./?embed${link}`);
      await expect(page.getByText(text).first()).toBeVisible();
      await page.goto(`./${link}`);
      await expect(page.getByText(text).first()).toBeVisible();
      const dialog = await openShare(page, 'Pictures');
      await expect(dialog.getByRole('img')).toBeVisible();
      expect((await saved(dialog.getByRole('button', { name: /SVG/ }))).text).toContain(text);
      expect((await saved(dialog.getByRole('button', { name: /CSV/ }))).text).toContain(column);
    });
  }

  test('a damaged sweep says what is wrong with it', async ({ page }) => {
    await page.goto(`./${linkTo('sweep', { ...documents.sweep, seeds: 1000 })}`);
    await expect(page.getByText(/could not be opened.*seeds/).first()).toBeVisible();
  });
});
