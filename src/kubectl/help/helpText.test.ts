import { expect, test } from 'vitest';
import { ALL_COMMANDS, helpText } from '../allCommands';
import { GLOBAL_FLAGS } from '../commonFlags';
import { subcommandsOf } from '../findCommand';
import { parseCommandLine } from '../kubectl';
import { UNSIMULATED_COMMANDS } from '../terminal/unsimulated';
import { flagHelp } from './flagHelp';
import { SECTIONS, TOPICS } from './topics';

/** The examples use no quotes but single ones. */
const words = (line: string) => line.match(/(?:'[^']*'|[^\s'])+/g)?.map((word) => word.replaceAll("'", '')) ?? [];
const isGroup = (name: string) => subcommandsOf(name, ALL_COMMANDS).length > 0;

test('every command that does something has a topic, and so has its group', () => {
  const working = ALL_COMMANDS.filter((command) => !UNSIMULATED_COMMANDS.includes(command));
  const names = working.flatMap(({ name }) => name.split(' ').map((_, at, all) => all.slice(0, at + 1).join(' ')));
  expect(names.filter((name) => !TOPICS[name])).toEqual([]);
});

test('every topic belongs to a command, and the overview lists every verb', () => {
  const topics = Object.keys(TOPICS);
  expect(topics.filter((name) => !isGroup(name) && !ALL_COMMANDS.some((command) => command.name === name))).toEqual([]);
  expect(Object.values(SECTIONS).flat().sort()).toEqual(topics.filter((name) => !name.includes(' ')).sort());
});

test('every flag is explained', () => {
  const tables = [{ name: '', flags: GLOBAL_FLAGS }, ...ALL_COMMANDS.filter(({ name }) => TOPICS[name])];
  const flags = tables.flatMap(({ name, flags }) => Object.keys(flags).map((flag) => [name, flag]));
  expect(flags.filter(([name, flag]) => !flagHelp(name, flag))).toEqual([]);
});

test.each(Object.entries(TOPICS))('the examples of %s parse, and use that command', (name, topic) => {
  const lines = Object.keys(topic?.examples ?? {});
  expect(lines).not.toEqual([]);
  for (const line of lines)
    expect(parseCommandLine(words(line), ALL_COMMANDS)?.command.name, line).toMatch(new RegExp(`^${name}`));
});

test('help shows examples, and flags with their short forms and defaults', () => {
  const text = helpText('rollout status');
  expect(text).toContain('  # Wait two minutes at most\n  kubectl rollout status deploy/web --timeout=2m\n');
  expect(text).toContain('    -w, --watch=true:\n        Wait until the rollout ends.\n');
  expect(helpText('rollout')).toMatch(/Available Commands:\n {2}history +List the revisions/);
});
