import { expect, test } from 'vitest';
import { Cluster } from '../../engine/cluster';
import { DEFAULT_WORLD } from '../../engine/world';
import { ALL_COMMANDS } from '../allCommands';
import { runKubectl } from '../kubectl';
import { complete } from './complete';

const cluster = new Cluster(DEFAULT_WORLD);
const context = { cluster, namespace: 'default', out: () => {}, err: () => {}, readFile: () => undefined };
for (const line of [
  'create deployment shop --image=nginx --image=redis',
  'run solo --image=nginx',
  'create namespace staging',
  'create deployment trial --image=nginx -n staging',
]) {
  cluster.spawn(runKubectl(line.split(' '), context, ALL_COMMANDS));
}
cluster.start();

test.each([
  { name: 'a verb', line: 'ro', offered: ['rollout'] },
  { name: 'a verb after a flag', line: '-n staging sc', offered: ['scale'] },
  { name: 'a sub-verb', line: 'rollout re', offered: ['restart', 'resume'] },
  { name: 'a help topic', line: 'help rollout u', offered: ['undo'] },
  { name: 'a flag', line: 'rollout undo --to', offered: ['--to-revision', '--token'] },
  { name: 'the value after a flag', line: 'get pods -o w', offered: ['wide'] },
  { name: 'the value attached to a flag', line: 'apply --dry-run=s', offered: ['--dry-run=server'] },
  { name: 'a namespace', line: 'get pods -n st', offered: ['staging'] },
  { name: 'a label', line: 'get deploy -l ', offered: ['app=shop'] },
  { name: 'a kind', line: 'get dep', offered: ['deployments'] },
  { name: 'the last kind of a list', line: 'get pods,dae', offered: ['pods,daemonsets'] },
  { name: 'a short name', line: 'get hp', offered: ['hpa'] },
  {
    name: 'only the kinds that roll out',
    line: 'rollout status ',
    offered: ['daemonset', 'deployment', 'statefulset'],
  },
  { name: 'a live name', line: 'describe deploy ', offered: ['shop'] },
  { name: 'a name in another namespace', line: 'get deploy -n staging ', offered: ['trial'] },
  { name: 'kind/name', line: 'scale deploy/s', offered: ['deploy/shop'] },
  { name: 'a node', line: 'drain node-2', offered: ['node-2'] },
  { name: 'a Pod for logs', line: 'logs so', offered: ['solo'] },
  { name: 'a container for logs', line: 'logs deploy/shop -c ', offered: ['nginx', 'redis'] },
  { name: 'a container for set image', line: 'set image deploy shop r', offered: ['redis='] },
  { name: 'a field for explain', line: 'explain deploy.spec.str', offered: ['deploy.spec.strategy'] },
  { name: 'nothing for a new name', line: 'create deployment ', offered: [] },
  { name: 'nothing after --', line: 'run a -- s', offered: [] },
  { name: 'a file, which the shell supplies', line: 'apply -f w', offered: undefined },
])('$name', ({ line, offered }) => {
  expect(complete(line.split(' '), context, ALL_COMMANDS)).toEqual(offered);
});
