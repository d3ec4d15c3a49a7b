/** Two signs, in a run under way, that it is going to pass the limit on changes. Each check throws a LimitError. */
import { checkLimit } from '../../kube/limits';
import { isCommand, type Scenario, type Step, toMs } from '../scenario';
import type { Replay } from './replay';

/** A pace is taken as steady once it has lasted this long, and over this many changes. */
const [STEADY_MS, STEADY_CHANGES] = [3_600_000, 10_000];
/** A Pod that is deleted goes on to end, and is replaced. */
const CHANGES_PER_DELETION = 8;

/** The earliest that each step can end. */
export function plannedEndsMs({ steps }: Scenario): number[] {
  let endMs = 0;
  return steps.map((step) => {
    const startMs = step.at === undefined ? endMs : toMs(step.at);
    return (endMs = startMs + ('wait' in step ? toMs(step.wait) : 0));
  });
}

/** A crash loop or a CronJob writes at a steady pace, and keeps it up until a step does something or the story ends. */
export function steadyPaceCheck({ cluster, census, scenario, results }: Replay): () => void {
  const { clock, store } = cluster;
  const endsMs = plannedEndsMs(scenario);
  const lastMs = Math.max(0, ...endsMs);
  /** The next one is last. */
  const toCome = scenario.steps
    .flatMap((step, index) => ('wait' in step ? [] : { index, atMs: endsMs[index] ?? 0 }))
    .sort((a, b) => b.atMs - a.atMs);
  let quiet = { sinceMs: 0, changes: store.changes };
  return () => {
    const next = toCome.at(-1);
    const hasBegun = next && results[next.index]?.startMs !== undefined;
    if (hasBegun) toCome.pop();
    if (hasBegun || census.progressMs > quiet.sinceMs) quiet = { sinceMs: clock.nowMs, changes: store.changes };
    const [quietMs, written] = [clock.nowMs - quiet.sinceMs, store.changes - quiet.changes];
    if (quietMs < STEADY_MS || written < STEADY_CHANGES) return;
    checkLimit('changes', store.changes + (written / quietMs) * ((next?.atMs ?? lastMs) - clock.nowMs));
  };
}

/** Commands that differ only in their numbers are alike. */
function formOf(step: Step | undefined): string {
  return step && isCommand(step) && !step.files ? step.kubectl.join(' ').replace(/\d+/g, '') : '';
}

/** A command that has cost much twice will cost as much each time that it is still to come. */
export function repeatCheck({ steps }: Scenario): (index: number, written: number, changesSoFar: number) => void {
  const forms = steps.map(formOf);
  const lastWritten = new Map<string, number>();
  return (index, written, changesSoFar) => {
    const form = forms[index];
    if (!form) return;
    const each =
      Math.min(written, lastWritten.get(form) ?? 0) * (/^(delete|drain) /.test(form) ? CHANGES_PER_DELETION : 1);
    lastWritten.set(form, written);
    checkLimit('changes', changesSoFar + each * forms.slice(index + 1).filter((later) => later === form).length);
  };
}
