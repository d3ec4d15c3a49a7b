import { translator } from '../../locales/catalogue';
import { editorMessages } from '../../locales/en/editor';
import type { Pasted } from '../../scenario/details';
import type { Drafts } from '../../state/draft';
import { editableText } from '../../state/draftTabs';
import type { Player } from '../../state/player';
import { toast } from '../widgets/toast';
import { openFile, PASTED_NAME } from './openFile';

const t = translator(editorMessages);

/**
 * Looks again at a paste that has just gone into a version. A manifest over the whole text starts a story, and a
 * fragment is merged. Anything that makes sense where it was put stays there.
 */
export async function followPaste(drafts: Drafts, pasted: string, before: string): Promise<void> {
  const { player, text, tab } = drafts;
  if (!tab.version) return;
  const replacedAll = text.trim() === editableText(pasted).trim();
  const read = await player.ask<Pasted>((engine, moment) => engine.readPaste(moment, pasted, before));
  if (!read || read.type === 'other') return;
  await drafts.reviews.refresh();
  if (drafts.text !== text) return;
  if (!replacedAll && drafts.reviews.store.getState().review?.problems.length === 0) return;

  const open = (): Promise<void> => {
    if (drafts.text === text) drafts.type(before);
    return openFile(player, { name: PASTED_NAME, text: pasted });
  };
  if (read.type === 'fragment') {
    drafts.type(read.text);
    toast({ text: t('merged') });
  } else if (replacedAll) await open();
  else toast({ text: t('pastedWhole'), action: { label: t('startStory'), run: () => void open() } });
}

/** A paste that no field took. */
export async function pasteOnPage(player: Player, text: string): Promise<void> {
  const read = await player.ask<Pasted>((engine, moment) => engine.readPaste(moment, text, ''));
  if (read?.type === 'manifest' || read?.type === 'scenario') await openFile(player, { name: PASTED_NAME, text });
}
