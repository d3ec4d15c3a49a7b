import { splitSections } from '../../kube/manifest/parse';
import { printYaml } from '../../kube/manifest/print';
import { readValue } from '../../kube/manifest/read';
import type { Json } from '../../kube/types';

export const MENTIONS_SECRET = /kind\W{1,8}Secret(List)?\b|stringData\W{0,2}:/i;

/** The map or list that a text holds. Prose, a script and broken YAML hold none. */
export function readCollection(text: string): Json | undefined {
  try {
    const value = readValue(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Writes a value in the place of a text: JSON for JSON, and no comment or anchor survives. */
export function writeLike(text: string, value: Json): string {
  const isJson = /^\s*(\{\s*"|\[)/.test(text);
  if (!isJson) return printYaml(value);
  return text.trim().includes('\n') ? `${JSON.stringify(value, null, 2)}\n` : JSON.stringify(value);
}

/** Changes each document of a file. One with a Secret loses the comment on its `---` line too. */
export function mapSections(text: string, change: (section: string) => string): string {
  let written = '';
  let end = 0;
  for (const section of splitSections(text)) {
    const separator = text.slice(end, section.offset);
    const changed = change(section.text);
    written += MENTIONS_SECRET.test(section.text) ? separator.replaceAll(/(?<![ \t])[ \t]*#.*/g, '') : separator;
    end = section.offset + section.text.length;
    written += changed.endsWith('\n') || !section.text.endsWith('\n') ? changed : `${changed}\n`;
  }
  return written + text.slice(end);
}
