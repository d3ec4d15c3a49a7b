import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { draftsOf } from './draft';
import type { Player } from './player';
import { storyOf } from './playerState';
import { parseWork, type SavedWork, WORK_VERSION, type WorkSlot } from './workSlots';

const SAVE_AFTER_MS = 250;

export type SaveTrouble = { code: 'notSaved' } | { code: 'rescued'; file: string };

export function workOf(player: Player): SavedWork {
  const { texts, active } = draftsOf(player).state;
  const { focus } = player.state;
  return { version: WORK_VERSION, ...storyOf(player.state), focus, drafts: { texts, active }, savedAtMs: Date.now() };
}

/** Says whether it could be opened. */
export async function openWork(player: Player, saved: Partial<SavedWork> | undefined): Promise<boolean> {
  if (saved?.version !== WORK_VERSION || !saved.scenario) return false;
  const { stories } = player.state;
  player.store.setState({ focus: saved.focus });
  await player.load(saved.scenario, { origin: saved.origin, starter: saved.starter });
  if (player.state.stories === stories) return false;
  restoreDrafts(player, saved.drafts);
  return true;
}

/** Opens the last visit's work, or else the default scenario. Work that cannot be opened is kept as a file. */
export async function openSavedWork(
  player: Player,
  slot: WorkSlot,
  onTrouble: (trouble: SaveTrouble) => void,
): Promise<void> {
  const text = slot.read();
  const saved = parseWork(text);
  if (await openWork(player, saved)) return;
  const workspace = text === undefined ? [] : [{ name: 'rescued.yaml', text: rescue(saved) ?? text }];
  await player.load({ ...DEFAULT_SCENARIO, workspace }, { starter: 'rolling', origin: DEFAULT_SCENARIO });
  if (workspace[0] && player.state.stories > 0) onTrouble({ code: 'rescued', file: workspace[0].name });
}

/** Saves each change until the returned function is called. A page that is only looked at writes nothing. */
export function keepSaving(player: Player, slot: WorkSlot, onTrouble: (trouble: SaveTrouble) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let worked = true;
  const save = (): void => {
    if (timer === undefined) return slot.protect?.();
    clearTimeout(timer);
    timer = undefined;
    const works = slot.write(workOf(player));
    if (worked && !works) onTrouble({ code: 'notSaved' });
    worked = works;
  };
  const unsubscribers = [
    player.store.subscribe((now, before) => {
      if (now.scenario !== before.scenario || now.focus !== before.focus) timer ??= setTimeout(save, SAVE_AFTER_MS);
    }),
    draftsOf(player).store.subscribe((now, before) => {
      if (now.texts !== before.texts || now.active !== before.active) timer ??= setTimeout(save, SAVE_AFTER_MS);
    }),
  ];
  const listening = new AbortController();
  for (const event of ['pagehide', 'storage']) addEventListener(event, save, { signal: listening.signal });
  return () => {
    save();
    listening.abort();
    for (const unsubscribe of unsubscribers) unsubscribe();
  };
}

function restoreDrafts(player: Player, drafts: Partial<SavedWork['drafts']> | undefined): void {
  const texts = Object.entries(drafts?.texts ?? {}).filter(([, text]) => typeof text === 'string');
  if (drafts) draftsOf(player).store.setState({ texts: Object.fromEntries(texts), active: String(drafts.active) });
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
