/** What `-f` names: files, directories, URLs and standard input, read into objects. */
import type { Cluster } from '../engine/cluster';
import { isServed } from '../kube/apiVersions';
import { canonicalJson } from '../kube/canonicalJson';
import { decodeLeniently } from '../kube/decode';
import { ApiError, joinMessages } from '../kube/errors';
import { isJsonObject, valueAt } from '../kube/json';
import { builtInKind, groupOf, KINDS, type KindInfo, kindInfo } from '../kube/kinds';
import type { ManifestProblem } from '../kube/manifest/problems';
import { readManifests } from '../kube/manifest/read';
import { matchesSelector, parseSelector } from '../kube/selector';
import type { JsonObject, KubeObject } from '../kube/types';
import type { Call } from './command';
import { collecting, KubectlError, throwAll, usageError } from './failure';
import { joinPath } from './recording';
import type { Selection, Target } from './targets';

interface SourceFile {
  source: string;
  text: string;
}

/** For the verbs that take nothing but files. */
export function requireFiles(call: Call): void {
  if (call.args.length > 0) throw usageError(call, `Unexpected args: [${call.args.join(' ')}]`);
  if (call.flags.list('filename').length === 0) throw new KubectlError('must specify one of -f and -k');
}

export function readText(call: Call, path: string): string | undefined {
  const content = call.readFile(path);
  return typeof content === 'string' ? content : undefined;
}

/** The objects as they are written, each with its namespace filled in. A missing name reads as ''. */
export function readTargets(call: Call): Omit<Selection, 'queries'> {
  const targets: Target[] = [];
  const errors: Error[] = [];
  const selector = parseSelector(call.flags.string('selector'));
  const custom = customKinds(call.cluster);
  for (const { source, text } of readSources(call)) {
    const { documents, problems } = readManifests(text);
    const problem = problems.find(({ kubectl }) => kubectl);
    for (const { value, range } of documents) {
      if (problem && range.start > problem.range.start) break;
      collecting(errors, () => {
        const target = toTarget(call, structuredClone(value), source, custom);
        if (matchesSelector(selector, target.object.metadata.labels)) targets.push(target);
      });
    }
    if (problem) errors.push(problemError(source, problem));
  }
  return { targets, errors };
}

/** The kinds that a CustomResourceDefinition declares, and those that came with an opened manifest. */
export function customKinds({ store }: Cluster): KindInfo[] {
  const declared = store
    .table('CustomResourceDefinition')
    .list()
    .flatMap(({ object }) => {
      const [kind, group] = [valueAt(object, ['spec', 'names', 'kind']), valueAt(object, ['spec', 'group'])];
      return typeof kind === 'string' && typeof group === 'string' ? kindInfo(kind, `${group}/v1`) : [];
    });
  const stored = [...store.tables].flatMap(([kind, { archive }]) =>
    archive[0] && !builtInKind(kind) ? kindInfo(kind, archive[0].object.apiVersion) : [],
  );
  return [...stored, ...declared];
}

function readSources(call: Call): SourceFile[] {
  const errors: Error[] = [];
  const paths = call.flags.list('filename');
  const files = paths.flatMap((path) => {
    const content = call.readFile(path) ?? (path === '-' ? '' : undefined);
    if (typeof content === 'string') return { source: path === '-' ? 'STDIN' : path, text: content };
    if (content) return readDirectory(call, path, content);
    const message = /^https?:\/\//.test(path)
      ? `unable to read URL "${path}": the playground fetches nothing. Paste the file into the editor, and give its name to -f`
      : `the path "${path}" does not exist`;
    errors.push(new KubectlError(message));
    return [];
  });
  throwAll(errors);
  if (files.length === 0)
    throw new KubectlError(`error reading [${paths.join(' ')}]: recognized file extensions are [.json .yaml .yml]`);
  return files;
}

function readDirectory(call: Call, directory: string, names: readonly string[]): SourceFile[] {
  return names.toSorted().flatMap((name) => {
    const source = joinPath(directory, name);
    const isManifest = /\.(json|ya?ml)$/.test(name);
    const content = isManifest || call.flags.bool('recursive') ? call.readFile(source) : undefined;
    if (Array.isArray(content)) return readDirectory(call, source, content);
    return isManifest && content !== undefined ? { source, text: content } : [];
  });
}

function validationError(source: string, why: string): Error {
  return new KubectlError(
    `error validating "${source}": error validating data: ${why}; if you choose to ignore these errors, turn validation off with --validate=false`,
  );
}

function problemError(source: string, { code, kubectl = '' }: ManifestProblem): Error {
  return code === 'notAnObject'
    ? validationError(source, kubectl)
    : new KubectlError(`error parsing ${source}: ${kubectl}`);
}

function toTarget(call: Call, value: JsonObject, source: string, custom: readonly KindInfo[]): Target {
  const object = toObject(call, value, source);
  const { apiVersion, metadata } = object;
  const isCustom = custom.some(({ kind, group }) => kind === object.kind && group === groupOf(apiVersion));
  // kubectl finds the resource for a kind in lower case, and it is the server that then does not know it.
  const meant = KINDS.find(({ kind }) => kind.toLowerCase() === object.kind && isServed(apiVersion, kind));
  if (meant) {
    const why = `no kind "${object.kind}" is registered for version "${apiVersion}" in scheme "pkg/api/legacyscheme/scheme.go:30"`;
    const what = `${object.kind} in version "${apiVersion.split('/').at(-1)}" cannot be handled as a ${meant.kind}`;
    throw new ApiError('BadRequest', `error when creating "${source}": ${what}: ${why}`);
  }
  if (!isCustom && !isServed(apiVersion, object.kind))
    throw new KubectlError(
      `resource mapping not found for name: "${metadata.name}" namespace: "${metadata.namespace ?? ''}" from "${source}": no matches for kind "${object.kind}" in version "${apiVersion}"\nensure CRDs are installed first`,
    );
  const kind = kindInfo(object.kind, apiVersion);
  if (call.flags.bool('local')) return { kind, object, source };
  if (!kind.namespaced) delete metadata.namespace;
  else if (!metadata.namespace) metadata.namespace = call.namespace;
  else if (call.flags.string('namespace') && metadata.namespace !== call.namespace)
    throw new KubectlError(
      `the namespace from the provided object "${metadata.namespace}" does not match the namespace "${call.namespace}". You must pass '--namespace=${metadata.namespace}' to perform this operation.`,
    );
  return { kind, object, source };
}

/** kubectl itself checks no more than the type and the metadata. */
function toObject(call: Call, value: JsonObject, source: string): KubeObject {
  const unset = ['apiVersion', 'kind'].filter((key) => !value[key] || typeof value[key] !== 'string');
  if (unset.length > 0 && /^(strict|true|warn)$/.test(call.flags.string('validate')))
    throw validationError(source, joinMessages(unset.map((key) => `${key} not set`)));
  const undecodable = (why: string): Error => new KubectlError(`unable to decode "${source}": ${why}`);
  if (unset.length > 0)
    throw undecodable(
      `Object '${unset.includes('kind') ? 'Kind' : 'apiVersion'}' is missing in '${canonicalJson(value)}'`,
    );
  const { faults } = decodeLeniently({ metadata: value.metadata }, 'v1', 'ConfigMap');
  const fault = faults.find(({ code }) => code !== 'unknownField');
  if (fault) throw undecodable(fault.text);
  const metadata = isJsonObject(value.metadata) ? value.metadata : {};
  return { ...value, metadata: { ...metadata, name: metadata.name ?? '' } } as JsonObject & KubeObject;
}
