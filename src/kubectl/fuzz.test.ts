import { expect, test } from 'vitest';
import { type Dice, dice, fuzzSeeds } from '../engine/testDice';
import { ALL_COMMANDS } from './allCommands';
import type { Flag } from './args';
import { TestTerminal } from './testing';

const COMMANDS = ALL_COMMANDS.filter(({ ignoresArgs }) => !ignoresArgs);
/** These may rightly wait for ever: a drain that a budget forbids, a watch, a rollout that stalls. */
const MAY_WAIT = /^(drain|get|events|logs|wait|rollout status)$/;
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
    'wide',
    'custom-columns=A:.spec',
    'jsonpath={.spec.*}=1',
    'condition=Ready',
    '.metadata.name',
    'metadata.name!=a',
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

/** Mostly well formed, so that the command gets to run, and otherwise in any way that a flag can be typed or mistyped. */
function typedFlag(name: string, { type, short = name }: Flag, { below, pick }: Dice): string[] {
  const value = pick(VALUES[type] ?? WORDS);
  if (below(5) > 0) return [`--${name}=${value}`];
  const odd = pick([value, pick(WORDS)]);
  return pick([
    [`--${name}`, odd],
    [`--${name}=${odd}`],
    [`--${name}`],
    [`-${short}`, odd],
    [`-${short}${odd}`],
    [`-${short}=${odd}`],
    [`--${odd}`],
  ]);
}

test.for(fuzzSeeds(20))('random command lines end, and say why they fail (seed %i)', (seed) => {
  const throws = dice(seed);
  const { below, pick } = throws;
  const terminal = seededTerminal();
  for (let count = 0; count < 100; count++) {
    const { name, flags } = pick(COMMANDS);
    const chosen = Object.entries(flags).filter(([, { required }], _, all) => required || below(all.length) < 2);
    const argv = [
      ...`${name} ${pick(TARGETS)}`.split(' '),
      ...Array.from({ length: below(3) }, () => pick(WORDS)).slice(below(2)),
      ...chosen.flatMap(([flagName, flag]) => typedFlag(flagName, flag, throws)),
    ];
    const describe = JSON.stringify(argv);
    let result = { text: '', exitCode: undefined as number | undefined };
    expect(() => (result = terminal.run(argv)), describe).not.toThrow();
    if (!MAY_WAIT.test(name)) expect(result.exitCode, describe).toBeDefined();
    if (result.exitCode) expect(result.text, describe).not.toBe('');
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test.for(fuzzSeeds(5))('random curl and wget lines end (seed %i)', (seed) => {
  const { below, pick } = dice(seed);
  const terminal = seededTerminal();
  const words = [
    ...WORDS,
    ...'-s -m -w -o -I -qO- -T -t --retry %{http_code} web web:0 http:// http://web/% [::'.split(' '),
  ];
  for (let count = 0; count < 100; count++) {
    const argv = [pick(['curl', 'wget']), ...Array.from({ length: below(5) }, () => pick(words))];
    expect(terminal.run(argv).exitCode, JSON.stringify(argv)).toBeDefined();
  }
});
