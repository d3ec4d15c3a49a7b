/** Two signs, in a run under way, that it is going to pass the limit on changes. Each check throws a LimitError. */
import { checkLimit } from '../../kube/limits';
import { isCommand, type Scenario, type Step } from '../scenario';
import type { Replay } from './replay';

/** A pace is taken as steady once it has lasted this long, and over this many changes. */
const [STEADY_MS, STEADY_CHANGES] = [3_600_000, 10_000];
/** A Pod that is deleted goes on to end, and is replaced. */
const CHANGES_PER_DELETION = 8;

/** A crash loop or a CronJob writes at a steady pace, and will keep it up until the last step. */
export function steadyPaceCheck({ cluster, census }: Replay, untilMs: number): () => void {
  const { clock, store } = cluster;
  let quiet = { sinceMs: 0, changes: store.changes };
  return () => {
    if (census.progressMs > quiet.sinceMs) quiet = { sinceMs: clock.nowMs, changes: store.changes };
    const [quietMs, written] = [clock.nowMs - quiet.sinceMs, store.changes - quiet.changes];
    if (quietMs < STEADY_MS || written < STEADY_CHANGES) return;
    checkLimit('changes', store.changes + (written / quietMs) * (untilMs - clock.nowMs));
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
