import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';
import { chooseScenario } from './playground';

/** The terminal, as someone uses it. */
export class TerminalPage {
  readonly input: Locator;
  readonly markers: Locator;

  constructor(readonly page: Page) {
    this.input = page.getByRole('textbox', { name: /^Terminal input/ });
    this.markers = page.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: /^Step at|steps/ });
  }

  /** Opens the terminal on the scenario that the page starts with, and makes it as tall as it gets. */
  async open(): Promise<void> {
    await this.page.goto('./');
    await this.page.getByRole('tab', { name: 'Terminal' }).click();
    await this.enlarge();
  }

  async openEmptyCluster(): Promise<void> {
    await this.page.goto('./');
    await chooseScenario(this.page, 'An empty cluster');
    await this.enlarge();
  }

  /** The first command sets the speed to 1×, so it is chosen after one. */
  async hurry(): Promise<void> {
    await this.run('true');
    await this.page.getByRole('button', { name: /^Speed:/ }).click();
    await this.page.getByRole('menuitemradio', { name: '30×' }).click();
    await expect(this.page.getByRole('button', { name: /^Speed:/ })).toBeFocused();
  }

  /** The rows in view. */
  async text(): Promise<string> {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows
      .map((row) => row.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  }

  async shows(expected: RegExp): Promise<void> {
    await expect.poll(() => this.text()).toMatch(expected);
  }

  /** Clears the screen and pastes commands. */
  async start(commands: string): Promise<void> {
    await this.input.press('Control+l');
    await this.shows(/^.*\$$/);
    await this.input.evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, `${commands}\n`);
  }

  /** Pastes commands, waits for the prompt to come back, and checks what is on the screen. */
  async run(commands: string, ...expected: RegExp[]): Promise<string> {
    await this.start(commands);
    await this.shows(/\n.*\$$/);
    const text = await this.text();
    for (const pattern of expected) expect(text).toMatch(pattern);
    return text;
  }

  async type(text: string, ...keys: string[]): Promise<void> {
    await this.input.pressSequentially(text);
    for (const key of keys) await this.input.press(key);
  }

  private async enlarge(): Promise<void> {
    await this.shows(/\$$/);
    await this.page.getByRole('separator', { name: 'Height of the drawer' }).focus();
    for (let rem = 16; rem < 44; rem++) await this.page.keyboard.press('ArrowUp');
  }
}
