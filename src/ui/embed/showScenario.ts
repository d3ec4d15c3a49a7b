import type { Scenario } from '../../scenario/scenario';
import type { SharedView } from '../../share/shared';
import type { Player } from '../../state/player';
import { picturesOf } from '../pictures/choice';

/** Loads a scenario as its sender saw it. The worker checks it. */
export async function showScenario(player: Player, scenario: unknown, view: SharedView): Promise<void> {
  player.store.setState({ focus: view.focus, hideFuture: view.hideFuture ?? false });
  player.playback.set({ speed: view.speed ?? 1 });
  await player.load(scenario as Scenario, { atMs: view.atMs, play: !view.paused });
  const { overview } = player.state;
  const picture = overview && picturesOf(overview).find((id) => id === view.picture);
  player.store.setState({ picture, selectedPod: view.pod });
}
