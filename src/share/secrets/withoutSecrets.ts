/**
 * Takes Secret values out of any document: a scenario, or something that holds scenarios. First each Secret is written
 * again with placeholders, and then the values that were met are replaced wherever else they stand.
 */
import { isJsonObject } from '../../kube/json';
import type { Json, JsonObject } from '../../kube/types';
import type { Command, TextFile } from '../../scenario/scenario';
import { hideInCommand } from './inCommands';
import { hideInText, replaceCopiesInText } from './inFiles';
import { mapItems } from './mapJson';
import { Placeholders } from './placeholders';

export interface Redacted<T> {
  document: T;
  /** The names of the Secrets that it has. */
  secrets: string[];
}

function isFile(value: Json): value is JsonObject & TextFile {
  return isJsonObject(value) && typeof value.name === 'string' && typeof value.text === 'string';
}

function isStep(value: Json): value is JsonObject & Command {
  return isJsonObject(value) && Array.isArray(value.kubectl);
}

const baseName = (path: string): string => path.replace(/^.*\//, '');

export function withoutSecrets<T>(document: T): Redacted<T> {
  const found = new Placeholders();
  /** Files that went into a Secret whole, by their name and by their text. Their later versions are secret too. */
  const secretFiles = new Map<string, string>();

  const hideSteps = (value: Json): Json =>
    isStep(value)
      ? hideInCommand(value, found, ({ name, text }, hidden) =>
          secretFiles.set(baseName(name), hidden).set(text, hidden),
        )
      : mapItems(value, hideSteps);

  const hideRest = (value: Json): Json => {
    if (isStep(value)) return value;
    if (isFile(value)) {
      const hidden = secretFiles.get(value.text) ?? secretFiles.get(baseName(value.name));
      return { ...value, text: hidden ?? hideInText(value.text, found) };
    }
    if (typeof value !== 'string') return mapItems(value, hideRest);
    if (/^[\w*./:-]+$/.test(value)) found.noteName(value);
    return /secret/i.test(value) ? hideInText(value, found) : value;
  };

  const replaceCopies = (value: Json): Json => {
    if (isFile(value)) return { ...value, text: replaceCopiesInText(value.text, found) };
    return typeof value === 'string' ? found.replaceCopies(value) : mapItems(value, replaceCopies);
  };

  const hidden = replaceCopies(hideRest(hideSteps(document as Json)));
  return { document: hidden as T, secrets: [...found.secrets].filter(Boolean) };
}
