import { expect, test } from 'vitest';
import { dice } from '../engine/testDice';
import type { Flag } from './args';
import { TERMINAL_COMMANDS } from './terminalCommands';
import { TestTerminal } from './testing';
import { WRITE_COMMANDS } from './writeCommands';

const COMMANDS = [...TERMINAL_COMMANDS.filter(({ ignoresArgs }) => !ignoresArgs), ...WRITE_COMMANDS];
const TARGETS = [
  'deploy/web',
  'deploy web',
  'svc/web',
  'pod/p',
  'cm/conf',
  'cj/tick',
  'node-1',
  'node node-2',
  'all',
  'pods',
  'web',
  'x',
  '-f web.json',
  '-f odd.yaml',
];
const WORDS = [
  [
    '',
    '-',
    '--',
    '=',
    '/',
    ',',
    '*',
    'a=b',
    'a-',
    'nginx=nginx:2',
    'a=b:NoSchedule',
    '__proto__',
    '__proto__=x',
    'constructor=x',
    'é\n',
  ],
  [
    '0',
    '1',
    '-1',
    '50%',
    '80:80',
    'cpu=1',
    'nginx',
    'client',
    'server',
    'yaml',
    'json',
    'name',
    'merge',
    'cm/conf',
    'cj/tick',
    'web.json',
    'odd.yaml',
    'a in (b)',
  ],
  [
    '{}',
    '[]',
    'null',
    '{"spec":null}',
    '{"metadata":null}',
    '{"metadata":{"annotations":3}}',
    '{"__proto__":{"polluted":1}}',
    '[{"op":"remove","path":""}]',
  ],
].flat();
const VALUES: Partial<Record<Flag['type'], string[]>> = {
  bool: ['true', 'false'],
  int: ['0', '1', '3', '-1', '99999999'],
  duration: ['0', '2s', '-1s'],
};
const ODD = [
  'kind: Deployment\napiVersion: apps/v1\nmetadata: {name: web}',
  'kind: Service\napiVersion: v1\nmetadata: {name: web}\nspec: 3',
  'kind: Pod\napiVersion: v1',
  '- 1',
];

function seededTerminal(): TestTerminal {
  const terminal = new TestTerminal().prepare(
    'create deploy web --image=nginx --port=80',
    'expose deploy web',
    'run p --image=nginx',
    'create cm conf --from-literal=a=b',
    'create cj tick --image=busybox --schedule=@yearly',
  );
  terminal.files['web.json'] = terminal.run('create deploy web --image=nginx:3 --dry-run=client -o json').text;
  terminal.files['odd.yaml'] = ODD.join('\n---\n');
  return terminal;
}

test.for(Array.from({ length: Number(process.env.FUZZ_SEEDS ?? 20) }, (_, seed) => seed))(
  'random command lines end, and say why they fail (seed %i)',
  (seed) => {
    const { below, pick } = dice(seed);
    const terminal = seededTerminal();
    for (let count = 0; count < 100; count++) {
      const { name, flags } = pick(COMMANDS);
      const chosen = Object.entries(flags).filter(([, { required }], _, all) => required || below(all.length) < 2);
      const argv = [
        ...`${name} ${pick(TARGETS)}`.split(' '),
        ...Array.from({ length: below(3) }, () => pick(WORDS)).slice(below(2)),
        ...chosen.map(([flag, { type }]) => `--${flag}=${pick(VALUES[type] ?? WORDS)}`),
      ];
      const describe = JSON.stringify(argv);
      let result = { text: '', exitCode: undefined as number | undefined };
      expect(() => (result = terminal.run(argv)), describe).not.toThrow();
      // A drain waits for as long as a budget forbids it.
      if (name !== 'drain') expect(result.exitCode, describe).toBeDefined();
      if (result.exitCode !== 0) expect(result.text, describe).not.toBe('');
    }
    expect(Object.keys(Object.prototype)).toEqual([]);
  },
);
