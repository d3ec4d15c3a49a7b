/**
 * Objects, good and bad, that a real server was asked about. `npm run record:verdicts` writes its answers to
 * verdicts.generated.json, and recorded.test.ts holds decoding, defaults and validation against them.
 *
 * Each YAML file here is a list of groups. A case is a JSON merge patch on the part of its group's `base` that is
 * `at` a path. In a group marked `update`, the base exists already and the case changes it.
 */
import { readFileSync } from 'node:fs';
import { type FieldPath, valueAt } from '../json';
import { readValue } from '../manifest/read';
import { jsonPatch } from '../patch/jsonPatch';
import { mergePatch } from '../patch/merge';
import type { Json, JsonObject, KubeObject } from '../types';

export interface Group {
  group: string;
  base: KubeObject;
  at?: FieldPath;
  update?: boolean;
  cases: Record<string, JsonObject>;
}

/** What the server stored at the group's path, or its complaints about fields, or why it could not decode. */
export type Verdict = { stored: Json } | { invalid: string[] } | { refused: string };

export type Verdicts = Record<string, { previous?: KubeObject; cases: Record<string, Verdict> }>;

export const VERDICTS_FILE = new URL('verdicts.generated.json', import.meta.url);

export function readGroups(): Group[] {
  return ['pods', 'workloads', 'others'].flatMap(
    (name) => readValue(readFileSync(new URL(`${name}.yaml`, import.meta.url), 'utf8')) as unknown as Group[],
  );
}

export function buildCase(base: KubeObject, at: FieldPath, change: JsonObject): Json {
  const value = mergePatch(valueAt(base, at), change);
  return at.length === 0 ? value : jsonPatch(base, [{ op: 'replace', path: `/${at.join('/')}`, value }]);
}
