import { expect, test } from 'vitest';
import { TestTerminal } from '../testing';

const terminal = new TestTerminal().prepare(
  'create deploy web --image=nginx:1.27 --port=80',
  'create service nodeport web --tcp=80 --node-port=30080',
  'create service clusterip empty --tcp=80',
  'rollout status deploy/web',
);
terminal.sleep(2000);
const { api } = terminal.cluster;

test.for([
  'web',
  'http://web:80/',
  'web.default',
  'web.default.svc.cluster.local',
  'node-2:30080',
  'localhost:30080',
  api.get('Service', 'default', 'web').spec.clusterIP,
  api.list('Pod')[0]?.status.podIP,
])('curl reaches %s', (address) => {
  expect(terminal.run(`curl ${address}`)).toMatchObject({ text: 'nginx:1.27\n', exitCode: 0 });
});

test.for([
  { line: 'curl -sI web', exitCode: 0, text: /^HTTP\/1.1 200 OK\r\nServer: nginx\/1.27\r\n.*\r\n\r\n$/s },
  { line: "curl -s -o /dev/null -w '%{http_code}\\n' web/no-such-page", exitCode: 0, text: /^404\n$/ },
  { line: "curl -s -w '%{http_code}' empty", exitCode: 7, text: /^000$/ },
  { line: 'curl -sSf web/no-such-page', exitCode: 22, text: /^curl: \(22\) The requested URL returned error: 404\n$/ },
  { line: 'curl empty', exitCode: 7, text: /has no ready Pod\ncurl: \(7\) Failed to connect to empty port 80/ },
  {
    line: 'curl -m1 web:81',
    exitCode: 28,
    text: /has no port 81 .*\ncurl: \(28\) Connection timed out after 1000 milliseconds/,
  },
  { line: 'curl nope', exitCode: 6, text: /no Service "nope".*\ncurl: \(6\) Could not resolve host: nope/ },
  { line: 'curl https://example.com/a.yaml', exitCode: 6, text: /nothing outside the simulated cluster/ },
  { line: 'curl --nope', exitCode: 2, text: /^curl: option --nope: is unknown/ },
  { line: 'wget -qO- web', exitCode: 0, text: /^nginx:1.27\n$/ },
  { line: 'wget -qO- web/no-such-page', exitCode: 1, text: /^wget: server returned error: HTTP\/1.1 404 Not Found\n$/ },
  { line: 'wget -qO- empty', exitCode: 1, text: /wget: can't connect to remote host \([\d.]+\): Connection refused/ },
  { line: 'wget -q nope', exitCode: 1, text: /wget: bad address 'nope'/ },
])('$line', ({ line, exitCode, text }) => {
  expect(terminal.run(line)).toMatchObject({ exitCode, text: expect.stringMatching(text) });
});

test('a built-in example can be downloaded', () => {
  terminal.prepare('curl -LO https://k8s.io/examples/pods/simple-pod.yaml');
  expect(terminal.files['simple-pod.yaml']).toContain('kind: Pod');
});

test('requests at one moment are spread over the versions behind a Service', () => {
  const canary = new TestTerminal({ timing: 'textbook' }).prepare(
    'run a --image=app:1 -l app=web',
    'run b --image=app:2 -l app=web',
    'create service clusterip web --tcp=80',
  );
  canary.sleep(1000);
  expect(new Set(Array.from({ length: 20 }, () => canary.run('curl web').text))).toEqual(
    new Set(['app:1\n', 'app:2\n']),
  );
});
