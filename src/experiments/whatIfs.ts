/** Runs what-ifs on a scenario: the same edits as the sliders make, and the same engine as the page plays. */
import { applyEdit } from '../scenario/edit/applyEdit';
import { checkScenario } from '../scenario/file/checkScenario';
import { problemsOf, refuse } from '../scenario/problems';
import { type Run, runScenario } from '../scenario/run/run';
import { summarise } from '../scenario/run/totals';
import type { Scenario, WorkloadId } from '../scenario/scenario';
import { type Changes, editsFor, type Figures, type Result, type Subject } from './figures';

/** Throws a ProblemError if the run has no workload. */
export function figuresOf(run: Run, focus: WorkloadId | undefined): Figures {
  const log = run.focus(focus);
  if (!log || !run.workloads.includes(log)) return refuse({ code: 'notApplicable', what: 'workload' });
  const summary = summarise(run.replay, log, run.storyEndMs);
  const { seconds, desired, minAvailable, maxPods, extraCpuSeconds, badVersionRequests, requests } = summary.totals;
  const bounds = run.replay.cluster.decisions.of(log.latest).bounds.latest;
  return {
    outcome: summary.outcome,
    seconds,
    desired,
    floor: bounds && Math.max(0, bounds.floor),
    ceiling: bounds?.ceiling,
    minAvailable,
    maxPods,
    extraCpuSeconds,
    failedRequests: requests.failed,
    badVersionRequests,
  };
}

export class WhatIfs {
  private unchanged?: Run;

  constructor(private readonly subject: Subject) {}

  /** Throws a ProblemError if the workload does not have a setting, or a value is of the wrong sort. */
  scenarioWith(changes: Changes): Scenario {
    const { scenario, focus } = this.subject;
    // An edit asks a run only for the workload and its newest image, which no setting changes.
    const context = { focus, runOf: () => (this.unchanged ??= runScenario(scenario)) };
    return editsFor(changes).reduce((edited, edit) => applyEdit(edited, edit, context), scenario);
  }

  run(changes: Changes): Result {
    try {
      return figuresOf(runScenario(checkScenario(this.scenarioWith(changes))), this.subject.focus);
    } catch (error) {
      return { outcome: 'refused', problems: problemsOf(error) };
    }
  }
}
