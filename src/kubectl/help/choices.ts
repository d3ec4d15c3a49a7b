/** What Tab offers for a command's arguments and for the values of its flags. */
import type { Cluster } from '../../engine/cluster';
import { findKind, KINDS, kindInfo } from '../../kube/kinds';
import { podTemplateOf } from '../../kube/podTemplate';
import { fieldsOf, typeAt } from '../../kube/schema/schema';
import type { KubeObject } from '../../kube/types';
import { rollsOut, scales } from '../../kube/workloadKinds';
import { cut, type FlagTable } from '../args';
import { labelPairs } from '../print/describe/lines';

/** What has been typed before the word under the cursor. */
export interface Line {
  cluster: Cluster;
  namespace: string;
  /** The command's name. */
  name: string;
  args: readonly string[];
}

const kindsThat = (can: (kind: string) => boolean): string[] => KINDS.map(({ kind }) => kind).filter(can);
const [ROLLING, SCALABLE] = [kindsThat(rollsOut), kindsThat(scales)];

/** The kinds that a command is for, where it is not for all. */
const KINDS_FOR: readonly [RegExp, string[]][] = [
  [/^rollout (pause|resume)$/, ['Deployment']],
  [/^rollout /, ROLLING],
  [/^(auto)?scale$/, SCALABLE],
  [/^set selector$/, ['Service']],
  [/^set /, [...ROLLING, 'CronJob', 'Pod', 'ReplicaSet']],
  [/^expose$/, ['Deployment', 'Pod', 'ReplicaSet', 'Service']],
  [/^logs$/, [...ROLLING, 'Job', 'Service']],
  [/^taint$/, ['Node']],
];

const FIXED_VALUES: Partial<Record<string, string[]>> = {
  cascade: ['background', 'foreground', 'orphan'],
  'dry-run': ['client', 'none', 'server'],
  output: ['go-template=', 'json', 'jsonpath=', 'name', 'yaml'],
  'get output': ['custom-columns=', 'go-template=', 'json', 'jsonpath=', 'name', 'wide', 'yaml'],
  restart: ['Always', 'Never', 'OnFailure'],
  'patch type': ['json', 'merge', 'strategic'],
  'expose type': ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort'],
  types: ['Normal', 'Warning'],
  'wait for': ['condition=Available', 'condition=Complete', 'condition=Ready', 'create', 'delete', 'jsonpath='],
};

/** Undefined for a flag that takes a file. */
export function flagChoices(line: Line, flag: string, typed: string): string[] | undefined {
  if (/^(filename|.*-file|cert|key)$/.test(flag)) return undefined;
  if (flag === 'namespace') return names(line, 'namespaces');
  if (flag === 'container' || flag === 'containers') return containerNames(line);
  if (flag === 'selector')
    return objects(line, typeOf(line) || 'pods').flatMap(({ metadata }) => labelPairs(metadata.labels));
  if (line.name === 'events' && flag === 'for')
    return typed.includes('/') ? pairs(line, typed) : types(line, typed).map(withSlash);
  return FIXED_VALUES[`${line.name} ${flag}`] ?? FIXED_VALUES[flag] ?? [];
}

export function argumentChoices(line: Line, word: string, flags: FlagTable): string[] {
  const { name, args } = line;
  const [first] = args;
  if (name === 'explain') return word.includes('.') ? fieldPaths(word) : types(line, word);
  if (/^((un)?cordon|drain|top node)$/.test(name)) return names(line, 'nodes');
  if (name === 'top pod') return names(line, 'pods');
  if (name === 'logs' && first) return containerNames(line);
  if (name === 'set image' && args.length >= (first?.includes('/') ? 1 : 2))
    return containerNames(line).map((each) => `${each}=`);
  if (/^(apply|create|diff|replace|run)\b(?! view)/.test(name) || !(flags.filename ?? flags.selector)) return [];
  if (word.includes('/')) return pairs(line, word);
  if (name === 'logs') return [...names(line, 'pods'), ...(word ? types(line, word).map(withSlash) : [])];
  if (!first) return types(line, word);
  return first.includes('/')
    ? types(line, word).map(withSlash)
    : names(line, first).filter((each) => !args.includes(each));
}

function withSlash(type: string): string {
  return `${type}/`;
}

/** The last type of a list such as `pods,serv`. Short names are offered only when no full name fits. */
function types({ name }: Line, word: string): string[] {
  const listed = word.slice(0, word.lastIndexOf(',') + 1);
  const kinds = KINDS_FOR.find(([pattern]) => pattern.test(name))?.[1].map((kind) => kindInfo(kind));
  const full = kinds?.map(({ kind }) => kind.toLowerCase()) ?? [...KINDS.map(({ plural }) => plural), 'all'];
  const fits = full.some((type) => (listed + type).startsWith(word));
  return (fits ? full : (kinds ?? KINDS).flatMap(({ shortNames }) => shortNames)).map((type) => listed + type);
}

function objects({ cluster, namespace }: Line, type: string): KubeObject[] {
  const kind = findKind(type);
  return kind ? cluster.api.list(kind.kind, kind.namespaced ? namespace : undefined) : [];
}

function names(line: Line, type: string): string[] {
  return objects(line, type).map(({ metadata }) => metadata.name);
}

function pairs(line: Line, word: string): string[] {
  const [type] = cut(word, '/');
  return names(line, type).map((name) => `${type}/${name}`);
}

function typeOf({ name, args: [first = ''] }: Line): string {
  return name === 'logs' && !first.includes('/') ? 'pods' : cut(first, '/')[0];
}

function containerNames(line: Line): string[] {
  const [first = '', second] = line.args;
  const name = cut(first, '/')[1] ?? (line.name === 'logs' ? first : second);
  const object = objects(line, typeOf(line)).find(({ metadata }) => metadata.name === name);
  const spec = object && podTemplateOf(object)?.spec;
  return [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])].map((container) => container.name);
}

function fieldPaths(word: string): string[] {
  const [type = '', ...path] = word.split('.').slice(0, -1);
  const fields = fieldsOf(typeAt(findKind(type)?.kind ?? '', path));
  return [...fields.keys()].map((field) => [type, ...path, field].join('.'));
}
