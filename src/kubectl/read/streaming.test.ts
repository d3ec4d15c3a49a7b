/** What the conformance transcripts cannot show: the lines that come one by one, and when they come. */
import { beforeEach, describe, expect, test } from 'vitest';
import { Cluster } from '../../engine/cluster';
import { DEFAULT_WORLD } from '../../engine/world';
import { ALL_COMMANDS } from '../allCommands';
import { runKubectl } from '../kubectl';

let cluster: Cluster;

/** Starts a command. Its result fills in as the clock moves. */
function start(line: string, ...more: string[]) {
  const result = { text: '', exitCode: undefined as number | undefined, endedMs: NaN };
  const print = (text: string) => (result.text += text);
  const context = { cluster, namespace: 'default', out: print, err: print, readFile: () => undefined };
  const process = cluster.spawn(runKubectl([...line.split(' '), ...more], context, ALL_COMMANDS), (exitCode) =>
    Object.assign(result, { exitCode, endedMs: cluster.clock.nowMs }),
  );
  return Object.assign(result, { interrupt: () => process.interrupt() });
}

const pass = (seconds: number) => cluster.clock.runUntil(cluster.clock.nowMs + seconds * 1000);
const lines = (text: string) => text.trimEnd().split('\n');
const distinctLines = (text: string) => [...new Set(lines(text))];

beforeEach(() => {
  cluster = new Cluster(DEFAULT_WORLD);
  start('create deployment shop --image=nginx:1 --replicas=3');
  cluster.start();
});

describe('rollout status', () => {
  const waiting = (what: string) => `Waiting for deployment "shop" rollout to finish: ${what}...`;

  test('goes through the same lines as on a real cluster', () => {
    start('set image deploy/shop nginx=nginx:2');
    pass(0.1);
    const status = start('rollout status deploy/shop');
    pass(60);
    expect(distinctLines(status.text)).toEqual([
      waiting('1 out of 3 new replicas have been updated'),
      waiting('2 out of 3 new replicas have been updated'),
      waiting('1 old replicas are pending termination'),
      'deployment "shop" successfully rolled out',
    ]);
    expect(status.exitCode).toBe(0);
  });

  test('counts Pods as they become available after a scale-up', () => {
    start('scale deploy/shop --replicas=5');
    const status = start('rollout status deploy/shop');
    pass(60);
    expect(lines(status.text)[0]).toBe('Waiting for deployment spec update to be observed...');
    expect(lines(status.text)).toContain(waiting('3 of 5 updated replicas are available'));
  });

  test.each([
    {
      name: 'the progress deadline',
      flag: '--timeout=0',
      seconds: 600,
      last: 'error: deployment "shop" exceeded its progress deadline',
    },
    { name: 'its own timeout', flag: '--timeout=90s', seconds: 90, last: 'error: timed out waiting for the condition' },
  ])('fails at $name', ({ flag, seconds, last }) => {
    start('set image deploy/shop nginx=nginx:no-such');
    const status = start(`rollout status deploy/shop ${flag}`);
    pass(700);
    expect([lines(status.text).at(-1), status.exitCode]).toEqual([last, 1]);
    expect(Math.abs(status.endedMs / 1000 - seconds)).toBeLessThan(3);
  });

  test.each([
    {
      kind: 'DaemonSet',
      spec: {},
      expected: [
        ...[0, 1, 2].map(
          (count) =>
            `Waiting for daemon set "agent" rollout to finish: ${count} out of 3 new pods have been updated...`,
        ),
        'Waiting for daemon set "agent" rollout to finish: 2 of 3 updated pods are available...',
        'daemon set "agent" successfully rolled out',
      ],
    },
    {
      kind: 'StatefulSet',
      spec: { replicas: 2 },
      expected: [
        'Waiting for 1 pods to be ready...',
        'Waiting for partitioned roll out to finish: 1 out of 2 new pods have been updated...',
        'partitioned roll out complete: 2 new pods have been updated...',
      ],
    },
  ])('words the progress of a $kind', ({ kind, spec, expected }) => {
    const labels = { app: 'agent' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'app', image: 'agent:1' }] } };
    cluster.api.create(
      {
        apiVersion: 'apps/v1',
        kind,
        metadata: { name: 'agent' },
        spec: { ...spec, selector: { matchLabels: labels }, template },
      },
      { namespace: 'default' },
    );
    pass(30);
    start(`set image ${kind}/agent app=agent:2`);
    const status = start(`rollout status ${kind}/agent`);
    pass(60);
    expect(distinctLines(status.text).slice(-expected.length)).toEqual(expected);
  });

  test('fails when the Deployment is deleted', () => {
    start('set image deploy/shop nginx=nginx:no-such');
    const status = start('rollout status deploy/shop');
    start('delete deploy shop');
    pass(5);
    expect(lines(status.text).at(-1)).toBe('error: object has been deleted');
  });
});

