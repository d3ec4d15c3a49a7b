import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

export const SHOP = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: 3
  selector:
    matchLabels: { app: shop }
  template:
    metadata:
      labels: { app: shop }
    spec:
      containers:
        - name: shop
          image: shop:2.0
`;

/** The left column of the page, as someone uses it. */
export class EditorPage {
  readonly lines: Locator;
  readonly findings: Locator;
  readonly markers: Locator;
  readonly totals: Locator;

  constructor(readonly page: Page) {
    this.lines = page.locator('.monaco-editor .view-lines');
    this.findings = page.getByRole('region', { name: 'Problems and changes' });
    this.markers = page.getByRole('button', { name: /^Step at/ });
    this.totals = page.getByRole('region', { name: 'The whole run' }).locator('dl');
  }

  /** Opens the page, paused at its start. */
  async open(): Promise<void> {
    await this.page.goto('./');
    await expect(this.lines).toContainText('maxSurge');
    await this.page.getByRole('slider', { name: 'Playhead' }).press('Home');
    const pause = this.page.getByRole('button', { name: 'Pause', exact: true });
    if (await pause.isVisible()) await pause.click();
    await this.page.getByRole('slider', { name: 'Playhead' }).press('Home');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  slider(name: string): Locator {
    return this.page.getByRole('slider', { name, exact: true });
  }

  number(name: string): Locator {
    return this.page.getByRole('textbox', { name: `${name}, exact value` });
  }

  async enter(name: string, value: string): Promise<void> {
    await this.number(name).fill(value);
    await this.number(name).press('Enter');
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Puts the cursor at the end of a line, counted from 1. */
  async goToLine(line: number): Promise<void> {
    await this.page.getByRole('textbox', { name: /YAML editor/ }).focus();
    await this.press('ControlOrMeta+Home', ...Array<string>(line - 1).fill('ArrowDown'), 'End');
  }

  /** Replaces a line, and keeps its indentation. */
  async retype(line: number, text: string): Promise<void> {
    await this.goToLine(line);
    await this.press('Shift+Home');
    await this.page.keyboard.insertText(text);
    await this.press('Escape');
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press('ControlOrMeta+V');
  }

  async pasteOverAll(text: string): Promise<void> {
    await this.goToLine(1);
    await this.press('ControlOrMeta+A');
    await this.paste(text);
  }

  async drop(name: string, text: string, zone: 'open' | 'save' = 'open'): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.locator('main').dispatchEvent('dragover', { dataTransfer });
    await this.page.locator(`[data-zone=${zone}]`).dispatchEvent('drop', { dataTransfer });
  }
}
