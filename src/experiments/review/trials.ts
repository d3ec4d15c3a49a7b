/** The five trials. Each is an ordinary scenario: the manifest as it runs at 0 s, and one thing that is done to it. */
import { planAction } from '../../scenario/edit/buttons';
import type { ButtonAction } from '../../scenario/edit/edits';
import { refuse } from '../../scenario/problems';
import { type Run, runScenario } from '../../scenario/run/run';
import { availableIn, forEachStretch } from '../../scenario/run/tally';
import { summarise } from '../../scenario/run/totals';
import type { Scenario, WorkloadId } from '../../scenario/scenario';
import type { Figures } from '../figures';
import { seedAfter } from '../sweep/sweep';
import { figuresOf } from '../whatIfs';
import type { Assumptions, Harm, TrialId, TrialRun } from './findings';

const LEAD_MS = 5_000;
const SEEDS = 3;
/** More Pods than this run each race often enough in one rollout. */
const LUCKY_UP_TO_PODS = 12;

export type Faults = Pick<Assumptions, 'slowBootSeconds' | 'crashAfterSeconds'>;

/** The node that holds the most of the workload's Pods, which is the one whose drain hurts most. */
function busiestNode(run: Run, focus: WorkloadId, atMs: number): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { pod } of run.focus(focus)?.lanes.flatMap((lane) => lane.seatsAt(atMs)) ?? []) {
    const { nodeName } = pod.object.spec;
    if (nodeName) counts.set(nodeName, (counts.get(nodeName) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** `resting` is the run of the manifest with no steps. */
export function trialScenario(resting: Run, focus: WorkloadId, id: TrialId, faults?: Faults): Scenario {
  // An autoscaler is left to find its level first.
  const atMs = LEAD_MS + 1000 * Math.ceil((resting.focus(focus)?.progressMs ?? 0) / 1000);
  const action: ButtonAction =
    id === 'drain'
      ? { type: 'drainNode', node: busiestNode(resting, focus, atMs) }
      : { type: 'ship', flavour: id === 'missingImage' ? 'missing' : id === 'healthy' ? 'healthy' : 'slow' };
  const { step, rule } =
    planAction(resting, resting.focus(focus), atMs, action) ?? refuse({ code: 'notApplicable', what: action.type });
  // The button names the new image, and the review's own assumptions say how it behaves.
  const behaviour = {
    slowStart: rule && { image: rule.image, bootSeconds: faults?.slowBootSeconds },
    lateCrash: rule && { image: rule.image, crashAfterSeconds: faults?.crashAfterSeconds },
    healthy: rule,
    missingImage: rule,
    drain: rule,
  }[id];
  const { scenario } = resting;
  return {
    ...scenario,
    steps: [{ at: atMs / 1000, ...step }],
    apps: [...scenario.apps, ...(behaviour ? [behaviour] : [])],
  };
}

function harmsOf(id: TrialId, run: Run, focus: WorkloadId, figures: Figures, survivors: number): Harm[] {
  const { outcome, desired, minAvailable, failedRequests } = figures;
  // A Ready Pod gets requests and loses them when it crashes, whatever the manifest says. What counts is how far it gets.
  if (id === 'lateCrash') return survivors < desired / 2 ? ['spreads'] : [];
  const shouldComplete = id === 'healthy' || id === 'slowStart';
  const log = run.focus(focus);
  const missedDeadline =
    log !== undefined && summarise(run.replay, log, run.storyEndMs).totals.deadlineMissedAtMs !== undefined;
  const checks: [Harm, boolean][] = [
    ['failedRequests', failedRequests > 0 && desired > 0],
    ['tooFew', minAvailable < desired / 2],
    ['stalls', shouldComplete && outcome === 'stalled'],
    ['missesDeadline', shouldComplete && outcome === 'complete' && missedDeadline],
    ['drainBlocked', id === 'drain' && run.replay.isBlocked],
  ];
  return checks.flatMap(([harm, happens]) => (happens ? [harm] : []));
}

function runOnce(scenario: Scenario, focus: WorkloadId, id: TrialId): TrialRun {
  const run = runScenario(scenario);
  const figures = figuresOf(run, focus);
  const { lanes: [first] = [], tally } = run.focus(focus) ?? {};
  // With nothing shipped, a run's totals begin at 0 s, before an autoscaler has added its Pods.
  if (id === 'drain' && tally) {
    figures.minAvailable = Infinity;
    forEachStretch(tally, run.replay.results[0]?.startMs ?? 0, run.storyEndMs, (counts) => {
      figures.minAvailable = Math.min(figures.minAvailable, availableIn(counts));
    });
    figures.minAvailable = Math.min(figures.minAvailable, figures.desired);
  }
  const survivors = first ? availableIn(first.tally.countsAt(run.storyEndMs)) : 0;
  return { scenario, figures, survivors, harms: harmsOf(id, run, focus, figures, survivors) };
}

/** A race can go well by luck, so a trial passes only if it does with several seeds. Answers with the first that fails. */
export function runTrial(resting: Run, focus: WorkloadId, id: TrialId, faults: Faults): TrialRun {
  const scenario = trialScenario(resting, focus, id, faults);
  const first = runOnce(scenario, focus, id);
  if (first.harms.length > 0 || scenario.timing === 'textbook' || first.figures.desired > LUCKY_UP_TO_PODS)
    return first;
  for (let offset = 1; offset < SEEDS; offset++) {
    const other = runOnce({ ...scenario, seed: seedAfter(scenario.seed, offset) }, focus, id);
    if (other.harms.length > 0) return other;
  }
  return first;
}
