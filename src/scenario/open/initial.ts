/** The cluster at 0 s: the initial manifests, and what they need and do not bring. */
import { type Cluster, WARM_UP_MS } from '../../engine/cluster';
import { memo } from '../../engine/core/memo';
import type { World } from '../../engine/world';
import { decode } from '../../kube/decode';
import { applyDefaults } from '../../kube/defaults';
import { ApiError, invalid } from '../../kube/errors';
import { checkLimit, LimitError } from '../../kube/limits';
import { checkManifests } from '../../kube/manifest/check';
import { locate, parseFieldPath } from '../../kube/manifest/locate';
import { lineAt, type ManifestProblem } from '../../kube/manifest/problems';
import { type ManifestDocument, readManifests } from '../../kube/manifest/read';
import { podTemplatePath } from '../../kube/podTemplate';
import { isKind, type JsonObject, type KubeObject } from '../../kube/types';
import { validate } from '../../kube/validate';
import { isFailure } from '../../kubectl/failure';
import { withLastApplied } from '../../kubectl/write/lastApplied';
import { ProblemError, type Supplied } from '../problems';
import type { Scenario } from '../scenario';
import { type FittedNodes, fitNodes } from './fitNodes';
import { type Need, namespaceOf, neededObjects, objectFor } from './neededObjects';
import { isCustom } from './notes';
import { dropServerFields, withoutServerFields } from './serverFields';

interface Checked {
  /** Decoded, and with its defaults. */
  object: KubeObject;
  /** What `kubectl apply` sends. */
  applied: KubeObject;
}

/** It is shared between runs, and must not be modified. */
export interface ReadObject extends Checked {
  document: ManifestDocument;
}

export interface Initial {
  text: string;
  objects: ReadObject[];
  needs: Need[];
  world: World;
  fitted: FittedNodes;
}

/** The faults of a text that keep it from running. A dump is not blamed for what the server put in it. */
export function manifestProblems(text: string): ManifestProblem[] {
  const faultsOf = (checked: string): ManifestProblem[] =>
    checkManifests(checked).filter(({ code }) => code !== 'duplicateKey');
  const problems = faultsOf(text);
  return problems.length > 0 && faultsOf(withoutServerFields(text)).length === 0 ? [] : problems;
}

export function problemsOfError(error: Error, text: string, document: ManifestDocument): ManifestProblem[] {
  const causes =
    error instanceof ApiError && error.details?.causes.length
      ? error.details.causes
      : [{ path: 'metadata.name', text: error.message }];
  return causes.map((cause) => {
    const { key, value, exact } = locate(document, parseFieldPath(cause.path));
    const range = exact ? value : (key ?? value);
    return { code: 'invalid', ...cause, range, line: lineAt(text, range.start) };
  });
}

/** Checking a text for the place of each fault is slow, so it is done only once there is known to be one. */
function refusing<T>(text: string, document: ManifestDocument, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!isFailure(error)) throw error;
    const problems = manifestProblems(text);
    if (problems.length === 0 && error instanceof LimitError) throw error;
    throw new ProblemError(problems.length > 0 ? problems : problemsOfError(error, text, document));
  }
}

/** An edit changes one document, and the next run need not check the others again. */
const checkValue = memo((written: JsonObject): Checked => {
  const value = dropServerFields(written) as JsonObject & KubeObject;
  const object = decode(value);
  applyDefaults(object);
  const causes = validate(object);
  if (causes.length > 0) throw invalid(object.kind, object.metadata.name, causes);
  const namespace = namespaceOf(object);
  const applied = withLastApplied({ ...value, metadata: { ...value.metadata, ...(namespace && { namespace }) } });
  return { object, applied };
});

/** Custom kinds are left out. Throws a ProblemError. */
export function readObjects(text: string): ReadObject[] {
  const { documents, problems } = readManifests(text);
  const known = documents.filter(({ value }) => !isCustom(value));
  // What looks like a custom kind may be a misspelt one.
  const faults = known.length < documents.length ? manifestProblems(text) : problems;
  if (faults.length > 0) throw new ProblemError(faults);
  return known.map((document) => ({ document, ...refusing(text, document, () => checkValue(document.value)) }));
}

