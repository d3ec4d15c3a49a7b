/** Puts a workload through the five trials, and looks for a fix for each that goes badly. */
import { KINDS_THAT_ROLL } from '../../scenario/edit/ship';
import { problemsOf, refuse } from '../../scenario/problems';
import { type Run, runScenario } from '../../scenario/run/run';
import type { WorkloadLog } from '../../scenario/run/workloadLog';
import type { Scenario, WorkloadId } from '../../scenario/scenario';
import type { Subject } from '../figures';
import { assume } from './assumptions';
import {
  type Assumptions,
  type RemedyId,
  type Review,
  type Trial,
  TRIAL_IDS,
  type TrialId,
  type TrialRun,
} from './findings';
import { REMEDY_IDS, withRemedies } from './remedies';
import { runTrial } from './trials';

/** Remedies that undo each other, so a fix has one at most. */
const RIVALS: readonly RemedyId[] = ['noSurge', 'surgeFirst'];

class Trials {
  constructor(
    private readonly resting: Run,
    private readonly focus: WorkloadId,
    private readonly assumed: Assumptions,
  ) {}

  textWith(remedies: readonly RemedyId[]): string {
    return withRemedies(this.resting.scenario.initial.text, this.focus, remedies, this.assumed);
  }

  /** The trial on the remedied manifest, if that runs and does no harm. */
  passed(id: TrialId, remedies: readonly RemedyId[]): TrialRun | undefined {
    const { scenario } = this.resting;
    try {
      const resting = runScenario({ ...scenario, initial: { ...scenario.initial, text: this.textWith(remedies) } });
      const run = runTrial(resting, this.focus, id, this.assumed);
      return run.harms.length === 0 ? run : undefined;
    } catch (error) {
      problemsOf(error);
      return undefined;
    }
  }

  /** Starts from every remedy, and leaves out each that the trial passes without, the more intrusive first. */
  private fix(id: TrialId): Trial['fix'] {
    const unchanged = this.textWith([]);
    const all = REMEDY_IDS.filter((remedy) => remedy === 'surgeFirst' || this.textWith([remedy]) !== unchanged);
    const starts = [
      ...RIVALS.map((rival) => all.filter((remedy) => remedy !== rival)),
      ...all.map((remedy) => [remedy]),
    ];
    for (let remedies of starts) {
      let run = this.passed(id, remedies);
      if (!run) continue;
      for (const remedy of remedies.toReversed()) {
        const fewer = remedies.filter((other) => other !== remedy);
        const without = this.passed(id, fewer);
        if (without) [remedies, run] = [fewer, without];
      }
      return { remedies, run };
    }
    return undefined;
  }

  run(id: TrialId): Trial {
    const run = runTrial(this.resting, this.focus, id, this.assumed);
    return { id, ...run, fix: run.harms.length > 0 ? this.fix(id) : undefined };
  }
}

/** The manifests as they run at 0 s. The story's own steps play no part in a review. */
export function restingRun(scenario: Scenario): Run {
  return runScenario({ ...scenario, steps: [], workspace: [] });
}

export function reviewableIn({ workloads }: Run): WorkloadLog[] {
  return workloads.filter(({ kind }) => KINDS_THAT_ROLL.includes(kind));
}

/** Throws a ProblemError if the manifest is refused, or has no Deployment, DaemonSet or StatefulSet. */
export function review({ scenario, focus: wanted }: Subject): Review {
  const resting = restingRun(scenario);
  const logs = reviewableIn(resting);
  const log = logs.find(({ id }) => id === wanted) ?? logs[0] ?? refuse({ code: 'notApplicable', what: 'review' });
  const { id: focus, kind, name } = log;
  const assumed = assume(resting, log);
  const bench = new Trials(resting, focus, assumed);
  const trials = TRIAL_IDS.map((id) => bench.run(id));
  const remedies = trials.flatMap(({ fix }) => fix?.remedies ?? []);
  const allFixes =
    remedies.length === 0
      ? undefined
      : { text: bench.textWith(remedies), stillFailing: TRIAL_IDS.filter((id) => !bench.passed(id, remedies)) };
  return { focus, kind, name, text: scenario.initial.text, assumed, trials, allFixes };
}
