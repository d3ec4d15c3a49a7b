import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../src/locales/languages';
import { expect, expectAccessible, test } from './fixtures';

const message = (language: string, area: string, key: string): string =>
  JSON.parse(readFileSync(new URL(`../../src/locales/${language}/${area}.json`, import.meta.url), 'utf8'))[key];

test('a language is fetched only when it is chosen, and is kept', async ({ page }) => {
  const cyrillic: string[] = [];
  page.on('response', async (response) => {
    if (/порог/.test(await response.text().catch(() => ''))) cyrillic.push(response.url());
  });
  await page.goto('./');
  await page.getByRole('button', { name: 'Language: English' }).click();
  await expect(page.getByText('Translations are model-made')).toBeVisible();
  expect(cyrillic).toEqual([]);

  await page.getByRole('menuitemradio', { name: LANGUAGES.ru }).click();
  const why = page.getByRole('region', { name: message('ru', 'why', 'why'), exact: true });
  await expect(why).toContainText(/\p{Script=Cyrillic}/u);
  await expect(page.getByText('UP-TO-DATE').first()).toBeVisible();
  await page.reload();
  await expect(why).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });
  const press = (page: Page, area: string, key: string): Promise<void> =>
    page
      .getByRole('button', { name: message('ru', area, key), exact: true })
      .first()
      .click();

  test('a starting scenario is presented under its Russian title', async ({ page }) => {
    await page.goto('./');
    await press(page, 'present', 'present');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(message('ru', 'header', 'rolling'));
  });

  test('a shared sweep has a Russian title', async ({ page }) => {
    await page.goto('./');
    await press(page, 'page', 'view.sweep');
    await expect(page.getByRole('heading', { name: /в зависимости от maxSurge/ })).toBeVisible();
    await press(page, 'links', 'share');
    await expect(page.getByRole('textbox', { name: message('ru', 'share', 'contents') })).toHaveValue(
      /в зависимости от/,
    );
  });
});

for (const [locale, language] of Object.entries({ 'bn-BD': 'bn', 'ru-RU': 'ru', 'zh-TW': 'zh-Hant', 'th-TH': 'th' })) {
  test.describe(`a phone set to ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

    test('gets its language, with nothing off the side of the screen', async ({ page }) => {
      await page.goto('./');
      await expect(page.getByRole('region', { name: message(language, 'why', 'why'), exact: true })).toBeVisible();
      await expect(page.getByText(message(language, 'page', 'view.lessons'), { exact: true })).toBeInViewport({
        ratio: 1,
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });
  });
}
