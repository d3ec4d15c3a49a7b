import { compare } from '../../kube/order';
import type { Flag, FlagTable } from '../args';
import type { Command } from '../command';
import { GLOBAL_FLAGS } from '../commonFlags';
import { subcommandsOf } from '../findCommand';
import { flagHelp } from './flagHelp';
import { SECTIONS, TOPICS } from './topics';
import { wrap } from './wrap';

const SEE_OPTIONS = 'Use "kubectl options" for the flags that every command takes.\n';
const UNSET: Record<Flag['type'], string> = {
  bool: 'false',
  string: "''",
  int: '0',
  duration: '0s',
  list: '[]',
  array: '[]',
};

/** The help of a command, of a group such as `rollout`, or with the empty name of kubectl itself. */
export function helpFor(name: string, commands: readonly Command[]): string {
  if (!name) return overview(commands);
  const topic = TOPICS[name];
  if (!topic) return `"kubectl ${name}" is not simulated in the playground.\n`;
  const { summary, details, usage = '', examples } = topic;
  const children = subcommandsOf(name, commands).filter((word) => TOPICS[`${name} ${word}`]);
  const flags = commands.find((command) => command.name === name)?.flags ?? {};
  const sections = [
    `${summary}.\n`,
    details && wrap(details, ' '),
    `Examples:\n${Object.entries(examples)
      .map(([line, purpose]) => `  # ${purpose}\n  kubectl ${line}\n`)
      .join('\n')}`,
    children.length > 0 && `Available Commands:\n${commandList(`${name} `, children.sort())}`,
    Object.keys(flags).length > 0 && `Options:\n${flagList(name, flags)}`,
    `Usage:\n  ${['kubectl', name, usage, '[options]'].filter(Boolean).join(' ')}\n`,
    SEE_OPTIONS,
  ];
  return sections.filter(Boolean).join('\n');
}

export function globalFlagHelp(): string {
  return `Every command takes these flags:\n\n${flagList('', GLOBAL_FLAGS)}`;
}

function overview(commands: readonly Command[]): string {
  const unsimulated = subcommandsOf('', commands).filter((verb) => !TOPICS[verb]);
  return [
    'kubectl reads and changes the objects of the simulated cluster.\n',
    ...Object.entries(SECTIONS).map(([heading, verbs]) => `${heading}:\n${commandList('', verbs)}`),
    `Not simulated:\n${wrap(unsimulated.sort().join(', '), '  ')}`,
    'Usage:\n  kubectl COMMAND [options]\n',
    `Use "kubectl COMMAND --help" for a command's examples and flags.\n${SEE_OPTIONS}`,
  ].join('\n');
}

function commandList(prefix: string, words: readonly string[]): string {
  const width = Math.max(13, ...words.map((word) => word.length)) + 3;
  return words.map((word) => `  ${word.padEnd(width)}${TOPICS[prefix + word]?.summary}\n`).join('');
}

function flagList(commandName: string, flags: FlagTable): string {
  return Object.entries(flags)
    .sort(([a], [b]) => compare(a, b))
    .map(([name, flag]) => {
      const given = flag.default && flag.type === 'string' ? `'${flag.default}'` : flag.default;
      const spelling = `${flag.short ? `-${flag.short}, ` : ''}--${name}=${given ?? UNSET[flag.type]}`;
      return `    ${spelling}:\n${wrap(flagHelp(commandName, name) ?? '', '        ')}`;
    })
    .join('\n');
}
