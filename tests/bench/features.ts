/** Large inputs, through the command line, the page and its terminal. */
import type { Page } from '@playwright/test';
import { writeScenario } from '../../src/scenario/file/scenarioYaml';
import { EditorPage } from '../browser/editorPage';
import { button } from '../browser/playground';
import { openShare, saved } from '../browser/sharePage';
import { TerminalPage } from '../browser/terminalPage';
import { defaultWith, linkOf, openLoaded, SITE_URL, withBrowser, withPage } from './browser';
import { runCommand } from './commandLine';
import { dragSlider } from './gestures';
import { deployment } from './manifests';
import { figure, median, row } from './measure';
import { largeManifest, manySteps, manyWorkloads, yamlOf } from './stories';

const PAUSED = { paused: true };
const COMMANDS_ON_MANY = ['get pods', 'get pods -o yaml', 'label pods --all seen=yes'];
const seconds = (ms: number): string => `${figure(ms / 1000)} s`;

function largeFiles(): Record<string, string> {
  return {
    'a 1 MB manifest': largeManifest(1e6),
    '50 workloads': yamlOf(manyWorkloads(50)).replaceAll('maxSurge: 25%', 'maxSurge: 2'),
    '500 steps': writeScenario(manySteps(500)),
  };
}

function benchCommandLine(folder: string): void {
  const time = (command: string, text: string): number => runCommand(folder, command, text).ms;
  for (const [name, text] of Object.entries(largeFiles())) row(`\`report\` of ${name}`, seconds(time('report', text)));

  const create = `kubectl apply -f - <<END\n${yamlOf([deployment({ replicas: 10_000 })])}END\nsleep 600\n`;
  row('`run` creates 10,000 Pods', seconds(time('run', create)));
  for (const command of COMMANDS_ON_MANY)
    row(`The same, then \`${command}\``, seconds(time('run', `${create}kubectl ${command}\n`)));
}

async function timeRow(measure: string, work: () => Promise<unknown>, target = ''): Promise<void> {
  const startMs = performance.now();
  await work();
  row(measure, seconds(performance.now() - startMs), target);
}

/** Pastes over all the editor's text. The time runs from the key press until the page says how it went. */
async function timePaste(page: Page, measure: string, text: string, verdict: RegExp, target?: string): Promise<void> {
  await openLoaded(page, SITE_URL);
  const editor = new EditorPage(page);
  await editor.goToLine(1);
  await editor.press('ControlOrMeta+A');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const paste = async (): Promise<void> => {
    await editor.press('ControlOrMeta+V');
    await page.waitForFunction((words) => words.test(document.body.textContent), verdict, { polling: 20 });
  };
  await timeRow(measure, paste, target);
}

async function benchLargeFile(page: Page, name: string, text: string): Promise<void> {
  await timePaste(page, `Paste ${name} into the editor`, text, /Started a new story/);
  await page.waitForTimeout(1_000);
  row(`Slider to new chart with ${name}`, `median ${figure(median(await dragSlider(page, 9)))} ms`);
}

function benchRefusal(page: Page): Promise<void> {
  return timePaste(page, 'The editor refuses a paste of 3 MB', largeManifest(3e6), /was not opened/, '1 s');
}

/** From the paste to the next prompt. The first command also loads the shell and replays the story for it. */
async function benchTerminal(page: Page): Promise<void> {
  await openLoaded(page, linkOf(defaultWith({ replicas: 10_000 }), PAUSED));
  await page.getByRole('tab', { name: 'Terminal' }).click();
  const terminal = new TerminalPage(page);
  await terminal.shows(/\$$/);
  for (const command of ['get deployments', 'get pods']) {
    await timeRow(`\`${command}\` in the terminal, with 10,000 Pods`, async () => {
      await terminal.start(`kubectl ${command}`);
      await page.waitForFunction(
        () => /web.*\$\s*$/.test(document.querySelector('.xterm-rows').textContent),
        undefined,
        { polling: 20 },
      );
    });
  }
}

async function benchExports(page: Page): Promise<void> {
  await openLoaded(page, linkOf(defaultWith({ replicas: 100 }), { ...PAUSED, atMs: 13_000 }));
  const dialog = await openShare(page, 'Pictures');
  await dialog.getByRole('radio', { name: /^10/ }).check();
  for (const format of ['PNG', 'SVG', 'CSV', 'GIF']) {
    const length = format === 'GIF' ? ' of 10 s' : '';
    await timeRow(`Save 100 replicas as ${format}${length}`, () => saved(button(page, `Save as ${format}`)));
  }
}

export function benchFeatures(folder: string): Promise<void> {
  benchCommandLine(folder);
  return withBrowser(async (browser) => {
    for (const [name, text] of Object.entries(largeFiles()))
      await withPage(browser, (page) => benchLargeFile(page, name, text));
    for (const part of [benchRefusal, benchTerminal, benchExports]) await withPage(browser, part);
  });
}
