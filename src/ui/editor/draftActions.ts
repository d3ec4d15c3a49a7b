/** What the editor's buttons do with the open tab. */
import { translator } from '../../locales/catalogue';
import { editorMessages } from '../../locales/en/editor';
import type { Drafts } from '../../state/draft';
import type { Reviewed } from '../../state/draftReview';
import { REQUEST_TAB } from '../../state/draftTabs';
import { toast } from '../widgets/toast';
import { startStory } from './openFile';
import { toastRefusal } from './toastRefusal';

const t = translator(editorMessages);

export type DraftAction = 'applyNow' | 'replay' | 'startStory' | 'save';

export function isAllowed(action: DraftAction, drafts: Drafts, review: Reviewed | undefined): boolean {
  if (action === 'save') return true;
  if (!review || review.problems.some(({ code }) => code !== 'duplicateKey')) return false;
  if (action === 'replay') return drafts.edited;
  if (action === 'startStory') return drafts.text.trim() !== '';
  return review.applyProblems.length === 0 && review.changes.length > 0;
}

/** The button to highlight, which Ctrl+Enter presses too. */
export function suggestedAction(drafts: Drafts, review: Reviewed | undefined): DraftAction | undefined {
  const { key, version } = drafts.tab;
  if (key === REQUEST_TAB) return 'save';
  if (!version) return drafts.state.unopened === key ? 'startStory' : 'applyNow';
  if (!drafts.edited) return undefined;
  return isAllowed('applyNow', drafts, review) ? (review?.suggestion ?? 'replay') : 'replay';
}

async function applyNow(drafts: Drafts): Promise<void> {
  const { player, tab, text } = drafts;
  await drafts.saveFiles();
  const before = player.state.scenario;
  toastRefusal(
    player,
    await player.edit({ type: 'applyNow', atMs: player.moment.atMs, file: { name: tab.name, text } }),
  );
  if (player.state.scenario === before || !tab.version) return;
  // The draft lives on as the version that the new step applies.
  if (drafts.text === text) drafts.discard();
  const applied = drafts.tabs.findLast((other) => typeof other.version === 'object' && other.text === text);
  if (applied) drafts.show(applied.key);
}

async function replay({ player, tab: { version }, text }: Drafts): Promise<void> {
  if (!version) return;
  const before = player.state.scenario;
  toastRefusal(player, await player.edit({ type: 'replay', version, text }));
  if (player.state.scenario === before) return;
  player.playback.seek(0);
  player.playback.play();
}

/** Does it, or the suggested thing, if the text as it is now allows that. */
export async function perform(drafts: Drafts, wanted?: DraftAction): Promise<void> {
  await drafts.reviews.refresh();
  const { review } = drafts.reviews.store.getState();
  const action = wanted ?? suggestedAction(drafts, review);
  if (!action || !isAllowed(action, drafts, review)) return;
  if (action === 'save') drafts.state.request?.finish(drafts.text);
  if (action === 'applyNow') await applyNow(drafts);
  if (action === 'replay') await replay(drafts);
  if (action === 'startStory') await startStoryFromTab(drafts);
}

export async function startStoryFromTab(drafts: Drafts): Promise<void> {
  await drafts.saveFiles();
  await startStory(drafts.player, { name: drafts.tab.name, text: drafts.text });
}

export function discardDraft(drafts: Drafts): void {
  const { tab, text } = drafts;
  drafts.discard();
  const restore = (): void => {
    drafts.show(tab.key);
    drafts.type(text);
  };
  toast({ text: t('discarded'), action: { label: t('undo'), run: restore } });
}

export async function loadLive(drafts: Drafts): Promise<void> {
  const text = await drafts.player.ask((engine, moment) => engine.liveYaml(moment));
  if (text) drafts.type(text);
}
