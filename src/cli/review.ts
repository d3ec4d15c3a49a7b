import { parseArgs } from 'node:util';
import { findingsOf, type Review } from '../experiments/review/findings';
import { restingRun, reviewableIn, review as reviewWorkload } from '../experiments/review/review';
import { openScenario, SCENARIO_OPTIONS, SCENARIO_OPTIONS_HELP } from './openScenario';
import { printable } from './printable';
import { explainingRefusal } from './refusal';
import { reviewText } from './reviewText';
import { namedWorkloads } from './workloadOption';

const USAGE = `Usage: rollout-playground review FILE [OPTIONS]

Tries a healthy version, a missing image, a slow start, a late crash and a node drain on
each Deployment, DaemonSet and StatefulSet in FILE. Says what each would do to its users,
and for each problem gives a fix that was checked by running it. FILE may be - for standard
input. The exit code is 1 if there are findings or the input is refused, and otherwise 0.

Options:
  --workload NAME   Review only this workload
  --json            Print the review as JSON
${SCENARIO_OPTIONS_HELP}
`;

const OPTIONS = {
  ...SCENARIO_OPTIONS,
  workload: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function reviewJson(reviews: readonly Review[]): string {
  const workloads = reviews.map(({ kind, name, assumed, trials, allFixes }) => ({
    kind,
    name,
    assumed,
    trials: trials.map(({ id, harms, figures, fix }) => ({
      trial: id,
      findings: harms,
      ...figures,
      fix: fix?.remedies,
    })),
    fixedManifest: allFixes?.text,
  }));
  return JSON.stringify({ workloads }, null, 2);
}

export function review(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new Error(`review takes one file\n\n${USAGE.trimEnd()}`);
  const resting = explainingRefusal(path, () => restingRun(openScenario(path, values)));
  const { scenario } = resting;
  const reviews = namedWorkloads(reviewableIn(resting), values.workload).map(({ id }) =>
    explainingRefusal(path, () => reviewWorkload({ scenario, focus: id })),
  );
  process.stdout.write(
    `${values.json ? reviewJson(reviews) : printable(reviewText(reviews, scenario.initial.name))}\n`,
  );
  return reviews.some((each) => findingsOf(each).length > 0) ? 1 : 0;
}
