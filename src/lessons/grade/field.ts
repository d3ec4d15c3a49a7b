import { failureText, isFailure } from '../../kubectl/failure';
import { evaluateJsonPath } from '../../kubectl/print/jsonpath/evaluate';
import { parseJsonPath, relaxedJsonPath } from '../../kubectl/print/jsonpath/parse';
import type { Entry } from '../../engine/core/entry';
import { canonicalJson } from '../../kube/canonicalJson';
import type { KubeObject } from '../../kube/types';
import type { Run } from '../../scenario/run/run';
import type { Value } from '../lesson';

/** Every object that has had this `Kind/namespace/name`, oldest first. */
export function entriesOf(run: Run, id: string): Entry[] {
  const [kind = '', namespace, name] = id.split('/');
  const { archive } = run.replay.cluster.store.table<string>(kind);
  return archive.filter((entry) => entry.namespace === namespace && entry.name === name);
}

/** What kubectl would say against a path, if anything. */
export function pathFault(path: string): string | undefined {
  try {
    parseJsonPath(relaxedJsonPath(path));
    return undefined;
  } catch (error) {
    if (!isFailure(error)) throw error;
    return failureText(error);
  }
}

/** Several results are joined with spaces, as kubectl prints them. */
export function fieldOf(object: KubeObject, path: string): Value {
  let results: unknown[];
  try {
    results = evaluateJsonPath(parseJsonPath(relaxedJsonPath(path)), object).flat();
  } catch (error) {
    // An index past the end of a list, for one.
    if (!isFailure(error)) throw error;
    return null;
  }
  const [first] = results;
  if (results.length <= 1 && (typeof first === 'number' || first === undefined)) return first ?? null;
  return results.map((result) => (typeof result === 'string' ? result : canonicalJson(result))).join(' ');
}
