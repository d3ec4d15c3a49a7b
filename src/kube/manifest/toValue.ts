import { copyJson, isJsonObject, setKey } from '../json';
import { checkLimit } from '../limits';
import type { Json, JsonObject } from '../types';
import { damageInScalar } from './pasteDamage';
import { resolvePlain } from './plainScalar';
import { type Finding, type Range, rangeOf, type ReadingCause } from './problems';
import { CONVERSION_FAILED } from './syntaxErrors';
import { type AliasNode, type CollectionNode, isMergeKey, type ScalarNode, type TreeNode } from './tree';

/** Shared by the documents of a file, so that its limits hold for the whole. */
export interface AliasBudget {
  aliases: number;
  /** What the file would weigh with its aliases written out. */
  bytes: number;
}

interface Conversion {
  budget: AliasBudget;
  /** Undefined while the anchored value is still being read. */
  anchors: Map<string, Json | undefined>;
  damage?: Finding;
}

/** Valid YAML that has no JSON form. */
export class Unconvertible extends Error {
  constructor(readonly finding: Finding) {
    super(finding.kubectl);
  }
}

function refuse(node: Range, detail: string, cause: ReadingCause = { code: 'syntax', detail }): never {
  throw new Unconvertible({ ...cause, range: rangeOf(node), kubectl: CONVERSION_FAILED + detail });
}

function convertScalar(node: ScalarNode, conversion: Conversion): Json {
  const { text, style, tag } = node;
  if (style !== 'block') conversion.damage ??= damageInScalar(text, style === 'plain', rangeOf(node));
  const value = (tag ? /^!!(int|float|bool|null)$/.test(tag) : style === 'plain') ? resolvePlain(text) : text;
  if (typeof value === 'number' && !Number.isFinite(value)) {
    refuse(node, `json: unsupported value: ${String(value).replace(/^I/, '+I').replace('inity', '')}`);
  }
  return value;
}

function convertAlias(node: AliasNode, { anchors, budget }: Conversion): Json {
  const anchor = node.name;
  if (!anchors.has(anchor))
    refuse(node, `yaml: unknown anchor '${anchor}' referenced`, { code: 'unknownAnchor', anchor });
  const value = anchors.get(anchor);
  if (value === undefined) refuse(node, `yaml: anchor '${anchor}' value contains itself`);
  checkLimit('yamlAliases', ++budget.aliases);
  checkLimit('manifestBytes', (budget.bytes += JSON.stringify(value).length));
  return copyJson(value);
}

/** A later key wins, even over an earlier one of the same name, and `<<` counts where it stands. */
function convertMap(node: CollectionNode, conversion: Conversion, depth: number): JsonObject {
  const map: JsonObject = {};
  for (const pair of node.entries) {
    const key = convert(pair.key, conversion, depth);
    const value = convert(pair.value, conversion, depth);
    if (isMergeKey(pair.key)) {
      for (const source of [value].flat().reverse()) {
        if (!isJsonObject(source)) refuse(pair, 'yaml: map merge requires map or sequence of maps as the value');
        for (const [name, item] of Object.entries(source)) setKey(map, name, item ?? null);
      }
    } else if (key === null) {
      refuse(pair, 'unsupported map key of type: %!s(<nil>), key: <nil>');
    } else if (typeof key === 'object') {
      // `{{ .Values.x }}` is a map whose key is a map.
      const entries = Object.keys(key).map((name) => `${JSON.stringify(name)}:interface {}(nil)`);
      const detail = `yaml: invalid map key: map[interface {}]interface {}{${entries.join(', ')}}`;
      refuse(node, detail, node.flow && pair.key?.type === 'map' ? { code: 'helmTemplate' } : undefined);
    } else {
      setKey(map, String(key), value);
    }
  }
  return map;
}

function convert(node: TreeNode | undefined, conversion: Conversion, depth: number): Json {
  if (!node) return null;
  checkLimit('nesting', depth);
  if (node.type === 'alias') return convertAlias(node, conversion);
  if (node.anchor) conversion.anchors.set(node.anchor, undefined);
  let value: Json;
  if (node.type === 'scalar') value = convertScalar(node, conversion);
  else if (node.type === 'map') value = convertMap(node, conversion, depth + 1);
  else value = node.entries.map((entry) => convert(entry.value, conversion, depth + 1));
  if (node.anchor) conversion.anchors.set(node.anchor, value);
  return value;
}

interface Converted {
  value: Json;
  damage?: Finding;
}

const converted = new WeakMap<TreeNode, Converted>();

/**
 * The data that kubectl reads from a tree, and the first sign that it is not what its author meant. It must not be
 * modified: a document that an edit left alone keeps its value, and so all that has been worked out from it.
 */
export function toValue(root: TreeNode | undefined, budget: AliasBudget): Converted {
  const known = root && converted.get(root);
  if (known) return known;
  const aliasesBefore = budget.aliases;
  const conversion: Conversion = { budget, anchors: new Map() };
  const result = { value: convert(root, conversion, 0), damage: conversion.damage };
  // Aliases have to be counted against the limits of every file that they are in.
  if (root && budget.aliases === aliasesBefore) converted.set(root, result);
  return result;
}
