import { expect, test } from 'vitest';
import { TestTerminal } from '../testing';

/** Two Pods on node-3, of which a budget lets one go. Their replacements have nowhere else to run. */
function pinnedTerminal(): TestTerminal {
  const spec = { nodeSelector: { 'kubernetes.io/hostname': 'node-3' }, volumes: [{ name: 'v', emptyDir: {} }] };
  return new TestTerminal().prepare(
    'create deployment web --image=nginx:1.27 --replicas=0',
    `patch deploy web -p '${JSON.stringify({ spec: { replicas: 2, template: { spec } } })}'`,
    'create pdb b --selector=app=web --min-available=1',
    'rollout status deploy/web',
  );
}

const masked = (text: string) =>
  text
    .replace(/web-\w+-\w+/g, 'POD')
    .trimEnd()
    .split('\n');

test('drain names every kind of Pod that stands in its way', () => {
  const storage =
    'cannot delete Pods with local storage (use --delete-emptydir-data to override): default/POD, default/POD';
  const bare = 'cannot delete cannot delete Pods that declare no controller (use --force to override): default/p';
  const terminal = pinnedTerminal().prepare(`run p --image=nginx --overrides='{"spec":{"nodeName":"node-3"}}'`);
  const { text, exitCode } = terminal.run('drain node-3');
  expect(exitCode).toBe(1);
  expect(masked(text)).toEqual([
    'node/node-3 cordoned',
    `error: unable to drain node "node-3" due to error: [${storage}, ${bare}], continuing command...`,
    'There are pending nodes to be drained:',
    ' node-3',
    storage,
    bare,
  ]);
});

test('drain retries against a budget after five seconds, and gives up at its timeout', () => {
  const late = 'error when evicting pods/"POD" -n "default": global timeout reached: 4s';
  const { text, exitCode, tookMs } = pinnedTerminal().run('drain node-3 --delete-emptydir-data --timeout=4s');
  expect([exitCode, tookMs]).toEqual([1, 5000]);
  expect(masked(text)).toEqual([
    'node/node-3 cordoned',
    'evicting pod default/POD',
    'evicting pod default/POD',
    `error when evicting pods/"POD" -n "default" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`,
    'pod/POD evicted',
    'evicting pod default/POD',
    `There are pending pods in node "node-3" when an error occurred: ${late}`,
    'pod/POD',
    `error: unable to drain node "node-3" due to error: ${late}, continuing command...`,
    'There are pending nodes to be drained:',
    ' node-3',
    late,
  ]);
});

test('drain --disable-eviction goes around the budget', () => {
  const { text } = pinnedTerminal().run('drain node-3 --delete-emptydir-data --disable-eviction');
  expect(masked(text)).toEqual(['node/node-3 cordoned', 'pod/POD deleted', 'pod/POD deleted', 'node/node-3 drained']);
});

test('cordon, uncordon and taint answer as on a real cluster', () => {
  const terminal = new TestTerminal();
  const session = [
    [
      'cordon node/node-1 node-2 --dry-run=server',
      'node/node-1 cordoned (server dry run)\nnode/node-2 cordoned (server dry run)',
    ],
    ['uncordon node-1', 'node/node-1 already uncordoned'],
    ['cordon node-1', 'node/node-1 cordoned'],
    ['uncordon node-1', 'node/node-1 uncordoned'],
    ['cordon nope', 'Error from server (NotFound): nodes "nope" not found'],
    ['drain', "error: USAGE: drain NODE [flags]\nSee 'kubectl drain -h' for help and examples"],
    ['taint node node-3 a=b:PreferNoSchedule', 'node/node-3 tainted'],
    [
      'taint node node-3 a=c:PreferNoSchedule',
      'error: node node-3 already has a taint(s) with same effect(s) and --overwrite is false',
    ],
    ['taint node node-3 a=c:PreferNoSchedule --overwrite', 'node/node-3 modified'],
    ['taint node node-3 a=x:PreferNoSchedule-', 'node/node-3 untainted'],
    ['taint node node-3 a-', 'error: taint "a" not found'],
    [
      'taint node node-1 a=b:Never',
      "error: invalid taint effect: Never, unsupported taint effect\nSee 'kubectl taint -h' for help and examples",
    ],
    ['taint pod p a:NoSchedule', 'error: invalid resource type pod, only node types are supported'],
  ] as const;
  expect(session.map(([line]) => [line, terminal.run(line).text.trimEnd()])).toEqual(session);
});
