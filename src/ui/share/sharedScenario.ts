/** A player's scenario, as something to share or to save. */
import { isJsonObject } from '../../kube/json';
import type { TextFile } from '../../scenario/scenario';
import type { Shared, SharedView } from '../../share/shared';
import { draftsOf } from '../../state/draft';
import { unusedName } from '../../state/draftTabs';
import type { Player } from '../../state/player';
import type { Shareable } from './shareStore';

export function titleOf({ document }: Shared): string {
  return isJsonObject(document) && typeof document.title === 'string' ? document.title : '';
}

/** Only what differs from a page that has just opened. */
export function viewOf(player: Player): SharedView {
  const { atMs, playing, ended, speed } = player.playback.store.getState();
  const { focus, picture, selectedPod, hideFuture } = player.state;
  // Whoever watched to the end wants to share the rollout, not its last frame.
  const moment = ended ? {} : { atMs: Math.floor(atMs) || undefined, paused: !playing || undefined, pod: selectedPod };
  return { ...moment, speed: speed === 1 ? undefined : speed, hideFuture: hideFuture || undefined, focus, picture };
}

/** Edits of a version that are neither applied nor replayed. */
export function unappliedDrafts(player: Player): TextFile[] {
  const drafts = draftsOf(player);
  return drafts.tabs
    .filter((tab) => tab.version && drafts.textOf(tab) !== tab.text)
    .map((tab) => ({ name: `draft-${tab.name.replace(/^.*\//, '')}`, text: drafts.textOf(tab) }));
}

/** For a file: the drafts go along as files of the workspace. */
export function wholeScenario(player: Player): Shareable {
  const document = unappliedDrafts(player).reduce(
    (scenario, { name, text }) => ({
      ...scenario,
      workspace: [...scenario.workspace, { name: unusedName(scenario, name), text }],
    }),
    player.state.scenario,
  );
  return { kind: 'scenario', document };
}
