import type { Process } from '../../engine/core/process';
import { strategicMerge } from '../../kube/patch/strategic';
import { threeWayPatch } from '../../kube/patch/threeWay';
import type { JsonObject, KubeObject } from '../../kube/types';
import { ARRAY, BOOL, type FlagTable } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG, SELECTOR_FLAG, VALIDATE_FLAG, WRITE_FLAGS } from '../commonFlags';
import { collecting, isApiError, KubectlError, notSimulated, rewording, throwAll, withPrefix } from '../failure';
import { readTargets, requireFiles } from '../manifests';
import { goJson } from '../print/goValue';
import { resourcePath, type Target } from '../targets';
import { createTarget } from './create';
import { DELETION_FLAGS, deleteAndWait } from './delete';
import { LAST_APPLIED, lastAppliedOf, withLastApplied } from './lastApplied';
import { prune } from './prune';
import { Writer } from './writer';

export const SERVER_SIDE_FLAGS: FlagTable = { 'server-side': BOOL, 'force-conflicts': BOOL };

export const apply: Command = {
  name: 'apply',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...WRITE_FLAGS,
    ...RECORD_FLAG,
    ...VALIDATE_FLAG,
    ...DELETION_FLAGS,
    all: BOOL,
    prune: BOOL,
    'prune-allowlist': ARRAY,
    overwrite: { type: 'bool', default: 'true' },
    'openapi-patch': { type: 'bool', default: 'true' },
    ...SERVER_SIDE_FLAGS,
  },
  *run(call) {
    checkApplyFlags(call);
    const writer = new Writer(call);
    const { targets, errors } = readTargets(call);
    if (targets.length + errors.length === 0) throw new KubectlError('no objects passed to apply');
    const items: KubeObject[] = [];
    const done = (object: KubeObject, operation: string): void => {
      items.push(object);
      if (!writer.printsObjects) writer.report(object, operation);
    };
    for (const target of targets) {
      const failuresBefore = errors.length;
      collecting(errors, () => done(...applyTarget(writer, target)));
      const failed = errors[failuresBefore];
      if (!call.flags.bool('force') || !isApiError(failed, 'Invalid') || !liveOf(call, target.object)) continue;
      errors.pop();
      yield* recreate(writer, target, errors, done);
    }
    throwAll(errors);
    const [first] = items;
    const list = { apiVersion: 'v1', kind: 'List', metadata: {}, items } as unknown as KubeObject;
    if (writer.printsObjects && first) writer.report(items.length > 1 ? list : first, '');
    if (call.flags.bool('prune')) prune(writer, targets);
  },
};

export function checkApplyFlags(call: Call): void {
  const { flags } = call;
  requireFiles(call);
  if (flags.bool('server-side')) throw notSimulated('Server-side apply', 'Leave out --server-side.');
  if (flags.bool('force-conflicts')) throw new KubectlError('--force-conflicts only works with --server-side');
  if (flags.bool('prune') && !flags.bool('all') && !flags.string('selector'))
    throw new KubectlError(
      'all resources selected for prune without explicitly passing --all. To prune all resources, pass the --all flag. If you did not mean to prune all resources, specify a label selector',
    );
}

export function liveOf({ cluster }: Call, { kind, metadata }: KubeObject): KubeObject | undefined {
  return cluster.api.find(kind, metadata.namespace ?? '', metadata.name);
}

/** Changes a live object to what its file says, and drops what the file said last time and no longer does. */
export function mergeInto(
  writer: Writer,
  live: KubeObject,
  modified: KubeObject,
  target: Target,
): KubeObject | undefined {
  // An autoscaler's file may be on another version than the stored one, whose spec then has other fields.
  const current =
    live.apiVersion === modified.apiVersion
      ? live
      : { ...live, ...(lastAppliedOf(live) ?? modified), metadata: live.metadata, status: undefined };
  const patch = threeWayPatch(lastAppliedOf(live), modified, current, live.kind);
  if (Object.keys(patch).length === 0) return undefined;
  const source = JSON.stringify(target.source);
  return rewording(
    () => writer.patch(strategicMerge(current, patch, live.kind) as JsonObject & KubeObject, patch),
    (error) =>
      withPrefix(
        `error when applying patch:\n${goJson(patch)}\nto:\n${located(target)}\nfor: ${source}: error when patching ${source}: `,
        error,
      ),
  );
}

function applyTarget(writer: Writer, target: Target): [KubeObject, string] {
  const { err } = writer.call;
  const { name, generateName } = target.object.metadata;
  if (!name)
    throw new KubectlError(
      generateName
        ? `from ${generateName}: cannot use generate name with apply`
        : `error when retrieving current configuration of:\n${located(target)}\nfrom server for: "${target.source}": resource name may not be empty`,
    );
  const modified = withLastApplied(writer.recorded(target.object));
  const live = liveOf(writer.call, modified);
  if (!live) return [createTarget(writer, { ...target, object: modified }), 'created'];
  if (writer.dryRun === 'client') return [live, 'configured'];
  if (!live.metadata.annotations?.[LAST_APPLIED])
    err(
      `Warning: resource ${target.kind.plural}/${name} is missing the ${LAST_APPLIED} annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.\n`,
    );
  const merged = mergeInto(writer, live, modified, target);
  if (live.metadata.deletionTimestamp)
    err(`Warning: Detected changes to resource ${name} which is currently being deleted.\n`);
  return merged ? [merged, 'configured'] : [live, 'unchanged'];
}

/** `--force`: an object that cannot be changed is deleted and made anew. */
function* recreate(
  writer: Writer,
  target: Target,
  errors: Error[],
  done: (object: KubeObject, operation: string) => void,
): Process<void> {
  const previous = liveOf(writer.call, target.object);
  yield* deleteAndWait(writer, { targets: [target], errors: [] }, { quiet: true });
  const failures = errors.length;
  collecting(errors, () => done(writer.create(withLastApplied(target.object)), 'configured'));
  // If the new one is refused too, the old one is put back.
  if (previous && errors.length > failures) collecting(errors, () => writer.create(previous));
}

function located({ kind, object: { metadata } }: Target): string {
  const path = resourcePath(kind);
  const groupVersionKind = path.replace(/Resource=.*/, `Kind=${kind.kind}`);
  return `Resource: "${path}", GroupVersionKind: "${groupVersionKind}"\nName: "${metadata.name}", Namespace: "${metadata.namespace ?? ''}"`;
}
