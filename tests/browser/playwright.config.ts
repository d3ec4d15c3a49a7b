import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './findBrowser';
import { PORT, ROOT } from './serveSite';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: resolve(ROOT, 'test-results', String(PORT)),
  globalSetup: './serveSite.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    // It would store the whole site in every test, and answer the requests that a test means to fail.
    serviceWorkers: 'block',
    actionTimeout: 45_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser() },
  },
});
