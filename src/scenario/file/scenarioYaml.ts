/** A scenario as a file that people read and write. */
import { dequal } from 'dequal/lite';
import { stringify } from 'yaml';
import { isJsonObject } from '../../kube/json';
import { locate } from '../../kube/manifest/locate';
import { lineAt } from '../../kube/manifest/problems';
import type { ManifestDocument } from '../../kube/manifest/read';
import type { Json } from '../../kube/types';
import { EMPTY_SCENARIO, isCommand, type Scenario, type Step } from '../scenario';
import { checkScenario } from './checkScenario';

/** A scenario has a version and no kind, and a manifest the opposite. */
export function isScenarioDocument({ value }: ManifestDocument): boolean {
  return (
    value.kind === undefined &&
    value.apiVersion === undefined &&
    value.version !== undefined &&
    value.metadata === undefined
  );
}

export function readScenario(document: ManifestDocument, text: string): Scenario {
  const { steps } = document.value;
  const withWords = (step: Json): Json =>
    isJsonObject(step) && typeof step.kubectl === 'string'
      ? { ...step, kubectl: step.kubectl.trim().split(/\s+/) }
      : step;
  return checkScenario({ ...document.value, steps: Array.isArray(steps) ? steps.map(withWords) : steps }, (path) => {
    const { key, value } = locate(document, path);
    return lineAt(text, (key ?? value).start);
  });
}

/** Arguments with no spaces in them are written as one line. */
function readable(step: Step): object {
  const isPlain = isCommand(step) && step.kubectl.length > 0 && step.kubectl.every((word) => /^\S+$/.test(word));
  return isPlain ? { ...step, kubectl: step.kubectl.join(' ') } : step;
}

/** What has its default is left out. The manifests come last, because they are the longest. */
export function writeScenario(scenario: Scenario): string {
  const order = [
    'title',
    'timing',
    'seed',
    'traffic',
    'nodes',
    'supply',
    'apps',
    'steps',
    'initial',
    'workspace',
  ] as const;
  const parts = order
    .filter((key) => !dequal(scenario[key], EMPTY_SCENARIO[key]))
    .map((key) => [key, key === 'steps' ? scenario.steps.map(readable) : scenario[key]]);
  // Quoted for YAML 1.1, which is how it is read back.
  const options = { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false };
  return `# A Rollout Playground scenario\n${stringify({ version: scenario.version, ...Object.fromEntries(parts) }, options)}`;
}
