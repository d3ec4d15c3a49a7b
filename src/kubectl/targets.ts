/** From `deploy web`, `deploy/web`, `pods,svc -l app=web`, `all --all` or `-f web.yaml` to objects. */
import { ApiError } from '../kube/errors';
import { findKind, type KindInfo, kindInfo } from '../kube/kinds';
import { matchesSelector, parseSelector } from '../kube/selector';
import type { KubeObject } from '../kube/types';
import type { Call } from './command';
import { collecting, KubectlError, throwAll } from './failure';
import { parseFieldSelector } from './fieldSelector';
import { customKinds, readTargets } from './manifests';

export interface Target {
  kind: KindInfo;
  object: KubeObject;
  /** The file that it came from. */
  source?: string;
}

/** What a command line asks for: one object, or without a name all those of a kind that match the selectors. */
interface Query {
  kind: KindInfo;
  /** Undefined for all namespaces. */
  namespace: string | undefined;
  name?: string;
}

export interface Selection {
  queries: Query[];
  /** What was found, in the order asked for. */
  targets: Target[];
  /** What was not. kubectl deals with the rest first, and then fails with these. */
  errors: Error[];
}

export interface TargetOptions {
  /** The arguments that name objects, if not all of the call's do. */
  args?: readonly string[];
  /** A type alone means all of its objects, without `--all`: so for reading verbs. */
  allByDefault?: boolean;
  /** Objects that are named, or written in a file, are not looked up, and so may not exist. */
  unfetched?: boolean;
}

const NO_TARGET = `You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'`;

const MIXED_FORMS =
  "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'";

/** The kinds that `all` stands for, in kubectl's order. */
const ALL = 'pods,rc,services,daemonsets,deployments,replicasets,statefulsets,hpa,cronjobs,jobs';

export function kindNamed(typed: string): KindInfo {
  return kindAmong(typed, []);
}

function kindAmong(typed: string, custom: readonly KindInfo[]): KindInfo {
  const kind = findKind(typed) ?? findKind(typed, custom);
  if (!kind) throw new KubectlError(`the server doesn't have a resource type "${typed.replace(/\..*/, '')}"`);
  return kind;
}

/** `deployment.apps/web`, as `-o name` prints it. */
export function qualifiedName({ kind, apiVersion, metadata }: KubeObject): string {
  const group = apiVersion.includes('/') ? `.${apiVersion.replace(/\/.*/, '')}` : '';
  return `${kind.toLowerCase()}${group}/${metadata.name}`;
}

/** `apps/v1, Resource=deployments`, as some errors name a kind. */
export function resourcePath({ group, apiVersion, plural }: KindInfo): string {
  return `${group ? '' : '/'}${apiVersion}, Resource=${plural}`;
}

/** The live object that the user named. Throws NotFound. */
export function getNamed(call: Call, kind: string, name: string, namespace: string = call.namespace): KubeObject {
  const { api } = call.cluster;
  if (kindInfo(kind).namespaced) api.get('Namespace', '', namespace);
  return api.get(kind, namespace, name);
}

/** Looks up what the arguments, `-f`, `-l`, `--field-selector`, `--all` and `-A` ask for. */
export function findTargets(call: Call, options: TargetOptions = {}): Selection {
  const { args = call.args, allByDefault = false, unfetched = false } = options;
  if (call.flags.has('filename')) return findInFiles(call, args, unfetched);
  if (call.flags.bool('local'))
    throw new KubectlError(
      `you must specify resources by --filename when --local is set.\n${NO_TARGET.split('\n', 4).slice(1).join('\n')}`,
    );
  const selection: Selection = { queries: parseQueries(call, args, allByDefault), targets: [], errors: [] };
  for (const query of selection.queries) {
    const { kind, name } = query;
    collecting(selection.errors, () => {
      const objects =
        name === undefined
          ? list(call, query)
          : [unfetched ? referenceTo(call, kind, name) : getNamed(call, kind.kind, name)];
      for (const object of objects) selection.targets.push({ kind, object });
    });
  }
  return selection;
}

/** For the verbs that do nothing unless all that they ask for is there. */
export function requireTargets(call: Call, options?: TargetOptions): Target[] {
  const { targets, errors } = findTargets(call, options);
  throwAll(errors);
  return targets;
}

/** Acts on each target, going on past failures, and then throws all that failed. */
export function forEachTarget(
  selection: { targets: readonly Target[]; errors?: readonly Error[] },
  action: (target: Target) => void,
): void {
  const errors = [...(selection.errors ?? [])];
  for (const target of selection.targets) collecting(errors, () => action(target));
  throwAll(errors);
}

