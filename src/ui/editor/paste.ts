import type { ClipboardEvent } from 'react';
import { LIMITS } from '../../kube/limits';
import { translator } from '../../locales/catalogue';
import { editorMessages } from '../../locales/en/editor';
import type { Pasted } from '../../scenario/details';
import type { TextFile } from '../../scenario/scenario';
import type { Drafts } from '../../state/draft';
import { editableText } from '../../state/draftTabs';
import type { Player } from '../../state/player';
import { toast } from '../widgets/toast';
import { openFile } from './openFile';

const t = translator(editorMessages);

/** Pasted text has no name, so it takes that of its first workload. */
function pastedFile(text: string): TextFile {
  const workload = text.slice(Math.max(0, text.search(/kind"?: "?(Deployment|\w+Set|\w*Job)\b/)));
  return { name: `${/\bname"?: "?([a-z0-9-]{1,40})/.exec(workload)?.[1] ?? 'pasted'}.yaml`, text };
}

/**
 * Looks again at a paste that has just gone into a version. A manifest over the whole text starts a story, and a
 * fragment is merged. Anything that makes sense where it was put stays there. Gives the first line that a merge changed.
 */
export async function followPaste(drafts: Drafts, pasted: string, before: string): Promise<number | undefined> {
  const { player, text, tab } = drafts;
  if (!tab.version && tab.key !== drafts.state.unopened) return undefined;
  const replacedAll = text.trim() === editableText(pasted).trim();
  const read = await player.ask<Pasted>((engine, moment) => engine.readPaste(moment, pasted, before));
  if (!read || read.type === 'other') return undefined;
  if (!replacedAll) await drafts.reviews.refresh();
  if (drafts.text !== text) return undefined;
  if (!replacedAll && drafts.reviews.store.getState().review?.problems.length === 0) return undefined;

  const open = (): Promise<void> => {
    if (drafts.text === text) drafts.type(before);
    return openFile(player, pastedFile(pasted));
  };
  if (read.type === 'fragment') {
    drafts.type(read.text);
    toast({ text: t('merged') });
    const linesBefore = before.split('\n');
    return read.text.split('\n').findIndex((line, index) => line !== linesBefore[index]) + 1;
  }
  if (replacedAll) await open();
  else toast({ text: t('pastedWhole'), action: { label: t('startStory'), run: () => void open() } });
  return undefined;
}

/** Monaco would take seconds over a text that cannot be run, so it goes straight to be opened or refused. */
export function divertOversized(player: Player, event: ClipboardEvent): boolean {
  const text = event.clipboardData.getData('text/plain');
  if (text.length <= LIMITS.manifestBytes) return false;
  event.preventDefault();
  event.stopPropagation();
  void openFile(player, pastedFile(text));
  return true;
}

/** A paste that no field took. */
export async function pasteOnPage(player: Player, text: string): Promise<void> {
  const read = await player.ask<Pasted>((engine, moment) => engine.readPaste(moment, text, ''));
  if (read?.type === 'manifest' || read?.type === 'scenario') await openFile(player, pastedFile(text));
}
