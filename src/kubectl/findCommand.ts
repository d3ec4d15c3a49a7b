import { bareValue, findFlag, findShortFlag } from './args';
import type { Command } from './command';
import { GLOBAL_FLAGS } from './commonFlags';

export interface FoundCommand {
  /** The longest name that the line spells: a command, a group, or nothing. */
  name: string;
  /** Missing for a group that does nothing by itself. */
  command: Command | undefined;
  /** The line without that name. */
  rest: string[];
}

/** The words that can follow a group's name, or `kubectl` itself for the empty name. */
export function subcommandsOf(group: string, commands: readonly Command[]): string[] {
  const prefix = group && `${group} `;
  const inside = commands.filter(({ name }) => name.startsWith(prefix));
  return [...new Set(inside.map(({ name }) => name.slice(prefix.length).replace(/ .*/, '')))];
}

/** Finds the command's name among the arguments. Flags may come before and between its words. */
export function findCommand(argv: readonly string[], commands: readonly Command[]): FoundCommand {
  const rest = [...argv];
  let name = '';
  let command: Command | undefined;
  for (;;) {
    const at = firstWordAt(rest, command);
    const prefix = name && `${name} `;
    const word = subcommandsOf(name, commands).find((each) => spells(rest[at], each, prefix + each, commands));
    if (word === undefined) return { name, command, rest };
    rest.splice(at, 1);
    name = prefix + word;
    command = commands.find((each) => each.name === name);
  }
}

function spells(typed: string | undefined, word: string, name: string, commands: readonly Command[]): boolean {
  if (typed === undefined) return false;
  return (
    typed === word ||
    (typed === 'svc' && name === 'create service') ||
    commands.some((each) => each.name === name && each.aliases?.includes(typed))
  );
}

/** A flag that is not known yet is taken to have a value. */
function firstWordAt(argv: readonly string[], parent: Command | undefined): number {
  const table = { ...GLOBAL_FLAGS, ...parent?.flags };
  for (let at = 0; at < argv.length && argv[at] !== '--'; at++) {
    const word = argv[at] ?? '';
    if (!word.startsWith('-')) return at;
    const isLong = word.startsWith('--');
    if (word.includes('=') || (!isLong && word.length !== 2)) continue;
    const flag = isLong ? findFlag(table, word.slice(2)) : findShortFlag(table, word.charAt(1))?.[1];
    if (!flag || bareValue(flag) === undefined) at++;
  }
  return -1;
}
