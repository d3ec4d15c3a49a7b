/** Where a tab's work is saved as it goes. */
import { dequal } from 'dequal/lite';
import type { DraftState } from './draft';
import type { PlayerState, Story } from './playerState';
import { readStored, removeStored, writeStored } from './storage';

export const WORK_VERSION = 1;

/** The worker checks the scenarios in it. */
export interface SavedWork extends Story, Pick<PlayerState, 'focus'> {
  version: typeof WORK_VERSION;
  drafts: Pick<DraftState, 'texts' | 'active'>;
  savedAtMs: number;
  /** The tab that wrote it, or the link that it began as. */
  writer?: string;
}

export interface WorkSlot {
  read(): string | undefined;
  /** Says whether it worked. */
  write(work: SavedWork): boolean;
  /** Called when another tab may have written. */
  protect?(): void;
}

export function parseWork(text: string | undefined): Partial<SavedWork> | undefined {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

const LATEST = 'work';
export const SET_ASIDE = 'aside:';

/** Work that is only a starting scenario can be had again from the menu. Says whether the work is safe. */
function setAside(text: string): boolean {
  const { writer, starter, scenario, origin, drafts } = parseWork(text) ?? {};
  const untouched = starter && dequal(scenario, origin) && Object.keys(drafts?.texts ?? {}).length === 0;
  return untouched || writeStored(`${SET_ASIDE}${writer}`, text);
}

/**
 * The visitor's own work. A new tab opens the latest, whichever tab wrote it. When two tabs both write, the work that
 * is no longer the latest is set aside under its tab's name: a reload of that tab finds it, and so does the library.
 */
export class OwnWork implements WorkSlot {
  private readonly tab = Math.random().toString(36).slice(2);
  /** The text that this tab's work grew from, and may therefore replace. */
  private seen?: string;
  private written?: string;
  private resumed?: string;

  read(): string | undefined {
    const name = `${SET_ASIDE}${readStored('tab', 'sessionStorage') ?? this.tab}`;
    const aside = readStored(name);
    if (aside !== undefined) this.resumed = name;
    return (this.seen = aside ?? readStored(LATEST));
  }

  write(work: SavedWork): boolean {
    const latest = readStored(LATEST);
    const text = JSON.stringify({ ...work, writer: this.tab });
    if (latest !== undefined && latest !== this.seen && !setAside(latest)) return false;
    if (!writeStored(LATEST, text)) return false;
    if (this.resumed && readStored(this.resumed) === this.seen) removeStored(this.resumed);
    removeStored(`${SET_ASIDE}${this.tab}`);
    writeStored('tab', this.tab, 'sessionStorage');
    this.seen = this.written = text;
    return true;
  }

  protect(): void {
    if (this.written === undefined || readStored(LATEST) === this.written) return;
    setAside(this.written);
    this.written = undefined;
  }
}

/** What is done to a scenario from a link. It lasts through a reload of this tab, and touches nothing else. */
export function visitSlot(link: string): WorkSlot {
  return {
    read() {
      const text = readStored('visit', 'sessionStorage');
      return parseWork(text)?.writer === link ? text : undefined;
    },
    write: (work) => writeStored('visit', JSON.stringify({ ...work, writer: link }), 'sessionStorage'),
  };
}
