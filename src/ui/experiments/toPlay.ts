import type { Subject } from '../../experiments/figures';
import { translator } from '../../locales/catalogue';
import { experimentMessages } from '../../locales/en/experiments';
import type { Edit } from '../../scenario/edit/edits';
import type { Player } from '../../state/player';
import { toastRefusal } from '../editor/toastRefusal';
import { useView } from '../page/views';
import { toast } from '../widgets/toast';

const t = translator(experimentMessages);

function offerUndo(player: Player, text: string): void {
  toast({ text, action: { label: t('undo'), run: () => void player.undo() } });
}

export function showPlay(): void {
  useView.setState({ view: 'play' });
}

/** `player` is the one of the Play view. */
export async function openInPlay(player: Player, { scenario, focus }: Subject): Promise<void> {
  player.store.setState({ focus });
  await player.load(scenario);
  showPlay();
  offerUndo(player, t('openedInPlay'));
}

export async function applyInPlay(player: Player, edits: Edit[]): Promise<void> {
  const result = await player.edit(edits);
  if (result.status === 'ran') offerUndo(player, t('applied'));
  else toastRefusal(player, result);
}
