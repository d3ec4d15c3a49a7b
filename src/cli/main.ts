#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';

interface SubCommand {
  arguments: string;
  summary: string;
  /** Loaded only when it is asked for, so that none pays for another's code. It answers with the exit code. */
  load(): Promise<(args: string[]) => number | Promise<number>>;
}

/** The build puts the site beside the folder that this file is in. */
const SITE = fileURLToPath(new URL('../site', import.meta.url));

const COMMANDS: Record<string, SubCommand> = {
  serve: {
    arguments: '[--port N]',
    summary: 'Serve the playground on 127.0.0.1 (this is the default)',
    load: async () => {
      const { serve } = await import('./serve');
      return (args) => serve(args, SITE);
    },
  },
  run: {
    arguments: 'SCRIPT.sh',
    summary: 'Play a kubectl script on an empty simulated cluster and print the transcript',
    load: async () => (await import('./run')).run,
  },
  report: {
    arguments: 'FILE',
    summary: 'Roll out a manifest or scenario and say how it went',
    load: async () => (await import('./report')).report,
  },
  sweep: {
    arguments: 'FILE',
    summary: 'Roll it out once for each value of some settings (--vary), and print CSV',
    load: async () => (await import('./sweep')).sweep,
  },
  review: {
    arguments: 'FILE',
    summary: 'Try five troubles on a manifest, and exit with 1 if any would hurt its users',
    load: async () => (await import('./review')).review,
  },
};

function usage(): string {
  const rows = Object.entries(COMMANDS).map(
    ([name, each]) => `  ${`${name} ${each.arguments}`.padEnd(18)}${each.summary}`,
  );
  return `Usage: rollout-playground [COMMAND] [OPTIONS]

Commands:
${rows.join('\n')}

Options:
  -h, --help        Show this help, or after a command its own
  -v, --version     Show the version
`;
}

async function main(argv: string[]): Promise<number> {
  const [name = '', ...args] = argv;
  if (argv.length === 0 || /^(-p|--port)/.test(name)) return main(['serve', ...argv]);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return (await command.load())(args);
  if (/^[^-]/.test(name) && name !== 'help') throw new Error(`unknown command "${name}"\n\n${usage().trimEnd()}`);
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
  const { values } = parseArgs({ args: argv, options, allowPositionals: true });
  process.stdout.write(values.version ? `${version}\n` : usage());
  return 0;
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

main(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: unknown) => {
    process.stderr.write(`rollout-playground: ${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = 1;
  },
);
