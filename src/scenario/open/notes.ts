/** What a real cluster would act on and the playground does not. It is pointed out, never silently ignored. */
import { isServed, replacementVersion } from '../../kube/apiVersions';
import { type FieldPath, formatFieldPath, valueAt } from '../../kube/json';
import { builtInKind } from '../../kube/kinds';
import { readManifests } from '../../kube/manifest/read';
import { podTemplatePath } from '../../kube/podTemplate';
import type { Json, JsonObject } from '../../kube/types';
import { textAt } from '../edit/documents';
import type { Note } from '../problems';
import { type Scenario, versionFile, versionsOf } from '../scenario';

/** A path, in which `*` is every item of a list, and optionally `=` and a value that needs no remark. */
const IN_POD = [
  'schedulerName=default-scheduler',
  'runtimeClassName',
  'resourceClaims',
  // These hold a Pod back as they should, but the controller that would let it go is not there.
  'schedulingGates',
  'readinessGates',
  'containers.*.restartPolicyRules',
];
const IN_JOB = ['managedBy'];
const IN_SPEC = new Map([
  ['Job', IN_JOB],
  ['CronJob', IN_JOB.map((path) => `jobTemplate.spec.${path}`)],
  ['HorizontalPodAutoscaler', ['metrics.*.type=Resource', 'metrics.*.resource.name=cpu']],
  ['Service', ['sessionAffinity=None', 'internalTrafficPolicy=Cluster', 'trafficDistribution']],
]);

function find(
  value: Json | undefined,
  steps: readonly string[],
  usual: string | undefined,
  path: FieldPath,
): FieldPath[] {
  const [step, ...rest] = steps;
  if (value === undefined || value === null) return [];
  if (step === undefined)
    return value === usual || value === '' || /^(\[\]|\{\})$/.test(JSON.stringify(value)) ? [] : [path];
  if (step !== '*') return find(valueAt(value, [step]), rest, usual, [...path, step]);
  return Array.isArray(value) ? value.flatMap((item, index) => find(item, rest, usual, [...path, index])) : [];
}

export function notesOnText(text: string): Note[] {
  return readManifests(text).documents.flatMap(({ value }) => notesOn(value));
}

/** On every version of its manifests, each note once. */
export function notesOfScenario(scenario: Scenario): Note[] {
  const notes = versionsOf(scenario).flatMap((version) => notesOnText(versionFile(scenario, version)?.text ?? ''));
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}

function notesOn(object: JsonObject): Note[] {
  const kind = textAt(object, 'kind');
  const name = textAt(object, 'metadata', 'name');
  if (!kind) return [];
  if (!builtInKind(kind)?.simulated || isCustom(object)) return [{ code: 'kindNotSimulated', kind, name }];
  const template = podTemplatePath(kind);
  const patterns = [
    ...(IN_SPEC.get(kind) ?? []).map((pattern) => `spec.${pattern}`),
    ...(template ? IN_POD.map((pattern) => [...template, 'spec', pattern].join('.')) : []),
  ];
  return patterns
    .map((pattern) => pattern.split('='))
    .flatMap(([path = '', usual]) => find(object, path.split('.'), usual, []))
    .map((path) => ({ code: 'fieldNotSimulated', kind, name, path: formatFieldPath(path) }));
}

/** Of a custom kind, whose definition the cluster does not have. */
export function isCustom(object: JsonObject): boolean {
  const [apiVersion, kind] = [textAt(object, 'apiVersion'), textAt(object, 'kind')];
  return apiVersion !== '' && kind !== '' && !isServed(apiVersion, kind) && !replacementVersion(apiVersion, kind);
}
