import { parseArgs } from 'node:util';
import { type Run, runScenario } from '../scenario/run/run';
import { openScenario, SCENARIO_OPTIONS, SCENARIO_OPTIONS_HELP } from './openScenario';
import { printable } from './printable';
import { explainingRefusal } from './refusal';
import { reportText } from './reportText';

const USAGE = `Usage: rollout-playground report FILE [OPTIONS]

Opens a manifest or a saved scenario as the page does, and says how the rollout went. A
manifest is running at 0 s, and the next version of each workload ships at 5 s. FILE may
be - for standard input. The exit code is 0 for any run, and 1 for input that is refused.

Options:
  --json            Print the figures as JSON
${SCENARIO_OPTIONS_HELP}
`;

export function report(args: string[]): number {
  const options = { ...SCENARIO_OPTIONS, json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new Error(`report takes one file\n\n${USAGE.trimEnd()}`);
  const run = explainingRefusal(path, () => runScenario(openScenario(path, values)));
  process.stdout.write(`${values.json ? reportJson(run) : printable(reportText(run))}\n`);
  return 0;
}

function reportJson({ summary }: Run): string {
  const workloads = summary.map(({ kind, name, outcome, totals: { seconds, minAvailable, maxPods, requests } }) => ({
    kind,
    name,
    outcome,
    seconds,
    minAvailable,
    maxPods,
    requests: { total: requests.total, failed: requests.failed },
  }));
  return JSON.stringify({ workloads }, null, 2);
}
