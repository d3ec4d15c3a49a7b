import { copyJson, isJsonObject } from '../json';
import { LimitError, LIMITS } from '../limits';
import type { Json, JsonObject } from '../types';
import { followPath } from './locate';
import { parseSection, splitSections } from './parse';
import { repair } from './pasteDamage';
import { type Finding, lineAt, lineEnd, type ManifestProblem, type Range, rangeOf } from './problems';
import { explainSyntaxError, findControlCharacter } from './syntaxErrors';
import { type AliasBudget, toValue, Unconvertible } from './toValue';
import { SyntaxMistake, type TreeNode } from './tree';

export interface ManifestDocument {
  /** Not yet decoded, so it may lack a kind. It is shared between callers, so one that changes it needs a copy. */
  value: JsonObject;
  range: Range;
  /** The syntax tree, for locate.ts and edit.ts. Its ranges count from `offset`. */
  node: TreeNode;
  offset: number;
}

export interface Manifests {
  /** Those that could be read, in order. A `List` gives its items, and an empty document gives nothing. */
  documents: ManifestDocument[];
  /** At most one for each document. */
  problems: ManifestProblem[];
}

/** More than anyone reads, and a bound on the work that a file of nothing but errors can cause. */
export const MAX_PROBLEMS = 100;

export function limitFinding({ limit, message }: LimitError, range: Range): Finding {
  return { code: 'limit', limit, max: LIMITS[limit], range, kubectl: message };
}

function readSection(text: string, budget: AliasBudget): { node?: TreeNode; value?: Json; finding?: Finding } {
  const control = findControlCharacter(text);
  if (control) return { finding: control };
  try {
    const root = parseSection(text);
    if (root instanceof SyntaxMistake) return { finding: explainSyntaxError(text, root) };
    const { value, damage } = toValue(root, budget);
    return { node: root, value, finding: damage };
  } catch (error) {
    if (error instanceof Unconvertible) return { finding: error.finding };
    if (error instanceof LimitError) return { finding: limitFinding(error, { start: 0, end: lineEnd(text, 0) }) };
    throw error;
  }
}

/** Adds the object, or the items of a List. Returns a finding for anything else. */
function collect(value: Json, node: TreeNode, offset: number, documents: ManifestDocument[]): Finding | undefined {
  if (!isJsonObject(value)) return { code: 'notAnObject', range: rangeOf(node), kubectl: 'invalid object to validate' };
  const { apiVersion, kind, items } = value;
  if (typeof kind !== 'string' || !kind.endsWith('List') || !(Array.isArray(items) || kind === 'List')) {
    documents.push({ value, range: rangeOf(node, offset), node, offset });
    return undefined;
  }
  const findings = (Array.isArray(items) ? items : []).map((item, index) => {
    // The items of a `DeploymentList` leave out what its name says.
    const whole = isJsonObject(item) && kind !== 'List' ? { apiVersion, kind: kind.slice(0, -4), ...item } : item;
    return collect(whole, followPath(node, ['items', index]).at(-1)?.value ?? node, offset, documents);
  });
  return findings.find(Boolean);
}

function isTooLarge(text: string): boolean {
  // A character takes at most three bytes, so most texts need no counting.
  return text.length * 3 > LIMITS.manifestBytes && new TextEncoder().encode(text).length > LIMITS.manifestBytes;
}

/** One move of a slider reads the same few texts a dozen times. Newest first. */
const recent: { text: string; manifests: Manifests }[] = [];
const RECENT_TEXTS = 4;

/** Reads YAML or JSON as kubectl does. Never throws. The result must not be modified. */
export function readManifests(text: string): Manifests {
  const known = recent.find((read) => read.text === text);
  const read = known ?? { text, manifests: readAfresh(text) };
  recent.splice(known ? recent.indexOf(known) : RECENT_TEXTS - 1, 1);
  recent.unshift(read);
  return read.manifests;
}

function readAfresh(text: string): Manifests {
  if (isTooLarge(text)) {
    const finding = limitFinding(new LimitError('manifestBytes'), { start: 0, end: lineEnd(text, 0) });
    return { documents: [], problems: [{ ...finding, line: 1 }] };
  }

  const manifests: Manifests = { documents: [], problems: [] };
  const budget = { aliases: 0, bytes: text.length };
  for (const { text: section, offset } of splitSections(text)) {
    const { node, value = null, finding: damage } = readSection(section, budget);
    const misfit = node && value !== null ? collect(value, node, offset, manifests.documents) : undefined;
    const finding = damage ?? misfit;
    if (!finding) continue;
    const range = rangeOf(finding.range, offset);
    const fix = (finding.fix ?? repair(finding.code, section))?.map((edit) => ({ ...edit, ...rangeOf(edit, offset) }));
    const kubectl = finding.kubectl ?? misfit?.kubectl;
    manifests.problems.push({ ...finding, range, line: lineAt(text, range.start), kubectl, fix });
    if (finding.code === 'limit' || manifests.problems.length === MAX_PROBLEMS) break;
  }
  return manifests;
}

/** One YAML or JSON value of any type, such as a patch. Throws an Error whose message is kubectl's. */
export function readValue(text: string): Json {
  if (isTooLarge(text)) throw new LimitError('manifestBytes');
  const { value, finding } = readSection(text, { aliases: 0, bytes: text.length });
  if (value === undefined) throw new Error(finding?.kubectl);
  return copyJson(value);
}
