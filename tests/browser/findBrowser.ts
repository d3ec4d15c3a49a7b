import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

function installedBrowser(): string | undefined {
  return [...COMMANDS.flatMap(onPath), ...APPLICATIONS, chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of a Chromium or Chrome, which is installed first if there is none. `CHROME_PATH` names one. */
export function findBrowser(): string {
  const found = process.env.CHROME_PATH ?? installedBrowser();
  if (found) return found;
  // Ubuntu has apt too, but its package is only a pointer to a snap.
  const isDebianRoot =
    process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu');
  execSync(
    isDebianRoot
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-liberation'
      : 'npx playwright install --with-deps chromium',
    { stdio: 'inherit' },
  );
  const installed = installedBrowser();
  if (!installed) throw new Error('No Chromium or Chrome was found after installing one. Set CHROME_PATH.');
  return installed;
}
