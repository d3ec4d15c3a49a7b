import { canonicalJson, sameJson } from '../../kube/canonicalJson';
import { DecodeError } from '../../kube/decode';
import { ApiError } from '../../kube/errors';
import { isJsonObject, valueAt } from '../../kube/json';
import { readValue } from '../../kube/manifest/read';
import { jsonPatch } from '../../kube/patch/jsonPatch';
import { mergePatch } from '../../kube/patch/merge';
import { strategicMerge } from '../../kube/patch/strategic';
import type { Json, JsonObject, KubeObject } from '../../kube/types';
import { BOOL, STRING } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG, WRITE_FLAGS } from '../commonFlags';
import { KubectlError, notSimulated, rewording } from '../failure';
import { readText } from '../manifests';
import { findTargets, forEachTarget } from '../targets';
import { replicasOf, withReplicas } from './scale';
import { undecodablePatch, Writer } from './writer';

export const patch: Command = {
  name: 'patch',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...WRITE_FLAGS,
    ...RECORD_FLAG,
    patch: { type: 'string', short: 'p' },
    'patch-file': STRING,
    type: { type: 'string', default: 'strategic' },
    local: BOOL,
    subresource: STRING,
  },
  *run(call) {
    const writer = new Writer(call);
    const type = call.flags.string('type').toLowerCase();
    if (!/^(json|merge|strategic)$/.test(type))
      throw new KubectlError(`--type must be one of [json merge strategic], not "${type}"`);
    const subresource = call.flags.string('subresource');
    if (subresource && subresource !== 'scale')
      throw notSimulated(`Patching the ${subresource} subresource`, 'Leave out --subresource.');
    const change = readPatch(call);
    forEachTarget(findTargets(call), ({ object }) => {
      const stored = (subresource ? patchScale : patchObject)(writer, object, type, change);
      const shown = subresource ? { ...stored, apiVersion: 'autoscaling/v1', kind: 'Scale' } : stored;
      writer.report(shown, sameJson(stored, object) ? 'patched (no change)' : 'patched', '');
    });
  },
};

function patchObject(writer: Writer, object: KubeObject, type: string, change: Json): KubeObject {
  const patched = patchedCopy(object, type, change);
  const name = valueAt(patched, ['metadata', 'name']);
  if (name !== object.metadata.name)
    throw new ApiError(
      'BadRequest',
      `the name of the object (${typeof name === 'string' ? name : ''}) does not match the name on the URL (${object.metadata.name})`,
    );
  const written = writer.recorded({
    ...(patched as JsonObject & KubeObject),
    kind: object.kind,
    apiVersion: object.apiVersion,
  });
  if (type === 'strategic') return writer.patch(written, change);
  return rewording(
    () => writer.replace(written),
    (error) => (error instanceof DecodeError ? undecodablePatch(canonicalJson(patched), error.why) : error),
  );
}

function patchScale(writer: Writer, object: KubeObject, type: string, change: Json): KubeObject {
  const scale = patchedCopy({ ...object, spec: { replicas: replicasOf(object) } }, type, change);
  return writer.patch(withReplicas(object, valueAt(scale, ['spec', 'replicas']) ?? 0), change);
}

export function patchedCopy(object: KubeObject, type: string, change: Json): Json {
  if (type === 'json') return jsonPatch(object, change);
  if (isJsonObject(change))
    return type === 'merge' ? mergePatch(object, change) : strategicMerge(object, change, object.kind);
  const found = Array.isArray(change) ? 'array' : (typeof change).replace('boolean', 'bool');
  const why = `json: cannot unmarshal ${found} into Go value of type map[string]interface {}`;
  throw new ApiError('BadRequest', type === 'merge' ? `error decoding patch: ${why}` : why);
}

function readPatch(call: Call): Json {
  const [inline, path] = [call.flags.string('patch'), call.flags.string('patch-file')];
  if (inline && path) throw new KubectlError('cannot specify --patch and --patch-file together');
  if (!inline && !path)
    throw new KubectlError('must specify --patch or --patch-file containing the contents of the patch');
  const text = inline || readText(call, path);
  if (text === undefined) throw new KubectlError(`unable to read patch file: open ${path}: no such file or directory`);
  // kubectl converts YAML, but passes on whatever begins like a JSON object for the server to read.
  const isJson = /^\s*\{/.test(text);
  try {
    if (isJson) JSON.parse(text);
    return readValue(text);
  } catch (error) {
    if (isJson) throw new ApiError('BadRequest', jsonComplaint(text));
    throw new KubectlError(
      `unable to parse ${JSON.stringify(text)}: ${(error as Error).message.replace(/^.*?(?=yaml: )/, '')}`,
    );
  }
}

/** The server's words for the usual slips: keys without double quotes, and too few or too many braces. */
function jsonComplaint(text: string): string {
  const skeleton = text.replace(/"(\\.|[^"\\])*"?/g, '""');
  const stray = /\{\s*([^"}\s])|,\s*(\})/.exec(skeleton);
  if (stray)
    return `invalid character '${(stray[1] ?? '}').replace(/['\\]/, '\\$&')}' looking for beginning of object key string`;
  const unclosed = skeleton.split('{').length - skeleton.split('}').length;
  if (unclosed > 0) return 'unexpected end of JSON input';
  return unclosed < 0 ? "invalid character '}' after top-level value" : 'the patch is not valid JSON';
}
