/** A slider rewrites one field of the YAML, and leaves comments and layout as they were. */
import { removeField, setField } from '../../kube/manifest/edit';
import { type ManifestDocument, readManifests } from '../../kube/manifest/read';
import type { JsonObject } from '../../kube/types';
import { isCommand, type Scenario, type VersionId, versionFile, versionsOf, type WorkloadId } from '../scenario';
import { belongsWith, findWorkload } from './documents';
import type { Field } from './field';
import { FIELDS } from './fields';
import { parkRollingUpdate, unparkRollingUpdate } from './parkedBlock';
import type { ManifestSettingId, SettingValue } from './settings';

export interface FoundField extends Field {
  document: ManifestDocument;
  index: number;
}

export function findField(
  documents: readonly ManifestDocument[],
  workload: JsonObject,
  setting: ManifestSettingId,
): FoundField | undefined {
  for (const [index, document] of documents.entries()) {
    const field = belongsWith(document.value, workload) && FIELDS[setting](document.value);
    if (field) return { ...field, document, index };
  }
  return undefined;
}

function rewrite(text: string, field: FoundField, setting: ManifestSettingId, value: SettingValue): string {
  if (field.value === value) return text;
  const { index, path } = field;
  if (setting === 'strategy') {
    text = setField(text, index, path, value);
    text = (value === 'RollingUpdate' ? unparkRollingUpdate : parkRollingUpdate)(text, index, path);
  }
  for (const write of field.write(value)) {
    text =
      write.value === undefined ? removeField(text, index, write.path) : setField(text, index, write.path, write.value);
  }
  return text;
}

export function fieldInText(
  text: string,
  focus: WorkloadId | undefined,
  setting: ManifestSettingId,
): FoundField | undefined {
  const { documents } = readManifests(text);
  const workload = findWorkload(documents, focus);
  return workload && findField(documents, workload, setting);
}

/** The text comes back as it is if the setting has no place in it. */
export function setInText(
  text: string,
  focus: WorkloadId | undefined,
  setting: ManifestSettingId,
  value: SettingValue,
): string {
  const field = fieldInText(text, focus, setting);
  return field ? rewrite(text, field, setting, value) : text;
}

export interface ReadVersion {
  version: VersionId;
  text: string;
  documents: ManifestDocument[];
}

/** Every version of the manifests, and the workload as the first of them has it. */
export function readVersions(
  scenario: Scenario,
  focus: WorkloadId | undefined,
): { versions: ReadVersion[]; workload?: JsonObject } {
  const versions = versionsOf(scenario).map((version) => {
    const text = versionFile(scenario, version)?.text ?? '';
    return { version, text, documents: readManifests(text).documents };
  });
  return {
    versions,
    workload: findWorkload(
      versions.flatMap(({ documents }) => documents),
      focus,
    ),
  };
}

/** Rewrites the first version that has the setting, and the later ones that had the same value. Undefined if none has it. */
export function whatIf(
  scenario: Scenario,
  focus: WorkloadId | undefined,
  setting: ManifestSettingId,
  value: SettingValue,
): Scenario | undefined {
  const { versions, workload } = readVersions(scenario, focus);
  let first: Field | undefined;
  for (const { version, text, documents } of versions) {
    const field = workload && findField(documents, workload, setting);
    first ??= field;
    if (!field || field.value !== first?.value || field.inactive !== first.inactive) continue;
    scenario = withVersion(scenario, version, rewrite(text, field, setting, value));
  }
  return first && scenario;
}

export function withVersion(scenario: Scenario, version: VersionId, text: string): Scenario {
  if (version === 'initial') return { ...scenario, initial: { ...scenario.initial, text } };
  const steps = scenario.steps.map((step, index) =>
    index === version.step && isCommand(step)
      ? { ...step, files: step.files?.map((file, place) => (place === version.file ? { ...file, text } : file)) }
      : step,
  );
  return { ...scenario, steps };
}
