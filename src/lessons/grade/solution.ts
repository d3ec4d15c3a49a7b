/** From a solution to the scenario that it makes, and back. */
import { dequal } from 'dequal/lite';
import { applyEdit } from '../../scenario/edit/applyEdit';
import { readControls } from '../../scenario/edit/controls';
import { isSettingId } from '../../scenario/edit/settings';
import { addSteps } from '../../scenario/edit/steps';
import { withVersion } from '../../scenario/edit/whatIf';
import { runScenario } from '../../scenario/run/run';
import { type Scenario, type Step, type TextFile, toMs, versionFile, versionsOf } from '../../scenario/scenario';
import { EMPTY_SOLUTION, type Solution } from '../lesson';
import { isSameStep } from './dodges';
import type { Grader } from './grader';

export function applySolution({ lesson, run, workload }: Grader, { files, settings, steps }: Solution): Scenario {
  let { scenario } = lesson;
  for (const version of versionsOf(scenario)) {
    const file = files.find(({ name }) => name === versionFile(scenario, version)?.name);
    if (file) scenario = withVersion(scenario, version, file.text);
  }
  for (const [setting, value] of Object.entries(settings)) {
    if (isSettingId(setting))
      scenario = applyEdit(scenario, { type: 'set', setting, value }, { focus: workload, runOf: () => run });
  }
  const fromMs = lesson.task?.from === 'end' ? run.storyEndMs : 0;
  const atMs = steps[0]?.at === undefined ? fromMs : toMs(steps[0].at);
  return { ...scenario, steps: addSteps(scenario.steps, atMs, steps) };
}

const filesOf = (scenario: Scenario): TextFile[] =>
  versionsOf(scenario).flatMap((id) => versionFile(scenario, id) ?? []);

/** What someone did to the lesson's scenario, as a solution: sliders where they explain it, and files where not. */
export function solutionFrom(grader: Grader, solved: Scenario): Solution {
  const { lesson, run, workload } = grader;
  const before = readControls(lesson.scenario, run, workload);
  const after = readControls(solved, runScenario(solved), workload);
  const moved = (lesson.task?.controls ?? []).filter((id) => after[id] && after[id].value !== before[id]?.value);
  const settings = Object.fromEntries(moved.map((id) => [id, after[id]?.value ?? null]));

  const isOwn = (step: Step): boolean => lesson.scenario.steps.some((own) => isSameStep(own, step));
  const bySliders = filesOf(applySolution(grader, { ...EMPTY_SOLUTION, settings }));
  const edited = filesOf({ ...solved, steps: solved.steps.filter(isOwn) });
  return {
    text: lesson.task?.solution?.text ?? '',
    files: edited.filter((file) => !bySliders.some((other) => dequal(other, file))),
    settings,
    steps: solved.steps.filter((step) => !isOwn(step)),
  };
}
