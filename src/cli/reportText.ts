/** The report for people: a few lines for each workload, then what was assumed and left out. */
import { runsJobs } from '../kube/workloadKinds';
import { describeNote, describeSupplied } from '../locales/describeProblem';
import { formatDuration, formatNumber } from '../locales/format';
import { commandLine } from '../scenario/commandLine';
import { notesOfScenario } from '../scenario/open/notes';
import type { Run } from '../scenario/run/run';
import type { FailureCause, WorkloadSummary } from '../scenario/overview';
import { frameAt } from '../scenario/views/frame';
import { imagesOf } from '../scenario/views/revisions';

const CAUSES: Record<FailureCause, string> = {
  noEndpoints: 'no endpoints',
  notListening: 'not listening yet',
  stopped: 'already stopped',
  overloaded: 'overloaded',
  appError: 'app error',
};

function whyNotComplete(run: Run, { id }: WorkloadSummary): string | undefined {
  const { wait, trouble } = frameAt(run, id, run.storyEndMs).why;
  if (wait && 'message' in wait) return wait.message;
  if (trouble) return `${trouble.trouble}: ${trouble.message}`;
  if (wait?.rule === 'heldByPartition') return `held by partition ${wait.partition}`;
  if (wait?.rule === 'onDelete') return 'OnDelete: a Pod is replaced only when it is deleted';
  return wait?.rule === 'paused' || wait?.rule === 'suspended' ? wait.rule : undefined;
}

function section(run: Run, summary: WorkloadSummary): string {
  const { id, kind, namespace, name, outcome, totals } = summary;
  const { requests, deadlineMissedAtMs, mixedSeconds } = totals;
  const log = run.focus(id);
  const causes = Object.entries(requests.byCause).map(
    ([cause, count]) => `${formatNumber(count)} ${CAUSES[cause as FailureCause]}`,
  );
  const rows = {
    Images: log && imagesOf(log).join(' -> '),
    Cause: outcome !== 'complete' && whyNotComplete(run, summary),
    'Deadline missed': deadlineMissedAtMs !== undefined && `at ${formatDuration(deadlineMissedAtMs)}`,
    'Fewest available': !runsJobs(kind) && `${formatNumber(totals.minAvailable)} of ${formatNumber(totals.desired)}`,
    'Most Pods': `${formatNumber(totals.maxPods)}, with Terminating`,
    'Failed requests':
      requests.total > 0 &&
      `${formatNumber(requests.failed)} of ${formatNumber(requests.total)}${causes.length > 0 ? ` (${causes.join(', ')})` : ''}`,
    'Two versions': mixedSeconds > 0 && `served together for ${formatDuration(mixedSeconds * 1000)}`,
  };
  const took =
    totals.seconds > 0 ? ` ${outcome === 'complete' ? 'in' : 'after'} ${formatDuration(totals.seconds * 1000)}` : '';
  const lines = Object.entries(rows).flatMap(([label, value]) => (value ? `  ${label.padEnd(18)}${value}` : []));
  return [`${kind} ${namespace === 'default' ? '' : `${namespace}/`}${name}: ${outcome}${took}`, ...lines].join('\n');
}

function list(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [[title, ...items].join('\n  ')] : [];
}

export function reportText(run: Run): string {
  const { summary, scenario, replay } = run;
  const failed = replay.results.flatMap(({ argv, error }) =>
    error ? `${argv ? `${commandLine(argv)}: ` : ''}${error}` : [],
  );
  return [
    ...(summary.length > 0 ? summary.map((each) => section(run, each)) : ['There is no workload to roll out.']),
    ...list('Steps that failed:', failed),
    ...list(
      'Supplied:',
      replay.supplied.map((each) => describeSupplied(each)),
    ),
    ...list(
      'Not simulated:',
      notesOfScenario(scenario).map((each) => describeNote(each)),
    ),
  ].join('\n\n');
}
