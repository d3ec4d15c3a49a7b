/** The keys and values of a ConfigMap or Secret, from `--from-literal`, `--from-file` and `--from-env-file`. */
import { encodeBase64 } from '../../kube/base64';
import { compare } from '../../kube/order';
import type { Labels } from '../../kube/types';
import { checkConfigKey } from '../../kube/validation/formats';
import { ARRAY, cut, type FlagTable, LIST } from '../args';
import type { Call } from '../command';
import { KubectlError } from '../failure';
import { readText } from '../manifests';
import { joinPath } from '../recording';

export const DATA_FLAGS: FlagTable = { 'from-literal': ARRAY, 'from-file': LIST, 'from-env-file': LIST };

type Pair = [key: string, value: string];

/** The lines of a file of variables that are neither blank nor comments. */
export function envFileLines(text: string): string[] {
  return text
    .split(/\r?\n/)
    .map((line) => line.trimStart())
    .filter((line) => /^[^#]/.test(line));
}

export function readData(call: Call, kind: 'ConfigMap' | 'Secret', name: string): Labels | undefined {
  const [literals = [], files = [], envFiles = []] = Object.keys(DATA_FLAGS).map((flag) => call.flags.list(flag));
  if (envFiles.length > 0 && literals.length + files.length > 0)
    throw new KubectlError('from-env-file cannot be combined with from-file or from-literal');
  const pairs = [
    ...files.flatMap((source) => filePairs(call, source)),
    ...literals.map(literalPair),
    ...envFiles
      .flatMap((path) => envFileLines(readText(call, path) ?? missing(path)))
      .map((line): Pair => {
        const [key, value = ''] = cut(line, '=');
        return [key, value];
      }),
  ];
  const isSecret = kind === 'Secret';
  const data = new Map<string, string>();
  for (const [key, value] of pairs) {
    const problems = checkConfigKey(key).join(',');
    if (problems)
      throw new KubectlError(
        `"${key}" is not ${isSecret ? 'valid key name for a Secret' : 'a valid key name for a ConfigMap:'} ${problems}`,
      );
    const taken = 'another key by that name already exists';
    if (data.has(key))
      throw new KubectlError(
        `cannot add key ${isSecret ? `${key}, ${taken}` : `"${key}", ${taken} in Data for ConfigMap "${name}"`}`,
      );
    data.set(key, isSecret ? encodeBase64(value) : value);
  }
  return data.size > 0 ? Object.fromEntries([...data].sort(([a], [b]) => compare(a, b))) : undefined;
}

function missing(path: string): never {
  throw new KubectlError(`error reading ${path}: no such file or directory`);
}

function literalPair(source: string): Pair {
  const [key, value] = cut(source, '=');
  if (!key || value === undefined) throw new KubectlError(`invalid literal source ${source}, expected key=value`);
  return [key, value];
}

/** `path`, `key=path` or a directory. */
function filePairs(call: Call, source: string): Pair[] {
  const [first, second] = cut(source, '=');
  if (second?.includes('=')) throw new KubectlError("key names or file paths cannot contain '='");
  const path = second ?? first;
  const content = call.readFile(path) ?? missing(path);
  if (typeof content === 'string') return [[second === undefined ? path.replace(/^.*\//, '') : first, content]];
  if (second !== undefined) throw new KubectlError('cannot give a key name for a directory path');
  return content.flatMap((name): Pair[] => {
    const text = readText(call, joinPath(path, name));
    return text === undefined ? [] : [[name, text]];
  });
}
