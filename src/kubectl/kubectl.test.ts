import { expect, test } from 'vitest';
import { ALL_COMMANDS } from './allCommands';
import { isWrite } from './kubectl';
import { readerOf, recorded } from './recording';
import { TestTerminal } from './testing';
import { WRITE_COMMANDS } from './writeCommands';

test.for([
  { line: 'gett', text: 'error: unknown command "gett" for "kubectl"\n\nDid you mean this?\n\tset\n\tget' },
  { line: 'rm', text: 'error: unknown command "rm" for "kubectl"\n\nDid you mean this?\n\trun\n\tdelete\n\tcp' },
  { line: 'zzzz', text: 'error: unknown command "zzzz" for "kubectl"' },
  { line: '-n a gett', text: 'Error: flags cannot be placed before plugin name: -n' },
  {
    line: 'rollout undoo x',
    text: 'error: unknown command "undoo x"\nSee \'kubectl rollout -h\' for help and examples',
  },
  {
    line: 'delete pod x --context foo',
    text: 'Error in configuration: context was not found for specified context: foo',
  },
  { line: 'delete foo.bar x', text: 'error: the server doesn\'t have a resource type "foo"' },
  { line: 'delete pod/a/b', text: 'error: arguments in resource/name form may not have more than one slash' },
  { line: 'delete pod x -l a=b', text: 'error: name cannot be provided when a selector is specified' },
  { line: 'delete pod x -A', text: 'error: a resource cannot be retrieved by name across all namespaces' },
  { line: 'delete all x', text: 'error: you must specify only one resource' },
  {
    line: 'delete pod,svc x',
    text: 'Error from server (NotFound): pods "x" not found\nError from server (NotFound): services "x" not found',
  },
  { line: 'label pod x a=b -n nowhere', text: 'Error from server (NotFound): namespaces "nowhere" not found' },
  { line: 'delete pod x -n nowhere', text: 'Error from server (NotFound): pods "x" not found' },
  {
    line: '-n nowhere create deploy a --image=a',
    text: 'error: failed to create deployment: namespaces "nowhere" not found',
  },
  { line: 'create ns default', text: 'Error from server (AlreadyExists): namespaces "default" already exists' },
  {
    line: 'delete pod --field-selector a=b',
    text: 'Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "a=b": field label not supported: a',
  },
])('$line fails as on a real cluster', ({ line, text }) => {
  expect(new TestTerminal().run(line)).toMatchObject({ text: `${text}\n`, exitCode: 1 });
});

test.for([
  'exec -it web -- sh',
  'port-forward svc/web 8080:80',
  'apply -k .',
  'apply -f a.yaml --server-side',
  'run a -it --image=busybox -- sh',
])('%s says that it is not simulated, and changes nothing', (line) => {
  const terminal = new TestTerminal();
  expect(terminal.run(line)).toMatchObject({ text: expect.stringContaining('is not simulated'), exitCode: 1 });
  expect(terminal.cluster.api.list('Pod')).toEqual([]);
});

test.for([
  { line: 'scale deploy web --replicas=1', writes: true },
  { line: '-n a rollout undo deploy/web --dry-run=none', writes: true },
  { line: 'run a --image=a', writes: true },
  { line: 'run a --image=a -it --rm -- curl web', writes: false },
  { line: 'apply -f a --dry-run=server', writes: false },
  { line: 'set env deploy/web --list', writes: false },
  { line: 'delete pod a --help', writes: false },
  { line: 'delete pod a --nope', writes: false },
  { line: 'get pods', writes: false },
])('$line is a step: $writes', ({ line, writes }) => {
  expect(isWrite(line.split(' '), ALL_COMMANDS)).toBe(writes);
});

test('a recording holds the files that a command read, and is enough to run it again', () => {
  const manifest = (name: string) => `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"${name}"}}`;
  const files = { 'app/a.yaml': manifest('a'), 'app/deep/b.json': manifest('b'), 'other.yaml': manifest('c') };
  const first = new TestTerminal();
  const { context, files: filesRead } = recorded({
    cluster: first.cluster,
    namespace: 'default',
    out() {},
    err() {},
    readFile: readerOf(files),
  });
  const { text } = first.run('apply -R -f app/', { readFile: context.readFile });
  expect(Object.keys(filesRead)).toEqual(['app/a.yaml', 'app/deep/b.json']);

  const replay = Object.assign(new TestTerminal(), { commands: WRITE_COMMANDS });
  expect(replay.run('apply -R -f app/', { readFile: readerOf(filesRead) }).text).toBe(text);
  expect(text).toBe('configmap/a created\nconfigmap/b created\n');
});

test('config set-context changes the namespace of later commands', () => {
  const terminal = new TestTerminal().prepare(
    'create ns shop',
    'config set-context --current --namespace=shop',
    'create cm a',
  );
  expect(terminal.cluster.api.find('ConfigMap', 'shop', 'a')).toBeDefined();
  expect(terminal.run('config view --minify -o jsonpath={..namespace}').text).toBe('shop');
  expect(terminal.run('config get-contexts').text).toBe(
    'CURRENT   NAME         CLUSTER      AUTHINFO     NAMESPACE\n*         playground   playground   playground   shop\n',
  );
});

test('a custom kind is refused until its definition is there', () => {
  const terminal = new TestTerminal();
  terminal.files['widget.yaml'] = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec: {size: 1}';
  terminal.files['crd.yaml'] = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec: {group: example.com, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true}]}`;
  expect(terminal.run('apply -f widget.yaml').text).toContain('ensure CRDs are installed first');
  expect(terminal.prepare('apply -f crd.yaml').run('apply -f widget.yaml').text).toBe('widget.example.com/w created\n');
  expect(terminal.run('delete widgets w').text).toBe('widget.example.com "w" deleted from default namespace\n');
});
