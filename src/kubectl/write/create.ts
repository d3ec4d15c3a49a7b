import { ApiError } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import { readManifests } from '../../kube/manifest/read';
import type { KubeObject } from '../../kube/types';
import { BOOL, type FlagTable, STRING } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG, SELECTOR_FLAG, VALIDATE_FLAG, WRITE_FLAGS } from '../commonFlags';
import { KubectlError, notSimulated, rewording, withPrefix } from '../failure';
import { readTargets, readText, requireFiles } from '../manifests';
import { forEachTarget, getNamed, type Target } from '../targets';
import { LAST_APPLIED, withLastApplied } from './lastApplied';
import { annotated, isGenerated, Writer } from './writer';

export const CREATE_FLAGS: FlagTable = { ...WRITE_FLAGS, ...VALIDATE_FLAG, 'save-config': BOOL };

export const create: Command = {
  name: 'create',
  writes: true,
  flags: { ...FILE_FLAGS, ...SELECTOR_FLAG, ...CREATE_FLAGS, ...RECORD_FLAG, raw: STRING },
  *run(call) {
    requireFiles(call);
    if (call.flags.has('raw')) return postEviction(call);
    const writer = new Writer(call);
    const selection = readTargets(call);
    forEachTarget(selection, (target) =>
      writer.report(createTarget(writer, { ...target, object: stamped(writer, target.object) }), 'created'),
    );
    if (selection.targets.length === 0) throw new KubectlError('no objects passed to create');
  },
};

/** The object with the annotations that `--save-config` and `--record` ask for. */
export function stamped(writer: Writer, object: KubeObject): KubeObject {
  if (!writer.call.flags.bool('save-config')) return writer.recorded(object);
  return writer.recorded(
    isGenerated(object) ? annotated(object, LAST_APPLIED, `${JSON.stringify(object)}\n`) : withLastApplied(object),
  );
}

export function createTarget(writer: Writer, { object, source }: Target): KubeObject {
  return rewording(
    () => writer.create(object),
    (error) => withPrefix(`error when creating "${source}": `, error),
  );
}

function postEviction(call: Call): void {
  const [, namespace, typed] =
    /^\/api\/v1\/namespaces\/([^/]+)\/pods\/([^/]+)\/eviction\/?$/.exec(call.flags.string('raw')) ?? [];
  if (!namespace || !typed)
    throw notSimulated('--raw, other than for /api/v1/namespaces/NAMESPACE/pods/NAME/eviction,', 'Use -f alone.');
  const path = call.flags.string('filename');
  const text = readText(call, path);
  if (text === undefined) throw new KubectlError(`open ${path}: no such file or directory`);
  const body = readManifests(text).documents[0]?.value;
  if (valueAt(body, ['metadata', 'name']) !== typed)
    throw new ApiError('BadRequest', 'name in URL does not match name in Eviction object');
  const grace = valueAt(body, ['deleteOptions', 'gracePeriodSeconds']);
  call.cluster.api.evict(namespace, getNamed(call, 'Pod', typed, namespace).metadata.name, {
    gracePeriodSeconds: typeof grace === 'number' ? grace : undefined,
    dryRun: Boolean(valueAt(body, ['deleteOptions', 'dryRun', 0])),
  });
  call.out('{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Success","code":201}\n');
}
