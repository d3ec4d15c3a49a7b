/** What the controls show. They read the scenario's text, not its run, so they follow a value that the API refuses. */
import { locate } from '../../kube/manifest/locate';
import { lineAt } from '../../kube/manifest/problems';
import { readManifests } from '../../kube/manifest/read';
import type { JsonObject } from '../../kube/types';
import { runsJobs } from '../../kube/workloadKinds';
import { newestImage } from '../views/revisions';
import type { Run } from '../run/run';
import type { Scenario, WorkloadId } from '../scenario';
import { findWorkload, textAt } from './documents';
import { FIELDS } from './fields';
import {
  type ControlValue,
  type ControlValues,
  isAppSetting,
  isManifestSetting,
  isSettingId,
  type ManifestSettingId,
  SETTINGS,
} from './settings';
import { findField, type FoundField, readVersions } from './whatIf';
import { appControl, worldControls } from './worldSettings';

const SETTING_IDS = Object.keys(SETTINGS).filter(isSettingId);
export const MANIFEST_SETTING_IDS = SETTING_IDS.filter(isManifestSetting);

function controlOf(text: string, { value, choices, inactive, document, path }: FoundField): ControlValue {
  const place = locate(document, path);
  return { value, choices, inactive, line: place.exact ? lineAt(text, (place.key ?? place.value).start) : undefined };
}

export function controlsInText(text: string, focus: WorkloadId | undefined): ControlValues {
  const { documents } = readManifests(text);
  const workload = findWorkload(documents, focus);
  const controls: ControlValues = {};
  for (const setting of MANIFEST_SETTING_IDS) {
    const field = workload && findField(documents, workload, setting);
    if (field) controls[setting] = controlOf(text, field);
  }
  return controls;
}

/** `run` is the last good one, which may be of an earlier scenario. */
export function readControls(scenario: Scenario, run: Run | undefined, focus: WorkloadId | undefined): ControlValues {
  const log = run?.focus(focus);
  const controls: ControlValues = worldControls(
    scenario,
    scenario.nodes.fit && run ? run.replay.initial.world.nodes : scenario.nodes,
  );
  const isBatch = runsJobs(log?.kind);
  for (const setting of SETTING_IDS.filter(isAppSetting)) {
    const isForServers = ['bootSeconds', 'capacity', 'cpuMsPerRequest', 'neverReady', 'errorPercent'].includes(setting);
    if (isBatch ? isForServers : setting === 'workSeconds') continue;
    controls[setting] = appControl(scenario.apps, log ? newestImage(log) : '', setting);
  }
  const { versions, workload } = readVersions(scenario, log?.id ?? focus);
  if (!workload) return controls;
  for (const { text, documents } of versions) {
    for (const setting of MANIFEST_SETTING_IDS) {
      const field = !controls[setting] && findField(documents, workload, setting);
      if (!field) continue;
      const changedAgainAtMs = run && log && changedAgain(run, field.document.value, log.namespace, setting);
      controls[setting] = { ...controlOf(text, field), changedAgainAtMs };
    }
  }
  return controls;
}

function changedAgain(
  { replay }: Run,
  object: JsonObject,
  namespace: string,
  setting: ManifestSettingId,
): number | undefined {
  const entry = replay.cluster.store.table(textAt(object, 'kind')).get(namespace, textAt(object, 'metadata', 'name'));
  if (!entry) return undefined;
  const { values, timesMs } = entry.history;
  const valueIn = (version: unknown): unknown => FIELDS[setting](version as JsonObject)?.value;
  const first = valueIn(values[0]);
  // Most versions differ from the one before in their status alone.
  return timesMs[
    values.findIndex((version, index) => version.spec !== values[index - 1]?.spec && valueIn(version) !== first)
  ];
}
