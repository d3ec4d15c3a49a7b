/** What differs between scenarios: by the name of its slider where it has one, and field by field where it does not. */
import { formatFieldPath, valueAt } from '../../kube/json';
import { readManifests } from '../../kube/manifest/read';
import { commandLine } from '../../scenario/commandLine';
import { differences } from '../../scenario/edit/differences';
import { findWorkload, isWorkload, textAt } from '../../scenario/edit/documents';
import { FIELDS } from '../../scenario/edit/fields';
import {
  type ControlValues,
  isManifestSetting,
  isSettingId,
  type SettingId,
  type SettingValue,
} from '../../scenario/edit/settings';
import { isCommand, type Scenario, type Step, type TextFile } from '../../scenario/scenario';
import type { Subject } from '../figures';
import { differ, inSettings } from './inSettings';

/** Each has one value for each scenario, missing where it has none. */
export type Difference =
  | { about: 'setting'; setting: SettingId; values: (SettingValue | undefined)[] }
  | { about: 'step'; number: number; values: (Step | undefined)[] }
  | { about: 'object'; name: string; values: boolean[] }
  | { about: 'field'; name: string; path: string; values: (string | undefined)[] };

export interface Compared extends Subject {
  controls: ControlValues;
}

function inSteps(runs: readonly Compared[]): Difference[] {
  // The files that a step applies are compared as manifests.
  const gist = (step: Step | undefined): unknown =>
    step && isCommand(step) ? [step.at, commandLine(step.kubectl)] : step;
  const length = Math.max(...runs.map(({ scenario }) => scenario.steps.length));
  return Array.from({ length }, (_, index) => runs.map(({ scenario }) => scenario.steps[index])).flatMap(
    (values, index) => (differ(values.map(gist)) ? [{ about: 'step', number: index + 1, values }] : []),
  );
}

interface Part {
  value: unknown;
  /** Where sliders write, which are listed as settings. */
  covered: string[];
}

function objectsIn({ text }: TextFile, prefix: string, { focus }: Subject): [string, Part][] {
  const { documents } = readManifests(text);
  const workload = findWorkload(documents, focus) ?? findWorkload(documents, undefined);
  const settings = Object.keys(FIELDS).filter(isSettingId).filter(isManifestSetting);
  return documents.map(({ value }) => {
    const hasSliders = prefix === '' && (value === workload || !isWorkload(value));
    const paths = hasSliders
      ? settings.flatMap((id) => (id === 'readinessProbe' ? [] : (FIELDS[id](value) ?? [])))
      : [];
    const name = `${prefix}${textAt(value, 'kind')} ${textAt(value, 'metadata', 'name')}`;
    return [name, { value, covered: paths.map(({ path }) => formatFieldPath(path)) }];
  });
}

function partsOf(run: Compared, changed: readonly SettingId[]): Map<string, Part> {
  const { initial, steps, apps, nodes }: Scenario = run.scenario;
  const rules = new Map<string, object>();
  for (const { image, ...fields } of apps) rules.set(image, { ...rules.get(image), ...fields });
  const keys = changed.map((id) => (id === 'errorPercent' ? 'errorRate' : id));
  return new Map([
    ...objectsIn(initial, '', run),
    ...steps
      .flatMap((step) => (isCommand(step) ? (step.files ?? []) : []))
      .flatMap((file) => objectsIn(file, `${file.name}: `, run)),
    [
      'apps',
      {
        value: Object.fromEntries(rules),
        covered: [...rules.keys()].flatMap((image) => keys.map((key) => formatFieldPath([image, key]))),
      },
    ],
    ['nodes', { value: nodes, covered: ['count', 'cpu', 'memory', 'zones', 'fit'] }],
  ]);
}

function inFields(runs: readonly Compared[], changed: readonly SettingId[]): Difference[] {
  const all = runs.map((run) => partsOf(run, changed));
  return [...new Set(all.flatMap((parts) => [...parts.keys()]))].flatMap((name): Difference[] => {
    const parts = all.map((each) => each.get(name));
    const present = parts.filter((part) => part !== undefined);
    const found = present.flatMap(({ value }) => differences(present[0]?.value, value));
    const isListed = (path: string): boolean =>
      present.some(({ covered }) => covered.includes(path)) ||
      (changed.includes('readinessProbe') && path.includes('containers[0].readinessProbe'));
    const fields = [...new Map(found.map(({ path }) => [formatFieldPath(path), path]))]
      .filter(([path]) => !isListed(path))
      .map(([path, keys]): Difference => {
        const values = parts.map((part) => valueAt(part?.value, keys));
        return {
          about: 'field',
          name,
          path,
          values: values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))),
        };
      });
    return present.length < parts.length ? [{ about: 'object', name, values: parts.map(Boolean) }, ...fields] : fields;
  });
}

export function differencesBetween(runs: readonly Compared[]): Difference[] {
  const settings = inSettings(runs);
  return [
    ...settings,
    ...inSteps(runs),
    ...inFields(
      runs,
      settings.map(({ setting }) => setting),
    ),
  ];
}
