import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './findBrowser';

const root = resolve(import.meta.dirname, '../..');
const site = resolve(root, process.env.SITE_DIR ?? 'dist/site');
const port = Number(process.env.SITE_PORT ?? 4173);

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: resolve(root, 'test-results', String(port)),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `npx vite preview --outDir "${site}" --host 127.0.0.1 --port ${port} --strictPort`,
    cwd: root,
    port,
  },
});
