/** What the page is told once for each run. */
import { behaviourOf } from '../../engine/world';
import { runsJobs } from '../../kube/workloadKinds';
import { commandLabel, commandLine } from '../commandLine';
import { notesOfScenario } from '../open/notes';
import type { Run } from '../run/run';
import { serviceOf } from '../run/services';
import type { WorkloadLog } from '../run/workloadLog';
import { isCommand, type WorkloadId } from '../scenario';
import type { FocusOverview, Overview, Span, StepMarker } from '../overview';
import { jobRuns, skippedRunsMs } from './jobRuns';
import { nodesMatterMs } from './nodes';
import { imagesOf, palette } from './revisions';
import { columnRevisions, podSeries, trafficOverview } from './series';
import { autoscalerSeries, budgetSeries } from './surroundings';

/** Longer than a slow start, which is worth watching. */
const IDLE_MS = 75_000;
/** Of an idle stretch, this much is still played at its start and at its end. */
const IDLE_LEAD_MS = 10_000;
const IDLE_RETURN_MS = 4_000;

export function overviewOf(run: Run, focus: WorkloadId | undefined): Overview {
  const { startMs, endMs, more, scenario, replay } = run;
  const log = run.focus(focus);
  const steps = markersOf(run);
  return {
    startMs,
    endMs,
    more,
    workloads: run.summary,
    focus: log && focusOverview(run, log),
    steps,
    idle: idleSpans(run, steps),
    supplied: replay.supplied,
    notes: notesOfScenario(scenario),
  };
}

function markersOf({ scenario, replay }: Run): StepMarker[] {
  return scenario.steps.map((step, index) => {
    const { argv: ran, ...result } = replay.results[index] ?? {};
    const argv = isCommand(step) ? (ran ?? step.kubectl) : undefined;
    return {
      index,
      step,
      command: argv && commandLine(argv),
      label: argv && commandLabel(argv, replay.census.workloads.size > 1),
      ...result,
    };
  });
}

function idleSpans(run: Run, steps: readonly StepMarker[]): Span[] {
  const stepsMs = steps.flatMap(({ startMs, endMs }) => [startMs ?? 0, endMs ?? 0]);
  const newsMs = [run.startMs, ...run.newsMs(), ...stepsMs]
    .filter((atMs) => atMs >= run.startMs && atMs <= run.endMs)
    .sort((a, b) => a - b);
  const spans: Span[] = [];
  for (const [index, toMs] of newsMs.entries()) {
    const fromMs = newsMs[index - 1] ?? toMs;
    if (toMs - fromMs > IDLE_MS) spans.push({ fromMs: fromMs + IDLE_LEAD_MS, toMs: toMs - IDLE_RETURN_MS });
  }
  return spans;
}

function focusOverview(run: Run, log: WorkloadLog): FocusOverview {
  const { replay, scenario, startMs, endMs } = run;
  const { store, decisions } = replay.cluster;
  const colourOf = palette(replay, log);
  const service = serviceOf(replay, log);
  const apps = imagesOf(log).map((image) => ({ image, behaviour: behaviourOf(scenario.apps, image) }));
  return {
    id: log.id,
    revisions:
      log.kind === 'CronJob'
        ? [{ id: log.id, workload: log.id, name: log.name, revision: 1, image: apps[0]?.image ?? '', colour: 0 }]
        : columnRevisions(log.lanes, colourOf),
    pods: podSeries(run, log),
    traffic: service && trafficOverview(run, service, colourOf),
    decisionsMs: log.entries
      .flatMap((entry) => decisions.of(entry).actions.timesMs)
      .filter((atMs) => atMs >= startMs && atMs <= endMs),
    apps,
    jobs: runsJobs(log.kind) ? jobRuns(run, log) : undefined,
    skippedMs: skippedRunsMs(run, log),
    nodesMatterMs: nodesMatterMs(run, log),
    budgets: budgetSeries(run, log),
    autoscaler: autoscalerSeries(run, log),
    hasQuota: store.table('ResourceQuota').archive.some(({ namespace }) => namespace === log.namespace),
  };
}
