import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { hashText } from '../engine/core/random';
import { type Comparison, MOST_COMPARED } from '../experiments/compare/comparison';
import type { SharedView } from '../share/shared';
import { type DraftState, draftsOf } from './draft';
import { askExperiments } from './experimentPool';
import { Lineup } from './lineup';
import type { Player } from './player';
import { type Area, readStored, writeStored } from './storage';
import { readStoredJson } from './storedJson';

interface Slot {
  name: string;
  area: Area;
}

const OWN: Slot = { name: 'comparison', area: 'localStorage' };
/** For each run, what has been typed in its editor and not yet played. */
const DRAFTS = v.array(v.record(v.string(), v.string()));
const SAVE_AFTER_MS = 300;

/** The full page's comparison, which survives a reload. */
class SavedComparison {
  readonly lineup: Lineup;
  /** The saved one is on screen, or there was none. */
  restored: Promise<void>;
  /** Missing while a comparison is being opened. */
  private slot?: Slot;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: Player) {
    this.lineup = new Lineup(source.engine);
    this.lineup.playback.set({ resting: true });
    this.lineup.store.subscribe(({ entrants }) => {
      // A store keeps a listener once, however often it is given it.
      for (const { player } of entrants) draftsOf(player).store.subscribe(this.saveSoon);
      this.saveSoon();
    });
    addEventListener('pagehide', this.flush);
    this.restored = this.open(OWN);
  }

  /** Adds the scenario in Play. The first comes with a copy to change, which the next replaces if it is still a copy. */
  async pin(): Promise<'pinned' | 'full'> {
    await this.restored;
    const { lineup } = this;
    const { scenario, overview } = this.source.state;
    const run = { name: '', scenario, focus: overview?.focus?.id };
    const [first, second, third] = lineup.entrants;
    if (first && second && !third && dequal(first.scenario, second.scenario)) lineup.remove(second.player);
    if (lineup.entrants.length >= MOST_COMPARED) return 'full';
    const adding = lineup.add(first ? [run] : [run, run]);
    lineup.edit(lineup.entrants.at(-1)?.player);
    await adding;
    return 'pinned';
  }

  /** What is done to it lasts through a reload of this tab, and never takes the place of the visitor's own. */
  async showShared(comparison: Comparison, view: SharedView): Promise<void> {
    await this.restored;
    this.flush();
    await this.open(
      { name: `comparison:${hashText(JSON.stringify(comparison))}`, area: 'sessionStorage' },
      comparison,
      view,
    );
  }

  /** Leaving a shared comparison brings the visitor's own back. */
  startOver(): void {
    this.lineup.clear();
    this.flush();
    if (this.slot !== OWN) this.restored = this.open(OWN);
  }

  /** The function that it returns goes back to the comparison as it is now, be it shared or the visitor's own. */
  mark(): () => Promise<void> {
    const { slot, drafts } = this;
    const { comparison } = this.lineup;
    return async () => {
      await this.restored;
      this.flush();
      this.slot = slot ?? this.slot;
      await this.lineup.show(comparison);
      this.restoreDrafts(drafts);
    };
  }

  private get drafts(): DraftState['texts'][] {
    return this.lineup.entrants.map(({ player }) => draftsOf(player).state.texts);
  }

  private restoreDrafts(drafts: DraftState['texts'][] = []): void {
    for (const [index, { player }] of this.lineup.entrants.entries())
      draftsOf(player).store.setState({ texts: drafts[index] ?? {} });
  }

  private readonly saveSoon = (): void => {
    if (this.slot) this.timer ??= setTimeout(this.flush, SAVE_AFTER_MS);
  };

  private readonly flush = (): void => {
    if (this.timer === undefined || !this.slot) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const { name, area } = this.slot;
    const { entrants, comparison } = this.lineup;
    writeStored(name, entrants.length > 0 ? JSON.stringify(comparison) : '', area);
    writeStored(`${name}:drafts`, JSON.stringify(this.drafts), area);
  };

  private async open(slot: Slot, otherwise?: Comparison, view?: SharedView): Promise<void> {
    this.slot = undefined;
    const text = readStored(slot.name, slot.area);
    const { value } = text ? await askExperiments(async (api) => api.checkComparison(JSON.parse(text))) : {};
    const comparison = value ?? otherwise;
    if (comparison) await this.lineup.show(comparison, view);
    this.restoreDrafts(value && readStoredJson(`${slot.name}:drafts`, DRAFTS, slot.area));
    this.slot = slot;
  }
}

const comparisons = new WeakMap<Player, SavedComparison>();

/** `source` is the player of the Play view. */
export function comparisonOf(source: Player): SavedComparison {
  const comparison = comparisons.get(source) ?? new SavedComparison(source);
  comparisons.set(source, comparison);
  return comparison;
}
