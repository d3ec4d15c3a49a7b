import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { isJsonObject, setKey } from '../json';
import { checkLimit } from '../limits';
import { copyJson } from '../schema/conform';
import type { Json, JsonObject } from '../types';
import { damageInScalar } from './pasteDamage';
import { resolvePlain } from './plainScalar';
import type { Finding, Range, ReadingCause } from './problems';
import { CONVERSION_FAILED } from './syntaxErrors';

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

export function nodeRange({ range }: { range?: readonly [number, number, number] | null }): Range {
  return { start: range?.[0] ?? 0, end: range?.[1] ?? 0 };
}

function refuse(node: Alias | ParsedNode, detail: string, cause: ReadingCause = { code: 'syntax', detail }): never {
  throw new Unconvertible({ ...cause, range: nodeRange(node), kubectl: CONVERSION_FAILED + detail });
}

function convertScalar(node: Scalar.Parsed, conversion: Conversion): Json {
  const { source, type, tag } = node;
  if (!type?.startsWith('BLOCK')) conversion.damage ??= damageInScalar(source, type === 'PLAIN', nodeRange(node));
  const value = (tag ? /:(int|float|bool|null)$/.test(tag) : type === 'PLAIN') ? resolvePlain(source) : source;
  if (typeof value === 'number' && !Number.isFinite(value)) {
    refuse(node, `json: unsupported value: ${String(value).replace(/^I/, '+I').replace('inity', '')}`);
  }
  return value;
}

function convertAlias(node: Alias, { anchors, budget }: Conversion): Json {
  const anchor = node.source;
  if (!anchors.has(anchor))
    refuse(node, `yaml: unknown anchor '${anchor}' referenced`, { code: 'unknownAnchor', anchor });
  const value = anchors.get(anchor);
  if (value === undefined) refuse(node, `yaml: anchor '${anchor}' value contains itself`);
  checkLimit('yamlAliases', ++budget.aliases);
  checkLimit('manifestBytes', (budget.bytes += JSON.stringify(value).length));
  return copyJson(value);
}

export function isMergeKey(key: unknown): boolean {
  return isScalar(key) && key.type === 'PLAIN' && key.source === '<<';
}

/** A later key wins, even over an earlier one of the same name, and `<<` counts where it stands. */
function convertMap(node: YAMLMap.Parsed, conversion: Conversion, depth: number): JsonObject {
  const map: JsonObject = {};
  for (const pair of node.items) {
    const key = convert(pair.key, conversion, depth);
    const value = convert(pair.value, conversion, depth);
    if (isMergeKey(pair.key)) {
      for (const source of [value].flat().reverse()) {
        if (!isJsonObject(source)) refuse(pair.key, 'yaml: map merge requires map or sequence of maps as the value');
        for (const [name, item] of Object.entries(source)) setKey(map, name, item ?? null);
      }
    } else if (key === null) {
      refuse(pair.key, 'unsupported map key of type: %!s(<nil>), key: <nil>');
    } else if (typeof key === 'object') {
      // `{{ .Values.x }}` is a map whose key is a map.
      const entries = Object.keys(key).map((name) => `${JSON.stringify(name)}:interface {}(nil)`);
      const detail = `yaml: invalid map key: map[interface {}]interface {}{${entries.join(', ')}}`;
      refuse(node, detail, node.flow && isMap(pair.key) ? { code: 'helmTemplate' } : undefined);
    } else {
      setKey(map, String(key), value);
    }
  }
  return map;
}

function convert(node: ParsedNode | null, conversion: Conversion, depth: number): Json {
  if (!node) return null;
  checkLimit('nesting', depth);
  if (isAlias(node)) return convertAlias(node, conversion);
  if (node.anchor) conversion.anchors.set(node.anchor, undefined);
  let value: Json;
  if (isScalar(node)) value = convertScalar(node, conversion);
  else if (isMap(node)) value = convertMap(node, conversion, depth + 1);
  else value = node.items.map((item) => convert(item, conversion, depth + 1));
  if (node.anchor) conversion.anchors.set(node.anchor, value);
  return value;
}

/** The data that kubectl reads from a tree, and the first sign that it is not what its author meant. */
export function toValue(root: ParsedNode | null, budget: AliasBudget): { value: Json; damage?: Finding } {
  const conversion: Conversion = { budget, anchors: new Map() };
  return { value: convert(root, conversion, 0), damage: conversion.damage };
}
