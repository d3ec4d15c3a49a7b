/** Makes one edit. The scenario that comes out may still be one that the API refuses. */
import { checkSettingValue } from '../file/checkScenario';
import { readInitial } from '../open/initial';
import { openFile } from '../open/openFile';
import { withoutServerFields } from '../open/serverFields';
import { refuse } from '../problems';
import { findGeneratedNames } from '../run/generatedNames';
import type { Run } from '../run/run';
import { isCommand, type Scenario, type Step, type TextFile, toMs, versionFile, type WorkloadId } from '../scenario';
import { newestImage } from '../views/revisions';
import { planAction } from './buttons';
import type { Edit } from './edits';
import { isAppSetting, isManifestSetting } from './settings';
import { addSteps, deleteStep, dropStepsAfter, moveStep } from './steps';
import { whatIf, withVersion } from './whatIf';
import { defaultPattern, withAppSetting, withWorldSetting } from './worldSettings';

export interface EditContext {
  focus?: WorkloadId;
  /** The run of the scenario or, if that is refused, the last good one. Only edits that need it ask for it. */
  runOf: (scenario: Scenario) => Run | undefined;
}

function notApplicable(what: string): never {
  return refuse({ code: 'notApplicable', what });
}

/** Throws a ProblemError if the edit cannot be made. */
export function applyEdit(scenario: Scenario, edit: Edit, context: EditContext): Scenario {
  const { steps, workspace } = scenario;
  switch (edit.type) {
    case 'set':
      return applySetting(scenario, edit, context);
    case 'setApps':
      return { ...scenario, apps: edit.apps };
    case 'setNodes':
      return { ...scenario, nodes: edit.nodes };
    case 'setTitle':
      return { ...scenario, title: edit.title };
    case 'replay':
      return versionFile(scenario, edit.version)
        ? withVersion(scenario, edit.version, edit.text)
        : notApplicable('version');
    case 'act': {
      const run = context.runOf(scenario) ?? notApplicable(edit.action.type);
      const { step, rule } =
        planAction(run, run.focus(context.focus), edit.atMs, edit.action) ?? notApplicable(edit.action.type);
      const acted = withSteps(scenario, edit.atMs, [step], context);
      return rule ? { ...acted, apps: [...scenario.apps, rule] } : acted;
    }
    case 'applyNow': {
      const file = { name: edit.file.name, text: withoutServerFields(edit.file.text) };
      return {
        ...scenario,
        steps: addSteps(steps, edit.atMs, [{ kubectl: ['apply', '-f', file.name], files: [file] }]),
      };
    }
    case 'addSteps':
      return withSteps(scenario, edit.atMs, edit.steps, context);
    case 'moveStep':
      return { ...scenario, steps: moveStep(steps, edit.index, edit.atMs) };
    case 'deleteStep':
      return { ...scenario, steps: deleteStep(steps, edit.index) };
    case 'dropStepsAfter':
      return { ...scenario, steps: dropStepsAfter(steps, context.runOf(scenario)?.replay.results ?? [], edit.atMs) };
    case 'writeFile':
      return { ...scenario, workspace: withFile(workspace, edit.file.name, edit.file) };
    case 'renameFile': {
      const file = workspace.find(({ name }) => name === edit.name) ?? notApplicable(edit.name);
      if (edit.to !== edit.name && workspace.some(({ name }) => name === edit.to)) notApplicable(edit.to);
      return { ...scenario, workspace: withFile(workspace, edit.name, { ...file, name: edit.to }) };
    }
    case 'removeFile':
      return { ...scenario, workspace: workspace.filter(({ name }) => name !== edit.name) };
    case 'open':
      return openFile(edit.file, workspace);
  }
}

function applySetting(
  scenario: Scenario,
  { setting, value, image }: Edit & { type: 'set' },
  context: EditContext,
): Scenario {
  checkSettingValue(setting, value);
  const focused = () => context.runOf(scenario)?.focus(context.focus);
  if (isManifestSetting(setting)) {
    const named = context.focus === undefined ? undefined : whatIf(scenario, context.focus, setting, value);
    return named ?? whatIf(scenario, focused()?.id, setting, value) ?? notApplicable(setting);
  }
  if (isAppSetting(setting)) {
    const log = image === undefined ? focused() : undefined;
    const pattern = image ?? defaultPattern(scenario.apps, log ? newestImage(log) : '*', setting);
    return { ...scenario, apps: withAppSetting(scenario.apps, pattern, setting, value) };
  }
  const { fit, ...pool } = scenario.nodes;
  return withWorldSetting(scenario, () => (fit ? readInitial(scenario).world.nodes : pool), setting, value);
}

/** Adds steps, and has each remember where the Pods that it names came from. */
function withSteps(scenario: Scenario, atMs: number, added: readonly Step[], context: EditContext): Scenario {
  const edited = { ...scenario, steps: addSteps(scenario.steps, atMs, added) };
  const old = new Set(scenario.steps);
  const mayNamePod = (step: Step): boolean =>
    !old.has(step) && isCommand(step) && !step.refs && step.kubectl.some((word) => /-\w{5,10}\b/.test(word));
  // A later step of a script may name a Pod that an earlier one made, so it takes the new run to tell.
  const run = edited.steps.some(mayNamePod) ? context.runOf(edited) : undefined;
  if (!run) return edited;
  const steps = edited.steps.map((step, index) => {
    if (!mayNamePod(step) || !isCommand(step)) return step;
    const refs = findGeneratedNames(run.replay.census, step, run.replay.results[index]?.startMs ?? toMs(step.at ?? 0));
    return refs.length > 0 ? { ...step, refs } : step;
  });
  return { ...edited, steps };
}

function withFile(files: readonly TextFile[], name: string, file: TextFile): TextFile[] {
  const index = files.findIndex((other) => other.name === name);
  return index < 0 ? [...files, file] : files.with(index, file);
}