/** The test that `-l` and `--field-selector` make of the objects of a kind. */
export function selectorTest({ flags }: Call, kind: KindInfo): (object: KubeObject) => boolean {
  const [labels, fields] = [flags.string('selector'), flags.string('field-selector')];
  try {
    const selector = parseSelector(labels);
    const matchesFields = parseFieldSelector(kind.kind, fields);
    return (object) => matchesSelector(selector, object.metadata.labels) && matchesFields(object);
  } catch (error) {
    const selectors = `label selector ${JSON.stringify(labels)}, field selector ${JSON.stringify(fields)}`;
    throw new ApiError(
      'BadRequest',
      `Unable to find "${resourcePath(kind)}" that match ${selectors}: ${(error as Error).message}`,
    );
  }
}

function list(call: Call, { kind, namespace }: Query): KubeObject[] {
  return call.cluster.api.list(kind.kind, kind.namespaced ? namespace : undefined).filter(selectorTest(call, kind));
}

function referenceTo(call: Call, { apiVersion, kind, namespaced }: KindInfo, name: string): KubeObject {
  return { apiVersion, kind, metadata: { name, namespace: namespaced ? call.namespace : undefined } };
}

function findInFiles(call: Call, args: readonly string[], unfetched: boolean): Selection {
  if (args.length > 0)
    throw new KubectlError(
      args[0]?.includes('/')
        ? 'resource/name arguments cannot be provided when a path is specified'
        : 'when paths, URLs, or stdin is provided as input, you may not specify a resource by arguments as well',
    );
  const { targets: written, errors } = readTargets(call);
  const queries = written.map(({ kind, object }) => ({
    kind,
    namespace: object.metadata.namespace,
    name: object.metadata.name,
  }));
  if (unfetched || call.flags.bool('local')) return { queries, targets: written, errors };
  const targets: Target[] = [];
  for (const target of written) {
    const { kind, metadata } = target.object;
    collecting(errors, () =>
      targets.push({ ...target, object: getNamed(call, kind, metadata.name, metadata.namespace) }),
    );
  }
  return { queries, targets, errors };
}

function parseQueries(
  { cluster, command, flags, namespace }: Call,
  args: readonly string[],
  allByDefault: boolean,
): Query[] {
  const custom = customKinds(cluster);
  const hasSelector = Boolean(flags.string('selector') || flags.string('field-selector'));
  if (flags.bool('all') && hasSelector)
    throw new KubectlError("setting 'all' parameter but found a non empty selector. ");
  const selects = hasSelector || flags.bool('all');
  const [first, ...names] = args;
  if (first === undefined)
    throw new KubectlError(selects ? 'at least one resource must be specified to use a selector' : NO_TARGET);
  const everywhere = flags.bool('all-namespaces');
  const isPaired = args.some((arg) => arg.includes('/'));
  const types = first.split(',').flatMap((type) => (type === 'all' ? ALL.split(',') : type || []));
  if (!isPaired && names.length === 0) {
    const kinds = [...new Set(types.map((type) => kindAmong(type, custom)))];
    if (!selects && !allByDefault) throw new KubectlError('resource(s) were provided, but no name was specified');
    return kinds.map((kind) => ({ kind, namespace: everywhere ? undefined : namespace }));
  }
  if (!isPaired && first === 'all') throw new KubectlError('you must specify only one resource');
  if (isPaired && !args.every((arg) => arg.includes('/'))) throw new KubectlError(MIXED_FORMS);
  const pairs = isPaired ? args.map(splitPair) : types.flatMap((type) => names.map((name) => [type, name] as const));
  // The other verbs let names win over `--all`.
  if (hasSelector || (selects && command.name === 'delete'))
    throw new KubectlError(
      isPaired
        ? 'selectors and the all flag cannot be used when passing resource/name arguments'
        : 'name cannot be provided when a selector is specified',
    );
  return pairs.map(([type, name]) => {
    const kind = kindAmong(type, custom);
    if (!name) throw new KubectlError('resource name may not be empty');
    if (everywhere && kind.namespaced)
      throw new KubectlError('a resource cannot be retrieved by name across all namespaces');
    return { kind, namespace, name };
  });
}

function splitPair(arg: string): readonly [string, string] {
  const [type, name, ...more] = arg.split('/');
  if (more.length > 0) throw new KubectlError('arguments in resource/name form may not have more than one slash');
  if (!type || !name || type.includes(','))
    throw new KubectlError('arguments in resource/name form must have a single resource and name');
  return [type, name];
}
