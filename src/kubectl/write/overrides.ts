import { decode } from '../../kube/decode';
import { readValue } from '../../kube/manifest/read';
import type { KubeObject } from '../../kube/types';
import { type FlagTable, STRING } from '../args';
import type { Call } from '../command';
import { KubectlError, prefixing } from '../failure';
import { patchedCopy } from './patch';

export const OVERRIDE_FLAGS: FlagTable = { overrides: STRING, 'override-type': { type: 'string', default: 'merge' } };

/** A generated object with the patch of `--overrides` applied. */
export function overridden({ flags }: Call, object: KubeObject): KubeObject {
  const text = flags.string('overrides');
  if (!text) return object;
  try {
    JSON.parse(text);
  } catch {
    throw new KubectlError('Invalid JSON Patch');
  }
  return prefixing('', () => ({
    ...decode(patchedCopy(object, flags.string('override-type'), readValue(text)), 'drop'),
    status: object.status,
  }));
}
