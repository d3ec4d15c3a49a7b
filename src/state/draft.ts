import { createStore } from 'zustand/vanilla';
import { isManifestSetting, type SettingId, type SettingValue } from '../scenario/edit/settings';
import type { Scenario, TextFile } from '../scenario/scenario';
import { ReviewFeed } from './draftReview';
import { type EditorTab, editableText, fileKey, followTab, INITIAL_TAB, REQUEST_TAB, tabsOf } from './draftTabs';
import type { Player } from './player';
import type { PlayerState } from './playerState';
import type { EditResult } from './runner';

const SAVE_AFTER_MS = 500;

/** What has been typed and is not in the scenario, by the key of its tab. Plain JSON. */
type DraftTexts = Partial<Record<string, string>>;

export interface DraftState {
  active: string;
  texts: DraftTexts;
  /** A text that a command is waiting for. */
  request?: TextFile & { finish: (text: string | undefined) => void };
  /** The slider that was moved last, whose line is highlighted. */
  moved?: { setting: SettingId };
  /** The editor has been asked to take the keyboard, and has not yet. */
  wantsFocus?: boolean;
  /** The tab of a file that was meant to start a story, and had faults. */
  unopened?: string;
  /** The story's own manifests have no tabs, as in a drill, where they would give the fault away. */
  filesOnly?: boolean;
}

/** The editor's side of a player: which tab is open, and the edits that are neither applied nor replayed yet. */
export class Drafts {
  readonly store = createStore<DraftState>(() => ({ active: INITIAL_TAB, texts: {} }));
  readonly reviews: ReviewFeed;
  /** The drafts of stories that were left, for when undo returns to them. */
  private readonly parked = new WeakMap<Scenario, DraftTexts>();
  private readonly wanted = new Map<SettingId, SettingValue>();
  private rewriting = Promise.resolve();
  private saveTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly player: Player) {
    this.reviews = new ReviewFeed(player, this);
    player.store.subscribe((now, before) => {
      if (now.scenario !== before.scenario && before.stories > 0) this.follow(now, before);
    });
  }

  get state(): DraftState {
    return this.store.getState();
  }

  get tabs(): EditorTab[] {
    const { request, filesOnly } = this.state;
    const tabs = tabsOf(this.player.state.scenario).filter((tab) => !(filesOnly && tab.version));
    return request ? [...tabs, { key: REQUEST_TAB, name: request.name, text: request.text }] : tabs;
  }

  get tab(): EditorTab {
    const { tabs } = this;
    return tabs.find(({ key }) => key === this.state.active) ?? tabs[0] ?? { key: INITIAL_TAB, name: '', text: '' };
  }

  /** What the open tab shows. */
  get text(): string {
    return this.textOf(this.tab);
  }

  get edited(): boolean {
    return this.text !== this.tab.text;
  }

  textOf(tab: EditorTab): string {
    return this.state.texts[tab.key] ?? tab.text;
  }

  show(active: string, { focus = false } = {}): void {
    this.store.setState({ active, wantsFocus: focus });
  }

  /** A version becomes a draft. A workspace file does nothing by itself, so it is simply saved. */
  type(text: string): void {
    const { key, version } = this.tab;
    this.keep(key, editableText(text));
    this.store.setState({ moved: undefined });
    clearTimeout(this.saveTimer);
    if (!version) this.saveTimer = setTimeout(() => void this.saveFiles(), SAVE_AFTER_MS);
  }

  discard(key = this.tab.key): void {
    this.keep(key, undefined);
  }

  /** Writes what was typed in workspace files to the scenario, without waiting for a pause in the typing. */
  async saveFiles(): Promise<void> {
    const typed = tabsOf(this.player.state.scenario).filter((tab) => !tab.version && this.textOf(tab) !== tab.text);
    const edits = typed.map(
      (tab) => ({ type: 'writeFile', file: { name: tab.name, text: this.textOf(tab) } }) as const,
    );
    if (edits.length > 0) await this.player.edit(edits, { gesture: 'typing' });
  }

  /** Shows the file of this name, and makes it first if there is none. */
  async openFile(name: string): Promise<void> {
    const tab = tabsOf(this.player.state.scenario).findLast((tab) => tab.name === name);
    if (!tab) await this.player.edit({ type: 'writeFile', file: { name, text: '' } });
    this.show(tab?.key ?? fileKey(name), { focus: true });
  }

  /** Shows a text until the user saves it, or cancels, which gives undefined. */
  editAndWait(name: string, text: string, signal?: AbortSignal): Promise<string | undefined> {
    this.state.request?.finish(undefined);
    const { active } = this.state;
    return new Promise((resolve) => {
      const cancel = (): void => finish(undefined);
      const finish = (result: string | undefined): void => {
        signal?.removeEventListener('abort', cancel);
        this.store.setState({ request: undefined, active });
        this.discard(REQUEST_TAB);
        resolve(result);
      };
      signal?.addEventListener('abort', cancel);
      const request = { name, text: editableText(text), finish };
      this.store.setState({ request, active: REQUEST_TAB, wantsFocus: true });
      this.discard(REQUEST_TAB);
    });
  }

  /** Moves a slider, in the scenario and in every draft of a version. */
  async set(setting: SettingId, value: SettingValue, image?: string): Promise<EditResult> {
    const result = this.player.edit({ type: 'set', setting, value, image }, { gesture: setting });
    if (isManifestSetting(setting)) {
      this.store.setState({ moved: { setting } });
      this.wanted.set(setting, value);
      await (this.rewriting = this.rewriting.then(() => this.rewriteDrafts()));
      if (this.edited) await this.reviews.refresh();
    }
    return result;
  }

  private async rewriteDrafts(): Promise<void> {
    for (const [setting, value] of this.wanted) {
      this.wanted.delete(setting);
      for (const { key, version } of this.tabs) {
        const draft = this.state.texts[key];
        if (!version || draft === undefined) continue;
        const text = await this.player.ask((engine, moment) => engine.setInText(moment, draft, setting, value));
        if (text !== undefined && this.state.texts[key] === draft) this.keep(key, text);
      }
    }
  }

  private keep(key: string, text: string | undefined): void {
    const { [key]: _, ...others } = this.state.texts;
    const isDraft = text !== undefined && text !== this.tabs.find((tab) => tab.key === key)?.text;
    this.store.setState({ texts: isDraft ? { ...others, [key]: text } : others });
  }

  private follow(now: PlayerState, before: PlayerState): void {
    const { texts, active, request } = this.state;
    const returned = this.parked.get(now.scenario);
    this.parked.delete(now.scenario);
    if (returned || now.stories !== before.stories || now.origin !== before.origin) {
      this.parked.set(before.scenario, texts);
      this.store.setState({ texts: returned ?? {}, moved: undefined });
      request?.finish(undefined);
      return this.show(INITIAL_TAB);
    }
    const kept = Object.entries(texts).flatMap(([oldKey, text]) => {
      const key = followTab(oldKey, before.scenario, now.scenario);
      const isSaved = tabsOf(now.scenario).some((tab) => tab.key === key && tab.text === text);
      return key === undefined || isSaved ? [] : [[key, text]];
    });
    this.store.setState({
      texts: Object.fromEntries(kept),
      active: followTab(active, before.scenario, now.scenario) ?? INITIAL_TAB,
    });
  }
}

const draftsByPlayer = new WeakMap<Player, Drafts>();

export function draftsOf(player: Player): Drafts {
  const drafts = draftsByPlayer.get(player) ?? new Drafts(player);
  draftsByPlayer.set(player, drafts);
  return drafts;
}