/** How many Pods an object would come to have at once. A Job keeps those that have finished. */
function podsWanted(object: KubeObject): number {
  if (isKind(object, 'Job')) return object.spec.completions ?? 0;
  return isKind(object, 'Deployment') || isKind(object, 'StatefulSet') ? object.spec.replicas : 0;
}

export function readInitial({
  initial: { text },
  supply,
  nodes: { fit, ...pool },
  seed,
  timing,
  apps,
  traffic,
}: Scenario): Initial {
  const objects = readObjects(text);
  const decoded = objects.map(({ object }) => object);
  // Making the Pods would meet the same limit, but only after seconds.
  const pods = decoded.reduce((sum, object) => sum + podsWanted(object), 0);
  checkLimit('pods', pods);
  const fitted = fit ? fitNodes(pool, decoded) : { nodes: pool, sorts: [], supplied: [] };
  return {
    text,
    objects,
    needs: supply ? neededObjects(decoded) : [],
    world: { seed, timing, apps, nodes: fitted.nodes, requestsPerSecond: traffic.requestsPerSecond },
    fitted,
  };
}

function relabelNodes({ api, nodes }: Cluster, { sorts }: FittedNodes): void {
  for (const [index, { name }] of nodes.list.entries()) {
    const sort = sorts[Math.floor((index * (1 + sorts.length)) / nodes.list.length) - 1];
    if (!sort) continue;
    const node = api.get('Node', '', name);
    const labels = Object.entries({ ...node.metadata.labels, ...sort }).filter(([, value]) => value !== undefined);
    api.replace({ ...node, metadata: { ...node.metadata, labels: Object.fromEntries(labels) } }, { namespace: '' });
  }
}

/** Creates the objects as `kubectl apply` would, but each after what it depends on. Returns what had to be supplied. */
export function createInitial(cluster: Cluster, { text, objects, needs, fitted }: Initial): Supplied[] {
  const { api, clock } = cluster;
  const supplied = [...fitted.supplied];
  relabelNodes(cluster, fitted);
  const apply = ({ document, object, applied }: ReadObject, spec?: JsonObject): void => {
    const namespace = namespaceOf(object);
    const { kind, metadata } = object;
    // It may be there from the start, as the namespace `default` is, or be in the file twice.
    const write = metadata.name && api.find(kind, namespace, metadata.name) ? 'replace' : 'create';
    refusing(text, document, () =>
      api[write]({ ...applied, ...(spec && { spec }) }, { namespace: namespace || 'default' }),
    );
  };
  const supply = (need: Need): void => {
    const { kind, namespace, name, keys } = need;
    if (api.find(kind, namespace, name)) return;
    try {
      api.create(objectFor(need), { namespace: namespace || 'default' });
      supplied.push({ code: 'object', kind, namespace, name, ...(keys && { keys }) });
    } catch (error) {
      // A name that no object can have is the manifest's own fault, and shows as it would on a real cluster.
      if (!(error instanceof ApiError)) throw error;
    }
  };
  const stageOf = ({ kind }: { kind: string }): number => (kind === 'Namespace' ? 0 : podTemplatePath(kind) ? 2 : 1);
  // A Deployment that is made paused never gets a Pod, so it is paused only once it is running.
  const paused = objects.filter(({ object }) => isKind(object, 'Deployment') && object.spec.paused);
  for (const stage of [0, 1, 2]) {
    for (const read of objects.filter(({ object }) => stageOf(object) === stage)) {
      apply(read, paused.includes(read) ? { ...(read.applied.spec as JsonObject), paused: false } : undefined);
    }
    needs.filter((need) => stageOf(need) === stage).forEach(supply);
  }
  if (paused.length > 0) clock.runUntil(-WARM_UP_MS / 2);
  for (const read of paused) apply(read);
  return supplied;
}
