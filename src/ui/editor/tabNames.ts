import { translator } from '../../locales/catalogue';
import { editorMessages } from '../../locales/en/editor';
import type { Overview } from '../../scenario/overview';
import type { EditorTab } from '../../state/draftTabs';

const t = translator(editorMessages);

/** The playground fetches nothing, so a file that goes by a URL is one of its own examples. */
export function isBuiltIn({ name }: EditorTab): boolean {
  return /^https?:\/\//.test(name);
}

export function shortName(tab: EditorTab): string {
  if (tab.name === '-') return t('standardInput');
  return isBuiltIn(tab) ? tab.name.slice(tab.name.lastIndexOf('/') + 1) : tab.name;
}

/** When a version takes effect. A workspace file, or a step that is never reached, has no time. */
export function appliedAtMs({ version }: EditorTab, overview: Overview | undefined): number | undefined {
  return version === 'initial' ? 0 : version && overview?.steps[version.step]?.startMs;
}
