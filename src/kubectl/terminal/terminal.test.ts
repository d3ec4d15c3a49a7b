import { expect, test } from 'vitest';
import type { Context } from '../command';
import { TestTerminal } from '../testing';
import { WRITE_COMMANDS } from '../writeCommands';

const withWeb = () =>
  new TestTerminal().prepare(
    'create deploy web --image=nginx:1.27 --port=80',
    'expose deploy web',
    'rollout status deploy/web',
  );

/** An editor that makes one change each time that it is opened, and remembers what it was shown. */
function editor(...changes: [from: string, to: string][]): Pick<Context, 'editText'> & { shown: string[] } {
  const shown: string[] = [];
  return {
    shown,
    *editText(_, text) {
      const [from, to] = changes[shown.push(text) - 1] ?? ['', ''];
      yield { afterMs: 1000 };
      return text.replace(from, to);
    },
  };
}

function replayed({ equivalents }: TestTerminal): TestTerminal {
  const replay = Object.assign(withWeb(), { commands: WRITE_COMMANDS });
  for (const { argv, files } of equivalents)
    expect(replay.run(argv, { readFile: (path) => files[path] }).exitCode).toBe(0);
  return replay;
}

test('edit reopens a refused change with the reason, and is replayed as a patch', () => {
  const terminal = withWeb();
  const hooks = editor(['  replicas: 1', '  replicas: -2'], ['replicas: -2', 'replicas: 3']);
  expect(terminal.run('edit deploy web', hooks).text).toBe(
    'error: deployments.apps "web" is invalid\ndeployment.apps/web edited\n',
  );
  expect(hooks.shown[1]).toContain(
    '# deployments.apps "web" was not valid:\n# * spec.replicas: Invalid value: -2: must be greater than or equal to 0\n#\n',
  );
  expect(terminal.equivalents.map(({ argv }) => argv)).toEqual([
    ['patch', 'deployment.apps/web', '-p', '{"spec":{"replicas":3}}'],
  ]);
  expect(replayed(terminal).cluster.api.get('Deployment', 'default', 'web').spec.replicas).toBe(3);
});

test('edit keeps a copy of a change that it gives up on', () => {
  const terminal = withWeb();
  const { text, exitCode } = terminal.run('edit deploy web', editor(['  replicas: 1', '  replicas: a: b']));
  expect(exitCode).toBe(1);
  expect(text).toMatch(
    /stored to "\/tmp\/kubectl-edit-\d+.yaml"\nerror: Edit cancelled, no valid changes were saved.\n$/,
  );
  expect(Object.values(terminal.files).join()).toContain('replicas: a: b');
});

test('diff shows what apply would change, exits with 1, and changes nothing', () => {
  const terminal = new TestTerminal();
  const manifest = (value: string) =>
    `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {same: x, key: ${value}}`;
  Object.assign(terminal.files, { 'old.yaml': manifest('one'), 'new.yaml': manifest('two') });
  expect(terminal.run('diff -f old.yaml').text).toContain('@@ -0,0 +1,');
  const { text, exitCode } = terminal.prepare('create -f old.yaml').run('diff -f new.yaml');
  expect(exitCode).toBe(1);
  expect(text.split('\n').filter((line) => /^[-+] /.test(line))).toEqual([
    "-  key: '*** (before)'",
    "+  key: '*** (after)'",
  ]);
  expect(terminal.run('diff -f old.yaml')).toMatchObject({ text: '', exitCode: 0 });
});

test.for([
  { name: 'wget', args: '--image=busybox -- wget -qO- web', shows: 'nginx:1.27\n' },
  {
    name: 'an image whose entry point is curl',
    args: '--image=curlimages/curl -- -s http://web',
    shows: 'nginx:1.27\n',
  },
  {
    name: 'a list of commands',
    args: "--image=busybox -- sh -c 'echo hi; false || wget -qO- web:80'",
    shows: 'hi\nnginx:1.27\n',
  },
  {
    name: 'a failure',
    args: "--image=busybox -- sh -c 'echo no; exit 3'",
    shows: 'no\n',
    after: 'pod default/once terminated (Error)\n',
    exitCode: 3,
  },
])('a one-shot Pod runs $name', ({ args, shows, after = '', exitCode = 0 }) => {
  const terminal = withWeb();
  const text = `${shows}pod "once" deleted from default namespace\n${after}`;
  expect(terminal.run(`run once --rm -it --restart=Never ${args}`)).toMatchObject({ text, exitCode });
  expect(terminal.equivalents.map(({ argv }) => argv[0])).toEqual(['run', 'delete']);
  expect(replayed(terminal).cluster.api.find('Pod', 'default', 'once')).toBeUndefined();
});

test('a generator that replay lacks is replayed as a file', () => {
  const terminal = withWeb().prepare('create priorityclass high --value=1000', 'create pc other --dry-run=server');
  expect(terminal.equivalents).toHaveLength(1);
  expect(replayed(terminal).cluster.api.get('PriorityClass', '', 'high')).toMatchObject({ value: 1000 });
});
