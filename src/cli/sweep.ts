import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { headerRow, PRINTED_MEASURES, resultRow } from '../experiments/sweep/rows';
import { cellsOf, MOST_RUNS } from '../experiments/sweep/sweep';
import { WhatIfs } from '../experiments/whatIfs';
import { describeProblem } from '../locales/describeProblem';
import { readControls } from '../scenario/edit/controls';
import { runScenario } from '../scenario/run/run';
import { toCsv } from '../share/csv';
import { openScenario, SCENARIO_OPTIONS, SCENARIO_OPTIONS_HELP } from './openScenario';
import { printable } from './printable';
import { explainingRefusal, refusalText } from './refusal';
import { readAxes } from './varyOption';
import { namedWorkloads } from './workloadOption';

const USAGE = `Usage: rollout-playground sweep FILE --vary SETTING=VALUES [--vary ...] [OPTIONS]

Opens FILE as report does, runs it once for every combination of values, and prints CSV:
a column for each setting, then outcome,seconds,minAvailable,maxPods,failedRequests. A
combination that the API refuses, or that passes a limit, has the outcome "refused", and
standard error says why. A sweep may have ${MOST_RUNS.toLocaleString('en')} cells.

SETTING is any slider of the page, such as maxSurge, replicas, preStopSeconds or seed.
VALUES is a range (0..5), a range with a step (0..60:10, 0%..100%:25%), or a list of values
and ranges (1,2,25%  RollingUpdate,Recreate  true,false).

Options:
  --workload NAME   The workload to change and measure (the first that ships)
  --json            Print the rows as JSON
${SCENARIO_OPTIONS_HELP}
`;

const OPTIONS = {
  ...SCENARIO_OPTIONS,
  vary: { type: 'string', multiple: true },
  workload: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Only a terminal is told, on a line that the next output writes over. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export async function sweep(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const [path] = positionals;
  if (path === undefined || positionals.length > 1 || !values.vary)
    throw new Error(`sweep takes one file and at least one --vary\n\n${USAGE.trimEnd()}`);
  const run = explainingRefusal(path, () => runScenario(openScenario(path, values)));
  const log = values.workload === undefined ? run.focus(undefined) : namedWorkloads(run.workloads, values.workload)[0];
  if (!log) throw new Error(`${path}: there is no workload to sweep`);
  const axes = readAxes(values.vary, readControls(run.scenario, run, log.id), log.kind);

  const whatIfs = new WhatIfs({ scenario: run.scenario, focus: log.id });
  const settings = axes.map(({ setting }) => setting);
  const cells = cellsOf(axes);
  const header = headerRow(settings, PRINTED_MEASURES);
  const records: object[] = [];
  if (!values.json) process.stdout.write(toCsv([header]));
  for (const [index, changes] of cells.entries()) {
    showProgress(`${index} of ${cells.length} cells`);
    const result = whatIfs.run(changes);
    const row = resultRow(settings, PRINTED_MEASURES, changes, result);
    showProgress('');
    if (values.json) records.push(Object.fromEntries(header.map((name, column) => [name, row[column] ?? null])));
    else process.stdout.write(printable(toCsv([row])));
    if (result.outcome === 'refused') {
      const cell = settings.map((id, column) => `${id}=${row[column]}`).join(' ');
      for (const problem of result.problems)
        process.stderr.write(printable(`${cell} is refused: ${refusalText(describeProblem(problem))}\n`));
    }
    // Lets the process notice a reader that has gone, such as `head`.
    await setImmediate();
  }
  if (values.json) process.stdout.write(`${JSON.stringify({ cells: records }, null, 2)}\n`);
  return 0;
}
