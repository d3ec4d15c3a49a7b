import { LIMITS } from '../../kube/limits';
import { translator } from '../../locales/catalogue';
import { describeProblem } from '../../locales/describeProblem';
import { editorMessages } from '../../locales/en/editor';
import type { Problem } from '../../scenario/problems';
import type { TextFile } from '../../scenario/scenario';
import { draftsOf } from '../../state/draft';
import { fileKey, unusedName } from '../../state/draftTabs';
import type { Player } from '../../state/player';
import { revealEditor } from '../page/layout';
import { kindOfFile } from '../share/documentKinds';
import { toast } from '../widgets/toast';
import { toastRefusal } from './toastRefusal';

const t = translator(editorMessages);

function toastNotOpened(name: string, problem: Problem): void {
  const { text: reason, line } = describeProblem(problem);
  toast({ tone: 'bad', text: t(line ? 'notOpenedAt' : 'notOpened', { name, line, reason }) });
}

/** Adds a file to the workspace, beside any of the same name, and shows it. */
export async function saveFile(player: Player, { name, text }: TextFile): Promise<void> {
  const file = { name: unusedName(player.state.scenario, name), text };
  toastRefusal(player, await player.edit({ type: 'writeFile', file }));
  draftsOf(player).show(fileKey(file.name));
  revealEditor();
}

/** Starts a story with a text, or says why not. */
export async function startStory(player: Player, file: TextFile): Promise<Problem | undefined> {
  const { stories } = player.state;
  const result = await player.edit({ type: 'open', file });
  const problem = result.status === 'refused' && player.state.stories === stories ? result.problems[0] : undefined;
  if (problem) toastNotOpened(file.name, problem);
  return problem;
}

/** Starts a story with a text from outside. One with faults is kept as a file, where they are marked and can be fixed. */
export async function openFile(player: Player, file: TextFile): Promise<void> {
  if (kindOfFile(file.text)) return (await import('../share/openDocument')).openDocument(file, player);
  const { stories } = player.state;
  const problem = await startStory(player, file);
  if (player.state.stories !== stories) {
    const { scenario } = player.state;
    const onlySave = async (): Promise<void> => {
      // Undo goes back one edit, so it is right only while nothing else has been done.
      if (player.state.scenario === scenario) await player.undo();
      await saveFile(player, file);
    };
    toast({ text: t('opened', { name: file.name }), action: { label: t('onlySave'), run: () => void onlySave() } });
  } else if (problem && 'range' in problem && problem.code !== 'limit') {
    await saveFile(player, file);
    draftsOf(player).store.setState(({ active }) => ({ unopened: active }));
  }
}

async function readFiles(files: File[]): Promise<TextFile[]> {
  const name = files.map((file) => file.name).join(', ');
  // A saved scenario holds several versions of its manifests, so it may be as large as a link.
  if (files.reduce((bytes, file) => bytes + file.size, 0) > LIMITS.linkBytes) {
    toastNotOpened(name, { code: 'pastLimit', limit: 'manifestBytes', message: '' });
    return [];
  }
  try {
    return await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
  } catch {
    toast({ tone: 'bad', text: t('unreadable', { name }) });
    return [];
  }
}

/** Several files, such as a Deployment and its Service, start one story together. */
export async function receiveFiles(player: Player, files: File[], purpose: 'open' | 'save'): Promise<void> {
  const texts = await readFiles(files);
  if (purpose === 'save') for (const file of texts) await saveFile(player, file);
  else if (texts[0])
    await openFile(player, { name: texts[0].name, text: texts.map(({ text }) => text).join('\n---\n') });
}

export function chooseFile(player: Player): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: '.yaml,.yml,.json,.txt',
  });
  input.addEventListener('change', () => void receiveFiles(player, [...(input.files ?? [])], 'open'));
  input.click();
}
