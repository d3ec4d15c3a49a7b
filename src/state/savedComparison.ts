import { dequal } from 'dequal/lite';
import { type Comparison, MOST_COMPARED } from '../experiments/compare/comparison';
import type { SharedView } from '../share/shared';
import { askExperiments } from './experimentPool';
import { Lineup } from './lineup';
import type { Player } from './player';
import { readStored, writeStored } from './storage';

const NAME = 'comparison';
const SAVE_AFTER_MS = 300;

/** The full page's comparison, which survives a reload. */
class SavedComparison {
  readonly lineup: Lineup;
  /** The saved one is on screen, or there was none. */
  restored: Promise<void>;
  /** One that came from a link or a file is never saved over the visitor's own. */
  private isOwn = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: Player) {
    this.lineup = new Lineup(source.engine);
    this.lineup.playback.set({ resting: true });
    this.restored = this.restore();
    this.lineup.store.subscribe(() => {
      clearTimeout(this.timer);
      if (this.isOwn) this.timer = setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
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

  async showShared(comparison: Comparison, view: SharedView): Promise<void> {
    await this.restored;
    this.isOwn = false;
    await this.lineup.show(comparison, view);
  }

  /** Leaving a shared comparison brings the visitor's own back. */
  startOver(): void {
    this.lineup.clear();
    if (!this.isOwn) this.restored = this.restore();
  }

  private save(): void {
    writeStored(NAME, this.lineup.entrants.length > 0 ? JSON.stringify(this.lineup.comparison) : '');
  }

  private async restore(): Promise<void> {
    const text = readStored(NAME);
    const { value } = text ? await askExperiments(async (api) => api.checkComparison(JSON.parse(text))) : {};
    if (value) await this.lineup.show(value);
    this.isOwn = true;
  }
}

const comparisons = new WeakMap<Player, SavedComparison>();

/** `source` is the player of the Play view. */
export function comparisonOf(source: Player): SavedComparison {
  const comparison = comparisons.get(source) ?? new SavedComparison(source);
  comparisons.set(source, comparison);
  return comparison;
}
