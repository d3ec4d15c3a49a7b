import type { Process } from '../engine/core/process';
import { FlagError, type Flags, parseArgs, type ParsedArgs } from './args';
import { type Command, CONTEXT_NAME, type Context } from './command';
import { GLOBAL_FLAGS } from './commonFlags';
import { failureText, isFailure, KubectlError, notSimulated, PlainError, rewording } from './failure';
import { findCommand, type FoundCommand } from './findCommand';
import { suggestVerbs } from './suggestions';

/** Runs one command line, given without the word `kubectl`. Ends with its exit code. */
export function* runKubectl(argv: readonly string[], context: Context, commands: readonly Command[]): Process {
  const found = findCommand(argv, commands);
  try {
    return (yield* dispatch(argv, found, context)) ?? 0;
  } catch (error) {
    if (!isFailure(error)) throw error;
    context.err(`${failureText(error)}\n`);
    // `diff` keeps 1 to say that there are differences.
    return found.name === 'diff' ? 2 : 1;
  }
}

/** The command that a line names, with its arguments. Undefined if it names none, or its flags are wrong. */
export function parseCommandLine(
  argv: readonly string[],
  commands: readonly Command[],
): (ParsedArgs & { command: Command }) | undefined {
  const { command, rest } = findCommand(argv, commands);
  try {
    return command && { command, ...parseArgs(rest, { ...GLOBAL_FLAGS, ...command.flags }) };
  } catch (error) {
    if (error instanceof FlagError) return undefined;
    throw error;
  }
}

/** Whether a command line sets out to change the cluster, and so belongs in the story as a step. */
export function isWrite(argv: readonly string[], commands: readonly Command[]): boolean {
  const parsed = parseCommandLine(argv, commands);
  if (!parsed?.command.writes || parsed.command.hasEquivalents?.(parsed.flags)) return false;
  const { flags } = parsed;
  return /^(none|false|)$/.test(flags.string('dry-run')) && !['help', 'local', 'list'].some((name) => flags.bool(name));
}

function* dispatch(
  argv: readonly string[],
  { name, command, rest }: FoundCommand,
  context: Context,
): Process<number | void> {
  const [first = ''] = rest;
  if (!name && rest.length > 0 && !first.startsWith('-'))
    throw new KubectlError(`unknown command ${JSON.stringify(first)} for "kubectl"${suggestVerbs(first)}`);
  if (!name && rest.slice(1).some((word) => !word.startsWith('-')))
    throw new PlainError(`Error: flags cannot be placed before plugin name: ${first}`);
  const parsed = rewording(
    () => parseArgs(command?.ignoresArgs ? [] : rest, { ...GLOBAL_FLAGS, ...command?.flags }),
    (error) => new KubectlError(`${error.message}\nSee 'kubectl ${name && `${name} `}--help' for usage.`),
  );
  const { args, flags } = parsed;
  if (flags.bool('help') || (!name && args.length === 0)) return context.out(context.help?.(name) ?? '');
  if (!command) {
    if (args.length === 0) throw new PlainError(context.help?.(name).trimEnd() ?? 'error: a subcommand is required');
    throw new KubectlError(`unknown command "${args.join(' ')}"\nSee 'kubectl ${name} -h' for help and examples`);
  }
  checkFlags(flags, context);
  return yield* command.run({
    ...context,
    ...parsed,
    argv,
    command,
    namespace: flags.string('namespace') || context.namespace,
  });
}

function checkFlags(flags: Flags, context: Context): void {
  const missing: string[] = [];
  for (const [name, { deprecated, required }] of Object.entries(flags.table)) {
    if (deprecated && flags.has(name)) context.err(`Flag --${name} has been deprecated, ${deprecated}\n`);
    if (required && !flags.has(name)) missing.push(name);
  }
  if (missing.length > 0) throw new KubectlError(`required flag(s) "${missing.join('", "')}" not set`);
  const contextName = flags.string('context');
  if (contextName && contextName !== CONTEXT_NAME)
    throw new PlainError(`Error in configuration: context was not found for specified context: ${contextName}`);
  if (flags.string('as')) throw notSimulated('Access control (--as)', 'Every command runs as an administrator.');
  if (flags.string('kustomize'))
    throw notSimulated('Kustomize (-k)', 'Paste the output of "kubectl kustomize" into a file and use -f.');
}
