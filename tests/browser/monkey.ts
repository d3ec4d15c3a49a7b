import type { Page } from '@playwright/test';
import { fraction } from '../../src/engine/core/random';

const FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, .monaco-editor .view-lines, .xterm-screen';
const HANDLES = '[role=slider], [role=separator][tabindex], input[type=range], canvas, svg[role]';
/** Links are left out, because some lead to other sites. So is the header's list of views, which the test goes through. */
const BUTTONS = 'button:not(header nav *), summary, select, label, [role^=menuitem], [role=gridcell]';

const VALUES = [
  '0',
  '1',
  '3',
  '40',
  '-1',
  '2.5',
  '100%',
  '1e9',
  '',
  ' ',
  'web',
  'পড 🙂',
  '<b>"\'',
  '{{',
  '- a: [',
  '\n---\n',
];
const COMMANDS = [
  'kubectl get all',
  'kubectl rollout undo deploy/web',
  'kubectl rollout status deploy/web',
  'kubectl delete deploy --all',
  'kubectl edit deploy/web',
  'kubectl create job once --image=busybox',
  'kubectl get pods -w',
];
const KEYS = ['Escape', 'Enter', 'Space', 'Tab', 'Backspace', 'Delete', 'Home', 'End', 'PageDown', 'h', '?'];
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const SHORTCUTS = ['Control+z', 'Control+Shift+z', 'Control+c', 'Control+a'];

interface Target {
  x: number;
  y: number;
  name: string;
}

/** Someone who clicks, drags and types with no plan. The seed decides every choice. */
export class Monkey {
  /** What it has done, in words. */
  readonly log: string[] = [];
  private draws = 0;

  constructor(
    private readonly page: Page,
    private readonly seed: number,
  ) {}

  async act(): Promise<void> {
    const share = this.draw();
    if (share < 0.6) await this.click(BUTTONS);
    else if (share < 0.72) await this.drag();
    else if (share < 0.86) await this.type();
    else await this.press(this.pick([...KEYS, ...ARROWS, ...SHORTCUTS]));
  }

  private draw(): number {
    return fraction(this.seed, this.draws++);
  }

  private pick(choices: readonly string[]): string {
    return choices[Math.floor(this.draw() * choices.length)] ?? '';
  }

  private async click(selector: string): Promise<boolean> {
    const target = await this.find(selector);
    if (!target) return false;
    this.log.push(`click ${target.name}`);
    await this.page.mouse.click(target.x, target.y);
    return true;
  }

  private async drag(): Promise<void> {
    const target = await this.find(HANDLES);
    if (!target) return;
    const [x, y] = [target.x + 600 * (this.draw() - 0.5), target.y + 200 * (this.draw() - 0.5)];
    this.log.push(`drag ${target.name} to ${Math.round(x)}, ${Math.round(y)}`);
    await this.page.mouse.move(target.x, target.y);
    await this.page.mouse.down();
    await this.page.mouse.move(x, y, { steps: 3 });
    await this.page.mouse.up();
  }

  private async type(): Promise<void> {
    if (!(await this.click(FIELDS))) return;
    if (this.draw() < 0.5) await this.press('Control+a');
    const text = this.pick([...VALUES, ...COMMANDS]);
    this.log.push(`type ${JSON.stringify(text)}`);
    await this.page.keyboard.insertText(text);
    await this.press('Enter');
  }

  private async press(key: string): Promise<void> {
    // On a link, Enter would follow it.
    await this.page.evaluate(() => document.querySelector<HTMLElement>('a:focus, iframe:focus')?.blur());
    this.log.push(`press ${key}`);
    await this.page.keyboard.press(key);
  }

  /** One that is shown, and not behind a dialog or a menu. It is scrolled into view. */
  private find(selector: string): Promise<Target | undefined> {
    return this.page.evaluate(
      ({ selector, share }) => {
        const layer = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document;
        const shown = [...layer.querySelectorAll(selector)].filter(
          (each) => each.checkVisibility() && !each.closest('[inert], :disabled'),
        );
        const element = shown[Math.floor(share * shown.length)];
        if (!element) return undefined;
        element.scrollIntoView({ block: 'nearest' });
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (document.elementFromPoint(x, y)?.closest('a, iframe')) return undefined;
        return { x, y, name: `${element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 40)}"` };
      },
      { selector, share: this.draw() },
    );
  }
}
