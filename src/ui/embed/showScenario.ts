import type { Scenario } from '../../scenario/scenario';
import type { SharedView } from '../../share/shared';
import type { Player } from '../../state/player';

/** Loads a scenario as its sender saw it. The worker checks it. */
export async function showScenario(player: Player, scenario: unknown, view: SharedView): Promise<void> {
  player.store.setState({ focus: view.focus, hideFuture: view.hideFuture ?? false });
  player.playback.set({ speed: view.speed ?? 1 });
  await player.load(scenario as Scenario, { atMs: view.atMs, play: !view.paused });
  player.selectPod(view.pod);
}
