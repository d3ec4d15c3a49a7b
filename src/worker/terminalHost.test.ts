import { expect, test } from 'vitest';
import { Replay } from '../scenario/run/replay';
import { EMPTY_SCENARIO, type Scenario } from '../scenario/scenario';
import type { Report } from './terminalApi';
import { TerminalHost } from './terminalHost';

const CREATE = 'kubectl create deployment web --image=nginx:1.27 --replicas=2';
const RUNNING: Scenario = { ...EMPTY_SCENARIO, steps: [{ at: 0, kubectl: CREATE.split(' ').slice(1) }] };

/** Drives a host as the page does, and gathers what it prints. */
function terminal() {
  const host = new TerminalHost();
  let output = '';
  const finish = async (first: Promise<Report>) => {
    for (let report = await first; ; report = await host.advance(report.nowMs, {})) {
      output += report.events.map((event) => (event.type === 'output' ? event.text : `<${event.type}>`)).join('');
      if (report.foreground !== 'computing') return { ...report, output };
    }
  };
  return { host, finish };
}

test('the steps of a paste replay to the very Pods that the terminal showed', async () => {
  const { host, finish } = terminal();
  const paste = `${CREATE}; k scale deploy/nope --replicas=1; sleep 5; k set image deploy/web nginx=nginx:1.28; sleep 9; k get po -oname`;
  await finish(host.run(paste, { scenario: EMPTY_SCENARIO, atMs: 2000 }));
  const { steps, output, nowMs } = await finish(host.advance(60_000, {}));
  expect(steps).toMatchObject([{ at: 2 }, { wait: 5.1 }, { kubectl: expect.arrayContaining(['set']) }]);

  const replay = new Replay({ ...EMPTY_SCENARIO, steps });
  replay.runUntil(nowMs);
  const names = replay.cluster.api.list('Pod').map(({ metadata }) => `pod/${metadata.name}`);
  expect(names).toHaveLength(2);
  expect(output.match(/^pod\/.*/gm)).toEqual(names);
});

test('a step keeps the file that it read, and the page hears of the file', async () => {
  const { host, finish } = terminal();
  const files = [{ name: 'a.yaml', text: '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}' }];
  const text = files[0].text.replace('name: a', 'name: b');
  const changes: Report['changedFiles'] = [];
  let report = await host.run('sed "s/name: a/name: b/" a.yaml > b.yaml; rm a.yaml; k apply -f b.yaml', { files });
  for (; changes.push(...report.changedFiles), report.foreground !== 'ended'; ) report = await host.advance(999, {});
  expect((await finish(host.advance(999, {}))).steps).toMatchObject([{ files: [{ name: 'b.yaml', text }] }]);
  expect(changes).toEqual(
    expect.arrayContaining([
      { name: 'a.yaml', text: undefined },
      { name: 'b.yaml', text },
    ]),
  );
});

test('Ctrl+C is stored as the end of a step that blocks', async () => {
  const { host, finish } = terminal();
  await finish(host.run('k delete pods --all', { scenario: RUNNING, atMs: 20_000 }));
  await finish(host.advance(20_050, {}));
  expect((await finish(host.interrupt('foreground'))).steps).toMatchObject([{ at: 20, interruptAfter: 0.05 }]);
});

test('a watch follows the story when a button adds a step, and repeats nothing', async () => {
  const { host, finish } = terminal();
  await finish(host.run('k get deploy -w', { scenario: RUNNING, atMs: 20_000 }));
  const steps = [...RUNNING.steps, { at: 21, kubectl: ['scale', 'deploy/web', '--replicas=3'] }];
  const { output } = await finish(host.advance(40_000, { scenario: { ...RUNNING, steps } }));
  expect(output.match(/NAME|2\/2/g)).toEqual(['NAME', '2/2']);
  expect(output).toMatch(/3\/3.*\n$/);
});

test('a loop that never waits can be interrupted', async () => {
  const { host } = terminal();
  expect((await host.run('while true; do :; done', {})).foreground).toBe('computing');
  expect(await host.interrupt('foreground')).toMatchObject({ events: [] });
});

test('no command runs on an old cluster while the scenario is refused', async () => {
  const { host, finish } = terminal();
  await host.complete('k get ', { scenario: { ...EMPTY_SCENARIO, initial: { name: 'a.yaml', text: 'kind: [' } } });
  expect((await finish(host.run('k get nodes', {}))).output).toBe('<cannotRun>');
});

test('a file name from a link cannot replace a program', async () => {
  const { host, finish } = terminal();
  const files = [{ name: '../../tmp/x', text: 'x' }];
  expect((await finish(host.run('cat /tmp/x', { files }))).output).toContain('No such file');
});

test.for([
  ['kub', ['kubectl']],
  ['sleep 1; watch -n 1 k rollo', ['rollout']],
  ['kubectl get deploy w', ['web']],
  ['kubectl apply -f m', ['my\\ files/']],
  ['echo a >n', ['notes.txt']],
] as const)('Tab after %j', async ([line, candidates]) => {
  const files = ['my files/a.yaml', 'notes.txt'].map((name) => ({ name, text: '' }));
  const completions = await new TerminalHost().complete(line, { scenario: RUNNING, atMs: 1000, files });
  expect(completions.candidates).toEqual(candidates);
});
