/** Opening a file starts a new story: the workloads are running at 0 s, and the next version of each ships at 5 s. */
import { readManifests } from '../../kube/manifest/read';
import { podTemplateOf } from '../../kube/podTemplate';
import { rollsOut } from '../../kube/workloadKinds';
import { ship } from '../edit/ship';
import { isScenarioDocument, readScenario } from '../file/scenarioYaml';
import { ProblemError, refuse } from '../problems';
import { EMPTY_SCENARIO, type Scenario, type TextFile } from '../scenario';
import { readObjects } from './initial';

const SHIP_AT_SECONDS = 5;
const BOOT_SECONDS = 5;

/** A manifest keeps `workspace`; a saved scenario brings its own. Throws a ProblemError or a LimitError. */
export function openFile({ name, text }: TextFile, workspace: TextFile[] = []): Scenario {
  // kubectl takes a lone carriage return for a line break.
  const file = { name, text: text.replace(/\r(?!\n)/g, '\n') };
  const { documents, problems } = readManifests(file.text);
  const [first] = documents;
  if (first && documents.length === 1 && isScenarioDocument(first)) {
    if (problems.length > 0) throw new ProblemError(problems);
    return readScenario(first, file.text);
  }
  const objects = readObjects(file.text).map(({ object }) => object);
  if (!first) refuse({ code: 'nothingToOpen' });
  const apps = EMPTY_SCENARIO.apps.map((rule) => (rule.image === '*' ? { ...rule, bootSeconds: BOOT_SECONDS } : rule));
  const rolling = objects.filter(({ kind, metadata }) => rollsOut(kind) && metadata.name);
  return {
    ...EMPTY_SCENARIO,
    title: objects.find(podTemplateOf)?.metadata.name || file.name,
    initial: file,
    steps: rolling.flatMap((workload) => {
      const step = ship(workload, 'healthy', apps)?.step;
      return step ? [{ at: SHIP_AT_SECONDS, ...step }] : [];
    }),
    workspace: workspace.filter((other) => other.name !== name),
    apps,
    nodes: { ...EMPTY_SCENARIO.nodes, fit: true },
  };
}
