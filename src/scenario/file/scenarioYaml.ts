/** A scenario as a file that people read and write. */
import { dequal } from 'dequal/lite';
import { isJsonObject } from '../../kube/json';
import { locate } from '../../kube/manifest/locate';
import { printYaml } from '../../kube/manifest/print';
import { lineAt } from '../../kube/manifest/problems';
import type { ManifestDocument } from '../../kube/manifest/read';
import type { Json } from '../../kube/types';
import { EMPTY_SCENARIO, isCommand, type Scenario, type Step } from '../scenario';
import { checkScenario } from './checkScenario';
import type { LineOf } from './schema';

/** A scenario has a version and no kind, and a manifest the opposite. */
export function isScenarioDocument({ value }: ManifestDocument): boolean {
  return (
    value.kind === undefined &&
    value.apiVersion === undefined &&
    value.version !== undefined &&
    value.metadata === undefined
  );
}

/** A command that is written as one line is split into its arguments. */
export function stepsWithWords(steps: Json | undefined): Json | undefined {
  const withWords = (step: Json): Json =>
    isJsonObject(step) && typeof step.kubectl === 'string'
      ? { ...step, kubectl: step.kubectl.trim().split(/\s+/) }
      : step;
  return Array.isArray(steps) ? steps.map(withWords) : steps;
}

export function linesIn(document: ManifestDocument, text: string): LineOf {
  return (path) => {
    const { key, value } = locate(document, path);
    return lineAt(text, (key ?? value).start);
  };
}

export function readScenario(document: ManifestDocument, text: string): Scenario {
  return checkScenario({ ...document.value, steps: stepsWithWords(document.value.steps) }, linesIn(document, text));
}

/** Arguments with no spaces in them are written as one line. */
export function readable(step: Step): object {
  const isPlain = isCommand(step) && step.kubectl.length > 0 && step.kubectl.every((word) => /^\S+$/.test(word));
  return isPlain ? { ...step, kubectl: step.kubectl.join(' ') } : step;
}

/** Field by field, because the printer would sort them, and `image` or `kubectl` reads best near the top. */
function printList(key: string, items: readonly object[]): string {
  const printItem = (item: object): string =>
    Object.entries(item)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => printYaml({ [field]: value }))
      .join('')
      .replace(/\n(?=[^\n])/g, '\n    ');
  return items.length === 0 ? `${key}: []\n` : `${key}:\n${items.map((item) => `  - ${printItem(item)}`).join('')}`;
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
    .map((key) => {
      const value = key === 'steps' ? scenario.steps.map(readable) : scenario[key];
      return Array.isArray(value) ? printList(key, value) : printYaml({ [key]: value });
    });
  return `# A Rollout Playground scenario\nversion: ${scenario.version}\n${parts.join('')}`;
}
