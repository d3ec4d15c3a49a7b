/** Tutorials often show only the part of a manifest that matters. Pasted, such a fragment joins the open workload. */
import { ApiError } from '../../kube/errors';
import { type FieldPath, isJsonObject, valueAt } from '../../kube/json';
import { removeField, setField } from '../../kube/manifest/edit';
import { readManifests } from '../../kube/manifest/read';
import { strategicMerge } from '../../kube/patch/strategic';
import { podTemplatePath } from '../../kube/podTemplate';
import { fieldAt } from '../../kube/schema/schema';
import type { Json, JsonObject } from '../../kube/types';
import type { Pasted } from '../details';
import { isScenarioDocument } from '../file/scenarioYaml';
import type { WorkloadId } from '../scenario';
import { differences } from './differences';
import { findWorkload, textAt } from './documents';

export function readPaste(pasted: string, openText: string, focus: WorkloadId | undefined): Pasted {
  // An article marks what it leaves out with a line of dots.
  const { documents, problems } = readManifests(pasted.replace(/^[ \t]*(\.\.\.|…)[ \t]*$/gm, ''));
  const [first] = documents;
  if (first && isScenarioDocument(first)) return { type: 'scenario' };
  if (/\bapiVersion"?:/.test(pasted) && /\bkind"?:/.test(pasted)) return { type: 'manifest' };
  const text =
    first && documents.length === 1 && problems.length === 0 ? mergeFragment(first.value, openText, focus) : undefined;
  return text === undefined ? { type: 'other' } : { type: 'fragment', text };
}

/** The outermost place in the workload that has all of the fragment's fields. */
function homeOf(fragment: JsonObject, kind: string): FieldPath | undefined {
  const pod = [...(podTemplatePath(kind) ?? []), 'spec'];
  const homes = [
    [],
    ['spec'],
    ['spec', 'strategy'],
    ['spec', 'strategy', 'rollingUpdate'],
    pod.slice(0, -1),
    pod,
    [...pod, 'containers', 0],
  ];
  const fits = (value: Json | undefined, path: FieldPath): boolean =>
    isJsonObject(value) &&
    Object.keys(value).every(
      (key) => fieldAt(kind, [...path, key]) && (key !== 'spec' || fits(value.spec, [...path, key])),
    );
  return Object.keys(fragment).length > 0 ? homes.find((home) => fits(fragment, home)) : undefined;
}

function mergeFragment(fragment: JsonObject, text: string, focus: WorkloadId | undefined): string | undefined {
  const { documents } = readManifests(text);
  const workload = findWorkload(documents, focus) ?? findWorkload(documents, undefined);
  const home = workload && homeOf(fragment, textAt(workload, 'kind'));
  if (!workload || !home) return undefined;
  // A list of containers is merged by name, so a fragment of one container needs that of the first.
  const patch = home.reduceRight<JsonObject>((inner, step, depth) => {
    if (typeof step === 'number') return inner;
    const isList = typeof home[depth + 1] === 'number';
    return { [step]: isList ? [{ ...inner, name: valueAt(workload, [...home, 'name']) }] : inner };
  }, fragment);

  let merged: JsonObject;
  try {
    merged = strategicMerge(workload, patch, textAt(workload, 'kind'));
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
  const index = documents.findIndex(({ value }) => value === workload);
  for (const { path, to } of differences(workload, merged)) {
    text = to === undefined ? removeField(text, index, path) : setField(text, index, path, to as Json);
  }
  const isRecreate = valueAt(patch, ['spec', 'strategy', 'type']) === 'Recreate';
  return isRecreate ? removeField(text, index, ['spec', 'strategy', 'rollingUpdate']) : text;
}
