import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { type DraftState, draftsOf } from './draft';
import type { Player } from './player';
import { type PlayerState, type Story, storyOf } from './playerState';
import { readStored, writeStored } from './storage';

const NAME = 'work';
const VERSION = 1;
const SAVE_AFTER_MS = 250;

/** The worker checks the scenarios in it. */
interface SavedWork extends Story, Pick<PlayerState, 'focus'> {
  version: typeof VERSION;
  drafts: Pick<DraftState, 'texts' | 'active'>;
}

export type SaveTrouble = { code: 'notSaved' } | { code: 'rescued'; file: string };

/** Opens the last visit's work, or else the default scenario. Work that cannot be opened is kept as a file. */
export async function openSavedWork(player: Player, onTrouble: (trouble: SaveTrouble) => void): Promise<void> {
  const text = readStored(NAME);
  const saved = parse(text);
  if (saved?.version === VERSION && saved.scenario) {
    player.store.setState({ focus: saved.focus });
    await player.load(saved.scenario, { origin: saved.origin, starter: saved.starter });
    if (player.state.stories > 0) return restoreDrafts(player, saved.drafts);
  }
  const workspace = text === undefined ? [] : [{ name: 'rescued.yaml', text: rescue(saved) ?? text }];
  await player.load({ ...DEFAULT_SCENARIO, workspace }, { starter: 'rolling', origin: DEFAULT_SCENARIO });
  if (workspace[0] && player.state.stories > 0) onTrouble({ code: 'rescued', file: workspace[0].name });
}

/** Saves each change from now on. A page that is only looked at writes nothing. */
export function keepSaving(player: Player, onTrouble: (trouble: SaveTrouble) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let worked = true;
  const drafts = draftsOf(player).store;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { texts, active } = drafts.getState();
    const work: SavedWork = {
      version: VERSION,
      ...storyOf(player.state),
      focus: player.state.focus,
      drafts: { texts, active },
    };
    const works = writeStored(NAME, JSON.stringify(work));
    if (worked && !works) onTrouble({ code: 'notSaved' });
    worked = works;
  };
  player.store.subscribe((now, before) => {
    if (now.scenario !== before.scenario || now.focus !== before.focus) timer ??= setTimeout(save, SAVE_AFTER_MS);
  });
  drafts.subscribe((now, before) => {
    if (now.texts !== before.texts || now.active !== before.active) timer ??= setTimeout(save, SAVE_AFTER_MS);
  });
  addEventListener('pagehide', save);
}

function restoreDrafts(player: Player, drafts: Partial<SavedWork['drafts']> | undefined): void {
  const texts = Object.entries(drafts?.texts ?? {}).filter(([, text]) => typeof text === 'string');
  if (drafts) draftsOf(player).store.setState({ texts: Object.fromEntries(texts), active: String(drafts.active) });
}

function parse(text: string | undefined): Partial<SavedWork> | undefined {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Every draft and file, however damaged the rest is, as one YAML stream. */
function rescue(saved: Partial<SavedWork> | undefined): string | undefined {
  const texts = new Set(Object.values(saved?.drafts?.texts ?? {}));
  JSON.stringify(saved?.scenario, (key, value: unknown) => {
    if (key === 'text' && typeof value === 'string' && value) texts.add(value);
    return value;
  });
  return texts.size > 0 ? [...texts].join('\n---\n') : undefined;
}
