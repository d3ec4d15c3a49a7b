/** The texts that the editor can show, each known by a key. */
import { type Scenario, type TextFile, type VersionId, versionFile, versionsOf } from '../scenario/scenario';

export interface EditorTab extends TextFile {
  key: string;
  /** Missing for a workspace file, and for a text that a command is waiting for. */
  version?: VersionId;
}

export const INITIAL_TAB = 'initial';
export const REQUEST_TAB = 'request';

function versionKey(version: VersionId): string {
  return version === 'initial' ? INITIAL_TAB : `step:${version.step}:${version.file}`;
}

export function fileKey(name: string): string {
  return `file:${name}`;
}

/** Text as an editor holds it, so that an offset means the same to the editor and the worker. */
export function editableText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
}

const known = new WeakMap<Scenario, EditorTab[]>();

/** The initial version, each applied one, and then the workspace. */
export function tabsOf(scenario: Scenario): EditorTab[] {
  let tabs = known.get(scenario);
  if (!tabs) {
    const versions = versionsOf(scenario).flatMap((version) => {
      const file = versionFile(scenario, version);
      return file ? [{ ...file, key: versionKey(version), version }] : [];
    });
    const files = scenario.workspace.map((file) => ({ ...file, key: fileKey(file.name) }));
    tabs = [...versions, ...files].map((tab) => ({ ...tab, text: editableText(tab.text) }));
    known.set(scenario, tabs);
  }
  return tabs;
}

/** The key that a tab has after an edit, if it is still there. Applied versions are renumbered as steps come, go and move. */
export function followTab(key: string, before: Scenario, after: Scenario): string | undefined {
  const old = tabsOf(before).find((tab) => tab.key === key);
  const same = tabsOf(after).find((tab) => tab.key === key);
  if (!old) return key;
  if (typeof old.version !== 'object' || same?.text === old.text) return same?.key;
  const moved = tabsOf(after).find(
    (tab) => typeof tab.version === 'object' && tab.name === old.name && tab.text === old.text,
  );
  return (moved ?? (before.steps.length === after.steps.length ? same : undefined))?.key;
}

/** `name`, or with a number before its extension if a tab already has that name. */
export function unusedName(scenario: Scenario, name: string): string {
  const taken = new Set(tabsOf(scenario).map((tab) => tab.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  return candidate;
}
