/** Secrets in manifests, and in text that merely holds one: a comment, a script, an annotation, a broken file. */
import { dequal } from 'dequal/lite';
import { isJsonObject, valueAt } from '../../kube/json';
import { findKind } from '../../kube/kinds';
import type { Json, JsonObject } from '../../kube/types';
import { mapEntries, mapItems, mapStrings } from './mapJson';
import type { Placeholders } from './placeholders';
import { MENTIONS_SECRET, mapSections, readCollection, writeLike } from './sections';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const LEFT_OUT = '# A Secret that could not be read was left out here.\n';
/** Under these keys people write what they like. The rest of one of Kubernetes' own kinds is names and settings. */
const FREE_TEXT = /^(value|command|args|annotations|data|binaryData|stringData)$/;
const COMMENT_BLOCK = /(?:^[ \t]*#.*(?:\r?\n|$))+/gm;
const CREATE_SECRET = /create +secret\b(?:\\\r?\n|.)*/g;
const VALUE_FLAG =
  /(--from-literal[= ]["']?[\w.-]+=|--docker-(?:password|username|email)[= ])("[^"\n]*"|'[^'\n]*'|[^\s"']+)/g;

function isSecret(value: Json | undefined): value is JsonObject {
  if (!isJsonObject(value)) return false;
  return 'stringData' in value || (typeof value.kind === 'string' && value.kind.toLowerCase() === 'secret');
}

/** The value of `data` or `stringData`, or of one key in it, whatever shape it has been given. */
export function hideData(value: Json, encoded: boolean, found: Placeholders, key = ''): Json {
  if (value === null) return value;
  if (typeof value === 'object') return mapItems(value, (item, name) => hideData(item, encoded, found, name));
  return encoded ? found.encoded(String(value), key) : found.plain(String(value), key);
}

/** A Secret or a patch of one. Tools copy whole Secrets into annotations, so those go too. */
export function hideSecret(secret: JsonObject, found: Placeholders): JsonObject {
  const name = valueAt(secret, ['metadata', 'name']);
  if (typeof name === 'string') found.secrets.add(name);
  return mapEntries(secret, (value, key) => {
    if (key === 'metadata')
      return mapItems(value, (item, field) => (field === 'annotations' ? hideAnnotations(item, found) : item));
    const isOpen = ['apiVersion', 'kind', 'type', 'immutable', 'name', 'namespace', 'group', 'apiGroup'].includes(key);
    // A misspelt or misplaced `data` is as secret as the real one.
    return isOpen || (key !== 'data' && !('metadata' in secret) && key !== 'stringData')
      ? value
      : hideData(value, key === 'data', found);
  });
}

function hideAnnotations(annotations: Json, found: Placeholders): Json {
  if (!isJsonObject(annotations)) return annotations;
  // Their values may be older than the Secret's own, and have copies elsewhere.
  mapStrings(annotations, (text) => hideInText(text, found));
  const kept = Object.entries(annotations).filter(([key]) => key !== LAST_APPLIED);
  return mapEntries(Object.fromEntries(kept), (value) => (value ? 'placeholder' : value));
}

function hideInValue(value: Json, found: Placeholders, isFreeText: boolean): Json {
  if (isSecret(value)) return hideSecret(value, found);
  if (typeof value === 'string') {
    if (!isFreeText) found.noteName(value);
    return /secret|stringData/i.test(value) ? hideInText(value, found) : value;
  }
  const kind = valueAt(value, ['kind']);
  const isFree = typeof kind === 'string' && findKind(kind) ? false : isFreeText;
  const items = kind === 'SecretList' ? valueAt(value, ['items']) : undefined;
  return mapItems(value, (item, key) =>
    item === items
      ? mapItems(item, (secret) => (isJsonObject(secret) ? hideSecret(secret, found) : secret))
      : hideInValue(item, found, isFree || FREE_TEXT.test(key)),
  );
}

function hideInCommandLines(text: string, found: Placeholders): string {
  return text.replaceAll(CREATE_SECRET, (line) =>
    line.replaceAll(
      VALUE_FLAG,
      (_, flag: string, value: string) => flag + found.plain(value.replace(/^(["'])(.*)\1$/, '$2')),
    ),
  );
}

/** A Secret is written again from its values, which leaves its comments and anchors behind. The rest keeps its text. */
export function hideInText(text: string, found: Placeholders): string {
  return mapSections(text, (section) => {
    const value = readCollection(section);
    if (value === undefined) return MENTIONS_SECRET.test(section) ? LEFT_OUT : hideInCommandLines(section, found);
    const hidden = hideInValue(value, found, true);
    if (isSecret(value) || !dequal(hidden, value)) return writeLike(section, hidden);
    // A Secret that is commented out may have empty lines in it, so no comment beside one is kept.
    const commentedOut = section.match(COMMENT_BLOCK)?.some((block) => MENTIONS_SECRET.test(block));
    return hideInCommandLines(commentedOut ? section.replaceAll(COMMENT_BLOCK, '') : section, found);
  });
}

/** Works on values, so that quoting and folding hide no copy, and no key or bracket is harmed. */
export function replaceCopiesInText(text: string, found: Placeholders): string {
  const replace = (words: string): string => found.replaceCopies(words);
  const swept = mapSections(text, (section) => {
    const value = readCollection(section);
    if (value === undefined) return replace(section);
    // Most documents have no copy, and one search of all their text says so sooner than one for each value.
    let all = '';
    mapStrings(value, (words) => (all += `${words}\0`));
    return replace(all) === all ? section : writeLike(section, mapStrings(value, replace));
  });
  return swept.replaceAll(/#.*/g, replace);
}