describe('get --watch', () => {
  test("shows a Pod's life as a real cluster does, in columns that only grow", () => {
    const watch = start('get pods -l run=w -w --output-watch-events');
    start('run w --image=nginx');
    pass(4);
    start('delete pod w');
    pass(5);
    expect(distinctLines(watch.text.replace(/\d+s$/gm, 'AGE'))).toEqual([
      'EVENT      NAME   READY   STATUS    RESTARTS   AGE',
      'ADDED      w      0/1     Pending   0          AGE',
      'MODIFIED   w      0/1     Pending   0          AGE',
      'MODIFIED   w      0/1     ContainerCreating   0          AGE',
      'MODIFIED   w      1/1     Running             0          AGE',
      'MODIFIED   w      1/1     Terminating         0          AGE',
      'MODIFIED   w      0/1     Completed           0          AGE',
      'DELETED    w      0/1     Completed           0          AGE',
    ]);
  });

  test('sees an object come and go as its labels start and stop matching', () => {
    const watch = start('get deploy -l tier=front --watch-only --output-watch-events -o', 'jsonpath={.type} ');
    start('label deploy shop tier=front');
    start('label deploy shop tier-');
    pass(1);
    expect(watch.text).toBe('ADDED DELETED ');
  });

  test('follows endpoints, which are not stored, and stops at Ctrl+C', () => {
    start('expose deploy shop --port=80');
    pass(2);
    const watch = start('get endpoints shop -w');
    start('scale deploy/shop --replicas=0');
    pass(5);
    watch.interrupt();
    expect(lines(watch.text).at(-1)).toMatch(/^shop +<none>/);
    expect(cluster.store.table('Endpoints').watchers).toEqual([]);
  });
});

test('events --watch prints each scaling step once, in order', () => {
  const watch = start('events --for deploy/shop -w --no-headers');
  watch.text = '';
  start('set image deploy/shop nginx=nginx:2');
  pass(60);
  expect(watch.text.match(/\d to \d/g)).toEqual(['0 to 1', '3 to 2', '1 to 2', '2 to 1', '2 to 3', '1 to 0']);
});

test('logs --follow prints lines as they are written, and ends with the container', () => {
  start('run steps --image=busybox --restart=Never -- sh -c', 'echo one; sleep 10; echo two; echo three; sleep 10');
  pass(5);
  const logs = start('logs -f steps');
  expect(logs.text).toBe('one\n');
  pass(10);
  expect([logs.text, logs.exitCode]).toEqual(['one\ntwo\nthree\n', undefined]);
  pass(10);
  expect([logs.text, logs.exitCode]).toEqual(['one\ntwo\nthree\n', 0]);
});

test('wait gives all its objects one deadline', () => {
  const wait = start('wait pods --all --for=delete --timeout=20s');
  pass(100);
  expect([wait.endedMs, wait.exitCode]).toEqual([20_000, 1]);
  expect(lines(wait.text)).toEqual(
    Array(3).fill(expect.stringMatching(/^timed out waiting for the condition on pods\/shop-/)),
  );
});

test('top adds the Pods up by node', () => {
  const milliCores = (text: string) => lines(text).reduce((sum, line) => sum + Number(/ (\d+)m /.exec(line)?.[1]), 0);
  start('expose deploy shop --port=80');
  pass(5);
  expect(lines(start('top pod').text)[0]).toMatch(/^NAME +CPU\(cores\) {3}MEMORY\(bytes\) {3}$/);
  // 50 requests a second at 5 ms each.
  expect(milliCores(start('top pod --no-headers').text)).toBeCloseTo(250, -1);
  expect(milliCores(start('top node --no-headers').text)).toBeCloseTo(250, -1);
});
