/** Scenarios kept in this browser. Each has a key of its own, so two tabs never write over each other's list. */
import type { Player } from './player';
import { workOf } from './savedWork';
import { readStored, storedNames, writeStored } from './storage';
import { parseWork, type SavedWork, SET_ASIDE } from './workSlots';

const NAMED = 'named:';

export interface LibraryEntry {
  /** Its name in storage. */
  key: string;
  /** Missing for work that was set aside by itself, because another tab or a link took its place. */
  name?: string;
  work: Partial<SavedWork>;
}

/** Newest first. */
export function listLibrary(): LibraryEntry[] {
  return storedNames()
    .filter((key) => key.startsWith(NAMED) || key.startsWith(SET_ASIDE))
    .map((key) => ({
      key,
      name: key.startsWith(NAMED) ? key.slice(NAMED.length) : undefined,
      work: parseWork(readStored(key)) ?? {},
    }))
    .sort((a, b) => (b.work.savedAtMs ?? 0) - (a.work.savedAtMs ?? 0));
}

export function isNameTaken(name: string): boolean {
  return readStored(NAMED + name) !== undefined;
}

/** Keeps the scenario, with its drafts, as a story of its own that Reset returns to. Says whether it worked. */
export function keepByName(player: Player, name: string): boolean {
  const scenario = { ...player.state.scenario, title: name };
  const work: SavedWork = { ...workOf(player), scenario, origin: scenario, starter: undefined };
  return writeStored(NAMED + name, JSON.stringify(work));
}
