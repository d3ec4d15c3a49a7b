import { createStore } from 'zustand/vanilla';
import { COMPARISON_VERSION, type ComparedRun, type Comparison } from '../experiments/compare/comparison';
import type { SharedView } from '../share/shared';
import type { EngineClient } from './engineClient';
import { Playback } from './playback';
import { Player } from './player';
import type { PlayerState } from './playerState';

/** The parts of its player's state that are set side by side are copied here, so that one store tells of them all. */
export interface Entrant extends Pick<PlayerState, 'scenario' | 'controls' | 'overview' | 'problems'> {
  player: Player;
  name: string;
}

interface LineupState {
  title: string;
  entrants: Entrant[];
  /** The one whose settings are open. */
  editing?: Player;
}

export function letterOf(index: number): string {
  return String.fromCodePoint('A'.charCodeAt(0) + index);
}

/** A comparison being played: a player for each of its runs, all on one clock. */
export class Lineup {
  readonly store = createStore<LineupState>(() => ({ title: '', entrants: [] }));

  constructor(
    private readonly engine: EngineClient,
    readonly playback = new Playback(),
  ) {}

  get entrants(): Entrant[] {
    return this.store.getState().entrants;
  }

  get comparison(): Comparison {
    const runs = this.entrants.map(({ name, scenario, player }) => ({ name, scenario, focus: player.state.focus }));
    return { comparison: COMPARISON_VERSION, title: this.store.getState().title, runs };
  }

  async show({ title, runs }: Pick<Comparison, 'title' | 'runs'>, view: SharedView = {}): Promise<void> {
    this.clear();
    this.store.setState({ title });
    this.playback.set({ speed: view.speed ?? 1 });
    await this.add(runs, view);
  }

  /** The clock starts again, so that the newcomers are seen from their beginning. */
  async add(runs: readonly ComparedRun[], { atMs, paused, hideFuture = false }: SharedView = {}): Promise<void> {
    const loads = runs.map(({ name, scenario, focus }) => {
      const player = new Player(this.engine, this.playback);
      player.store.setState({ scenario, focus, hideFuture });
      player.store.subscribe((now, before) => this.follow(player, now, before));
      this.store.setState({ entrants: [...this.entrants, { player, name, scenario, controls: {}, problems: [] }] });
      return player.load(scenario, { atMs, play: false });
    });
    await Promise.all(loads);
    if (!paused) this.playback.play();
  }

  remove(player: Player): void {
    player.close();
    this.store.setState(({ entrants, editing }) => ({
      entrants: entrants.filter((each) => each.player !== player),
      editing: editing === player ? undefined : editing,
    }));
  }

  clear(): void {
    for (const { player } of this.entrants) player.close();
    this.store.setState({ title: '', entrants: [], editing: undefined });
  }

  rename(player: Player, name: string): void {
    this.change(player, { name });
  }

  moveToFront(player: Player): void {
    const isOther = (each: Entrant): number => Number(each.player !== player);
    this.store.setState({ entrants: this.entrants.toSorted((a, b) => isOther(a) - isOther(b)) });
  }

  edit(editing: Player | undefined): void {
    this.store.setState({ editing });
  }

  private follow(player: Player, now: PlayerState, before: PlayerState): void {
    const { scenario, controls, overview, problems } = now;
    if ((['scenario', 'controls', 'overview', 'problems'] as const).some((part) => now[part] !== before[part]))
      this.change(player, { scenario, controls, overview, problems });
  }

  private change(player: Player, changes: Partial<Entrant>): void {
    this.store.setState({
      entrants: this.entrants.map((each) => (each.player === player ? { ...each, ...changes } : each)),
    });
  }
}
