import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { splitCommands } from '../../src/shell/syntax/parse';
import { RealNamespace } from './realCluster';
import { SCRIPT_NAMES, SCRIPTS_FOLDER } from './scripts';

const USAGE = `Usage: npm run record -- --context NAME [--namespace NAME] [--whole-cluster] [SCRIPT...]

Runs the conformance scripts (all, or those named) with your kubectl, and writes each transcript beside its script.

  --context        The kubeconfig context of the cluster. It should have three nodes, node-1 to node-3.
  --namespace      An existing namespace that holds nothing ("default" unless given). It is emptied after each script,
                   and its name becomes "default" in the transcripts, so choose one that no script prints.
  --whole-cluster  Also run the scripts that change nodes or other namespaces. Only for a cluster that you can throw away.`;

const REACHES_OUT =
  /\b(drain|cordon|uncordon|taint)\b|\b(label|annotate|patch|delete|create) (no|nodes?|ns|namespaces?|priorityclass)\b|kind: (Namespace|Node)\b|\s(-n|--namespace)[= ](?!default\b)[a-z]/;

/** One bash runs the whole script, so that variables last. NUL bytes set each exit code apart from the output. */
function transcriptOf(script: string, namespace: RealNamespace, cwd: string): string {
  const commands = splitCommands(script).complete;
  const report = `__status=$?; printf '\\0%s\\0' $__status; (exit $__status)`;
  const program = commands.map((command) => `${command}\n${report}\n`).join('');
  const inNamespace = program.replaceAll('namespaces/default/', `namespaces/${namespace.name}/`);
  const { stdout } = spawnSync('bash', ['-c', `exec 2>&1; shopt -s expand_aliases\n${inNamespace}`], {
    cwd,
    env: namespace.env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
  const pieces = stdout.replaceAll(namespace.name, 'default').split('\0');
  if (pieces.length <= 2 * commands.length) throw new Error(`bash ended early: ${pieces.at(-1)}`);
  const steps = commands.map((command, index) => {
    const [output, exitCode] = pieces.slice(2 * index);
    return `$ ${command.split('\n')[0]}\n${output}${exitCode === '0' ? '' : `[exit ${exitCode}]`}`.replace(
      /\n?$/,
      '\n',
    );
  });
  return steps.join('');
}

function record(scratch: string): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      context: { type: 'string' },
      namespace: { type: 'string', default: 'default' },
      'whole-cluster': { type: 'boolean' },
    },
  });
  if (!values.context) throw new Error(USAGE);
  const names = positionals.length > 0 ? positionals.map((path) => basename(path, '.sh')) : SCRIPT_NAMES;
  const scripts = names.map((name) => ({ name, text: readFileSync(join(SCRIPTS_FOLDER, `${name}.sh`), 'utf8') }));
  const namespace = new RealNamespace(values.context, values.namespace, scratch);
  const found = namespace.contents();
  if (found.length > 0) {
    throw new Error(
      `Refusing to record: namespace "${namespace.name}" is not empty. It holds\n  ${found.join('\n  ')}`,
    );
  }
  namespace.empty();
  for (const { name, text } of scripts) {
    if (REACHES_OUT.test(text.replace(/^\s*#.*/gm, '')) && !values['whole-cluster']) {
      console.log(`skipped ${name}: it reaches outside the namespace, which needs --whole-cluster`);
      continue;
    }
    cpSync(SCRIPTS_FOLDER, join(scratch, name), { recursive: true });
    try {
      writeFileSync(join(SCRIPTS_FOLDER, `${name}.out`), transcriptOf(text, namespace, join(scratch, name)));
    } finally {
      namespace.empty();
    }
    console.log(`recorded ${name}`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'rollout-playground-'));
try {
  record(scratch);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
