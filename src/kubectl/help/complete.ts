import { bareValue, cut, findFlag, findShortFlag, type FlagTable } from '../args';
import type { Command, Context } from '../command';
import { GLOBAL_FLAGS } from '../commonFlags';
import { findCommand, subcommandsOf } from '../findCommand';
import { parseCommandLine } from '../kubectl';
import { argumentChoices, flagChoices, type Line } from './choices';

/**
 * What the last of the words after `kubectl` could become (it is empty when nothing of it is typed yet).
 * A candidate that ends in `/` or `=` expects more. Undefined means that a file name belongs there.
 */
export function complete(
  words: readonly string[],
  { cluster, namespace }: Pick<Context, 'cluster' | 'namespace'>,
  commands: readonly Command[],
): string[] | undefined {
  const word = words.at(-1) ?? '';
  const before = words.slice(0, -1);
  if (before.includes('--')) return [];
  const { name, command } = findCommand(before, commands);
  const table = { ...GLOBAL_FLAGS, ...command?.flags };

  const previous = flagNamed(table, before.at(-1) ?? '');
  const pending = previous && bareValue(table[previous] ?? { type: 'bool' }) === undefined ? previous : undefined;
  const parsed = parseCommandLine(pending ? before.slice(0, -1) : before, commands);
  const line: Line = {
    cluster,
    name,
    args: parsed?.args ?? [],
    namespace: parsed?.flags.string('namespace') || namespace,
  };

  const candidates = (): string[] | undefined => {
    if (pending) return flagChoices(line, pending, word);
    if (word.startsWith('-')) {
      const [spelling, value] = cut(word, '=');
      if (value === undefined) return Object.keys(table).map((flag) => `--${flag}`);
      return flagChoices(line, flagNamed(table, spelling) ?? '', value)?.map((choice) => `${spelling}=${choice}`);
    }
    const group = name === 'help' ? line.args.join(' ') : name;
    const subcommands = line.args.length === 0 || name === 'help' ? subcommandsOf(group, commands) : [];
    return subcommands.length > 0 || !command ? subcommands : argumentChoices(line, word, table);
  };
  const found = candidates();
  return found && [...new Set(found.filter((candidate) => candidate.startsWith(word)))].sort();
}

/** The long name of the flag that a word such as `-o` or `--output` spells. */
function flagNamed(table: FlagTable, word: string): string | undefined {
  if (word.startsWith('--')) return findFlag(table, word.slice(2)) && word.slice(2);
  return word.startsWith('-') ? findShortFlag(table, word.slice(1))?.[0] : undefined;
}
