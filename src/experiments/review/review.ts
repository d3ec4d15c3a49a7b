/** Puts a workload through the five trials, and looks for a fix for each that goes badly. */
import { rollsOut } from '../../kube/workloadKinds';
import { problemsOf, refuse } from '../../scenario/problems';
import { type Run, runScenario } from '../../scenario/run/run';
import { serviceOf, workloadsBehind } from '../../scenario/run/services';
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

const FOR_ANY_TRIAL: readonly RemedyId[] = ['readinessProbe', 'preStop', 'startupProbe', 'secondReplica'];
const FOR_ROLLOUTS: readonly RemedyId[] = [...FOR_ANY_TRIAL, 'rollingUpdate', ...RIVALS];

/** What could have a bearing on each trial. Every one that is left out saves several runs. */
const WORTH_TRYING: Record<TrialId, readonly RemedyId[]> = {
  healthy: [...FOR_ROLLOUTS, 'deadline'],
  missingImage: FOR_ROLLOUTS,
  slowStart: [...FOR_ROLLOUTS, 'deadline'],
  lateCrash: ['rollingUpdate', 'minReadySeconds', 'deadline', 'surgeFirst', 'secondReplica'],
  drain: [...FOR_ANY_TRIAL, 'addBudget', 'loosenBudget'],
};

class Trials {
  /** By trial and text. Many sets of remedies come to the same manifest. */
  private readonly verdicts = new Map<string, TrialRun | undefined>();
  /** The resting run of the last remedied manifest. */
  private remedied?: Run;

  constructor(
    private readonly resting: Run,
    private readonly focus: WorkloadId,
    private readonly assumed: Assumptions,
  ) {}

  /** A drain hits every workload behind the Service, so its remedies are made in all of them. */
  textWith(remedies: readonly RemedyId[], forNeighbours: readonly RemedyId[] = []): string {
    const { resting, focus, assumed } = this;
    const log = resting.focus(focus);
    const service = log && serviceOf(resting.replay, log);
    const neighbours = (service ? workloadsBehind(resting.replay, service) : []).filter((other) => other !== log);
    return neighbours.reduce(
      (text, { id }) => withRemedies(text, id, forNeighbours, assumed),
      withRemedies(resting.scenario.initial.text, focus, remedies, assumed),
    );
  }

  /** The trial on the remedied manifest, if that runs and does no harm. */
  passed(id: TrialId, text: string): TrialRun | undefined {
    const key = `${id}\n${text}`;
    if (!this.verdicts.has(key)) this.verdicts.set(key, this.attempt(id, text));
    return this.verdicts.get(key);
  }

  private attempt(id: TrialId, text: string): TrialRun | undefined {
    const { scenario } = this.resting;
    try {
      if (this.remedied?.scenario.initial.text !== text)
        this.remedied = runScenario({ ...scenario, initial: { ...scenario.initial, text } });
      const run = runTrial(this.remedied, this.focus, id, this.assumed);
      return run.harms.length === 0 ? run : undefined;
    } catch (error) {
      problemsOf(error);
      return undefined;
    }
  }

  /** Starts from every remedy, and leaves out each that the trial passes without, the more intrusive first. */
  private fix(id: TrialId): Trial['fix'] {
    const textWith = (remedies: readonly RemedyId[]): string => this.textWith(remedies, id === 'drain' ? remedies : []);
    // Under Recreate, `surgeFirst` changes nothing until `rollingUpdate` has been made.
    const all = REMEDY_IDS.filter((remedy) => WORTH_TRYING[id].includes(remedy)).filter(
      (remedy) => remedy === 'surgeFirst' || textWith([remedy]) !== textWith([]),
    );
    const starts = [
      ...RIVALS.map((rival) => all.filter((remedy) => remedy !== rival)),
      ...all.map((remedy) => [remedy]),
    ];
    for (let remedies of starts) {
      let run = this.passed(id, textWith(remedies));
      if (!run) continue;
      for (const remedy of remedies.toReversed()) {
        const fewer = remedies.filter((other) => other !== remedy);
        const without = fewer.length > 0 && this.passed(id, textWith(fewer));
        if (without) [remedies, run] = [fewer, without];
      }
      return { remedies, run };
    }
    return undefined;
  }

  run(id: TrialId): Trial {
    const run = runTrial(this.resting, this.focus, id, this.assumed);
    this.verdicts.set(`${id}\n${this.resting.scenario.initial.text}`, run.harms.length > 0 ? undefined : run);
    return { id, ...run, fix: run.harms.length > 0 ? this.fix(id) : undefined };
  }
}

/** The manifests as they run at 0 s. The story's own steps play no part in a review. */
export function restingRun(scenario: Scenario): Run {
  return runScenario({ ...scenario, steps: [], workspace: [] });
}

export function reviewableIn({ workloads }: Run): WorkloadLog[] {
  return workloads.filter(({ kind }) => rollsOut(kind));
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
  const text = bench.textWith(remedies, trials.find(({ id }) => id === 'drain')?.fix?.remedies);
  const allFixes =
    remedies.length === 0 ? undefined : { text, stillFailing: TRIAL_IDS.filter((id) => !bench.passed(id, text)) };
  return { focus, kind, name, text: scenario.initial.text, assumed, trials, allFixes };
}
