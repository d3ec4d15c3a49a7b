import { FitAddon } from '@xterm/addon-fit';
import { type ITerminalOptions, Terminal as Xterm } from '@xterm/xterm';
import { translator } from '../../locales/catalogue';
import { describeProblem } from '../../locales/describeProblem';
import { terminalMessages } from '../../locales/en/terminal';
import { draftsOf } from '../../state/draft';
import type { Player } from '../../state/player';
import { type SessionEvent, TerminalSession } from '../../state/terminalSession';
import { startTerminalWorker } from '../../state/terminalWorker';
import { revealEditor } from '../page/layout';
import { panWithin } from './panning';
import { Prompt } from './prompt';
import { Screen } from './screen';

const t = translator(terminalMessages);
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A player's terminal. It outlives the component that shows it, so a closed drawer loses nothing. */
class TerminalView {
  readonly xterm = new Xterm({
    convertEol: true,
    scrollback: 20_000,
    lineHeight: 1.05,
    cursorStyle: 'bar',
    cursorWidth: 2,
    cursorBlink: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    fontWeightBold: 600,
  });
  readonly session: TerminalSession;
  readonly prompt: Prompt;
  private readonly screen = new Screen(this.xterm);
  private readonly fitter = new FitAddon();
  private readonly element = document.createElement('div');
  private editing: AbortController | undefined = undefined;
  private afterEscape = false;
  private isInSight = false;

  constructor(private readonly player: Player) {
    this.session = new TerminalSession(player, startTerminalWorker(), (event) => this.show(event));
    this.prompt = new Prompt(this.screen, this.session);
    this.xterm.loadAddon(this.fitter);
    this.xterm.onData((input) => this.prompt.feed(input));
    this.xterm.onResize(() => this.screen.redraw());
    this.xterm.attachCustomKeyEventHandler((event) => !this.isForBrowser(event));
    this.session.store.subscribe(({ running }) => running || this.editing?.abort());
    player.store.subscribe((now, before) => now.cleanSlates !== before.cleanSlates && this.screen.clear());
    // The worker is large, and loads while the first command is being typed.
    void this.session.split('');
  }

  configure(options: ITerminalOptions): void {
    this.xterm.options = options;
  }

  /** Shows the terminal in an element, and keeps it the size of that. Returns how to take it out again. */
  attach(parent: HTMLElement): () => void {
    parent.append(this.element);
    const refit = (): void => this.fit(parent);
    const observer = new ResizeObserver(refit);
    observer.observe(parent);
    document.fonts.addEventListener('loadingdone', refit);
    const stopPanning = panWithin(parent, this.xterm);
    return () => {
      stopPanning();
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
      this.session.rest();
    };
  }

  private fit(parent: HTMLElement): void {
    const wasInSight = this.isInSight;
    this.isInSight = parent.clientWidth > 0;
    if (!this.isInSight) return this.session.rest();
    const { fontFamily, fontSize } = getComputedStyle(parent);
    // xterm measures its font only when the option changes, and a web font may have arrived since.
    this.configure({ fontFamily: 'monospace' });
    this.configure({ fontFamily, fontSize: Number.parseFloat(fontSize) });
    if (!this.xterm.element) this.open();
    this.fitter.fit();
    // Whoever has just asked for the terminal wants to type. One that opens with the page leaves the keyboard alone.
    if (!wasInSight && document.activeElement?.matches('button')) this.xterm.focus();
  }

  private open(): void {
    Object.assign(Xterm.strings, { promptLabel: t('inputLabel'), tooMuchOutput: t('tooMuchOutput') });
    this.xterm.open(this.element);
    this.screen.say('note', t('greeting'));
    this.prompt.show();
  }

  /** Copying, pasting, and the ways out of the terminal by keyboard. */
  private isForBrowser(event: KeyboardEvent): boolean {
    if (event.type !== 'keydown') return false;
    const { afterEscape } = this;
    this.afterEscape = event.key === 'Escape';
    if (event.key === 'Tab') return event.shiftKey || afterEscape || this.prompt.isEmpty;
    if (!event.ctrlKey || IS_APPLE) return false;
    return event.key.toLowerCase() === 'v' || (event.key === 'c' && this.xterm.hasSelection());
  }

  private show(event: SessionEvent): void {
    const { screen } = this;
    switch (event.type) {
      case 'output':
        return screen.print(event.text);
      case 'clear':
        return screen.clear();
      case 'page':
        return screen.showPage(event.text);
      case 'command':
        return this.prompt.echo(event.text);
      case 'interrupted':
        return event.by === 'key' ? screen.print('^C\n') : screen.say('note', t('scrubbed'));
      case 'openFile':
        revealEditor();
        void draftsOf(this.player).openFile(event.name);
        return screen.say('note', t('opened', { name: event.name }));
      case 'edit':
        return void this.edit(event.title, event.text);
      case 'detached':
        return screen.say('note', t('detached'));
      case 'failed':
        return screen.say('warning', t('failed', { message: event.message }));
      case 'refused':
        return screen.say(
          'warning',
          t('refused', { reason: event.problems.map((each) => describeProblem(each).text).join(' ') }),
        );
      default:
        return screen.say('warning', t(event.type));
    }
  }

  private async edit(title: string, text: string): Promise<void> {
    this.screen.say('note', t('editing'));
    revealEditor();
    this.editing = new AbortController();
    this.session.finishEdit(await draftsOf(this.player).editAndWait(title, text, this.editing.signal));
    this.xterm.focus();
  }
}

const views = new WeakMap<Player, TerminalView>();

export function terminalOf(player: Player): TerminalView {
  const view = views.get(player) ?? new TerminalView(player);
  views.set(player, view);
  return view;
}
