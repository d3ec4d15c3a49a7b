/** Secrets in a command's arguments, and in the files that it read. */
import { isJsonObject } from '../../kube/json';
import type { Json } from '../../kube/types';
import type { Command, TextFile } from '../../scenario/scenario';
import { hideData, hideInText, hideSecret } from './inFiles';
import { mapItems } from './mapJson';
import type { Placeholders } from './placeholders';
import { readCollection } from './sections';

const SECRET_TARGET = /^([\w.]+,)*secrets?(\.v1\.?)?([/,]|$)/i;
const FLAG = /^(--[\w-]+=|-p=?(?=.))?(.*)$/s;

/** Changes each argument's value, given the flag that it belongs to, whether written `--flag=value` or `--flag value`. */
function mapValues(words: readonly string[], change: (value: string, flag: string) => string): string[] {
  return words.map((word, index) => {
    const [, prefix = '', value = ''] = FLAG.exec(word) ?? [];
    const before = words[index - 1] ?? '';
    const flag = prefix ? prefix.replace('=', '') : /^-[\w-]+$/.test(before) ? before : '';
    return prefix + change(value, flag);
  });
}

function hidePair(pair: string, hide: (value: string, key: string) => string): string {
  return pair.replace(/^([^=]*)=(.*)$/s, (_, key: string, value: string) => `${key}=${hide(value, key)}`);
}

function hidePatch(text: string, found: Placeholders): string {
  const patch = readCollection(text);
  if (patch === undefined) return found.plain(text);
  if (isJsonObject(patch)) return JSON.stringify(hideSecret(patch, found));
  const hideOperation = (operation: Json): Json => {
    if (!isJsonObject(operation) || operation.value === undefined) return operation;
    const [, field = '', key] = (typeof operation.path === 'string' ? operation.path : '').split('/');
    const { value } = operation;
    if (field === '' && isJsonObject(value)) return { ...operation, value: hideSecret(value, found) };
    const isOpen = field === 'type' || field === 'immutable' || (field === 'metadata' && key === 'labels');
    return isOpen ? operation : { ...operation, value: hideData(value, field === 'data', found, key) };
  };
  return JSON.stringify(mapItems(patch, hideOperation));
}

function hideEnvFile(text: string, found: Placeholders): string {
  const pairs = text.split(/\r?\n/).filter((line) => /^\s*[^#\s]/.test(line));
  const hide = (value: string): string => {
    // kubectl keeps quotes as part of the value, but a copy elsewhere would not have them.
    return found.plain(value.replace(/^(["'])(.*)\1$/, '$2'));
  };
  return pairs.map((line) => `${line.includes('=') ? hidePair(line, hide) : found.plain(line)}\n`).join('');
}

/** `onFile` hears of each file whose whole text is secret, because the workspace has it too. */
export function hideInCommand<T extends Command>(
  step: T,
  found: Placeholders,
  onFile: (file: TextFile, hidden: string) => void,
): T {
  const { kubectl: words, files } = step;
  const typed = new Set(words);
  const has = (word: string): boolean => typed.has(word);
  const readsSecret = files?.some(({ text }) => /kind\W{1,8}Secret\b/.test(text)) ?? false;
  const isAboutSecret = words.some((word) => SECRET_TARGET.test(word)) || (readsSecret && !has('apply'));
  const creates = has('create') && has('secret');
  const program = new Set(has('--') ? words.slice(words.indexOf('--')) : []);
  const flagOf = new Map<string, { flag: string; key?: string }>();

  const kubectl = mapValues(words, (value, flag) => {
    if (!isAboutSecret) {
      const isName = has('image') || flag === '--image' || /^[\w./:-]+$/.test(value);
      if (isName && !program.has(value)) found.noteName(value);
      return /secret/i.test(value) ? hideInText(value, found) : value;
    }
    for (const source of value.split(',')) {
      flagOf.set(source.replace(/^.*=/, ''), { flag, key: /^(.*)=/.exec(source)?.[1] });
    }
    if (flag === '-p' || flag === '--patch') return hidePatch(value, found);
    if (/^--docker-(password|username|email)$/.test(flag)) return found.plain(value);
    if (flag === '--from-literal' && !value.includes('=')) return found.plain(value);
    if (flag === '--from-literal' || (has('annotate') && flag !== '-l' && flag !== '--selector'))
      return hidePair(value, (text, key) => found.plain(text, key));
    return value;
  });
  if (creates) found.secrets.add(words.slice(words.indexOf('secret') + 2).find((word) => !word.startsWith('-')) ?? '');

  const hideFile = (file: TextFile): TextFile => {
    const { flag, key = file.name.replace(/^.*\//, '') } = flagOf.get(file.name) ?? {};
    if (!creates && flag !== '--patch-file') return { ...file, text: hideInText(file.text, found) };
    const hide = flag === '--patch-file' ? hidePatch : flag === '--from-env-file' ? hideEnvFile : undefined;
    const text = hide ? hide(file.text, found) : found.plain(file.text, key);
    onFile(file, text);
    return { ...file, text };
  };
  return { ...step, kubectl, ...(files && { files: files.map(hideFile) }) };
}
