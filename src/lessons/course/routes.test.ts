import { expect, test } from 'vitest';
import type { Edit } from '../../scenario/edit/edits';
import { act, set } from '../../worker/testEngine';
import type { Lesson } from '../lesson';
import { attempt, rewritten, typed } from '../testing';
import { builtInLesson } from './builtIn';
import type { LessonId } from './ids';
import { patch } from './parts';

interface Route {
  id: LessonId;
  by: string;
  edits: (lesson: Lesson) => Edit[];
}

const strategy = (rollingUpdate: object) => patch('deploy/web', { spec: { strategy: { rollingUpdate } } });
const container = (fields: object) =>
  patch('deploy/web', { spec: { template: { spec: { containers: [{ name: 'nginx', ...fields }] } } } });
const release = ({ scenario }: Lesson, to: string): Edit => {
  const step = scenario.steps[2];
  const text = step && 'files' in step ? (step.files?.[0]?.text ?? '') : '';
  return { type: 'replay', version: { step: 2, file: 0 }, text: text.replace('  replicas: 2\n', to) };
};

const GOOD: Route[] = [
  { id: 'self-healing', by: 'kubectl scale', edits: () => [typed(0, 'scale deploy/web --replicas=4')] },
  { id: 'triggers', by: 'another change to the template', edits: () => [typed(40, 'set env deploy/web LOG=info')] },
  {
    id: 'floor-and-ceiling',
    by: 'YAML',
    edits: (lesson) => [rewritten(lesson, 'maxUnavailable: 1', 'maxUnavailable: 0')],
  },
  { id: 'floor-and-ceiling', by: 'kubectl patch', edits: () => [typed(0, strategy({ maxUnavailable: 0 }))] },
  { id: 'percentages', by: 'two values that round to 0', edits: () => set({ maxSurge: 0, maxUnavailable: '5%' }) },
  {
    id: 'recreate',
    by: 'kubectl patch',
    edits: () => [typed(0, patch('deploy/web', { spec: { strategy: { type: 'Recreate', rollingUpdate: null } } }))],
  },
  {
    id: 'readiness',
    by: 'kubectl patch',
    edits: () => [typed(0, container({ readinessProbe: { tcpSocket: { port: 80 } } }))],
  },
  { id: 'pre-stop', by: 'a shorter sleep', edits: () => set({ preStopSeconds: 2 }) },
  { id: 'min-ready', by: 'the value that the hint suggests', edits: () => set({ minReadySeconds: 17 }) },
  { id: 'min-ready', by: 'the end of the slider', edits: () => set({ minReadySeconds: 60 }) },
  { id: 'bad-image', by: 'the right image', edits: () => [typed(40, 'set image deploy/web nginx=nginx:1.28')] },
  { id: 'bad-image', by: 'the button', edits: () => [act(40, { type: 'undo' })] },
  {
    id: 'pause',
    by: 'buttons',
    edits: () => [
      act(0, { type: 'pause' }),
      act(16, { type: 'resume' }),
      act(17, { type: 'pause' }),
      act(42, { type: 'resume' }),
    ],
  },
  {
    id: 'no-room',
    by: 'YAML',
    edits: (lesson) => [rewritten(lesson, /maxSurge: 1(\s+)maxUnavailable: 0/g, 'maxSurge: 0$1maxUnavailable: 1')],
  },
  { id: 'terminating', by: 'a slower rollout', edits: () => set({ minReadySeconds: 30 }) },
  {
    id: 'liveness',
    by: 'an initial delay',
    edits: (lesson) => [
      rewritten(lesson, 'failureThreshold: 3', 'failureThreshold: 3\n            initialDelaySeconds: 40'),
    ],
  },
  { id: 'budgets', by: 'one more replica', edits: () => set({ replicas: 5 }) },
  {
    id: 'budgets',
    by: 'a patch while the drain waits',
    edits: () => [typed(60, patch('pdb/web', { spec: { minAvailable: 3 } }))],
  },
  {
    id: 'jobs',
    by: 'YAML',
    edits: (lesson) => [rewritten(lesson, /Allow([^]*)parallelism: 1/, 'Forbid$1parallelism: 6')],
  },
  { id: 'autoscaler', by: 'deleting the line', edits: (lesson) => [release(lesson, '')] },
];

test.each(GOOD)('$id passes by $by', async ({ id, edits }) => {
  const lesson = builtInLesson(id);
  expect(await attempt(lesson, ...edits(lesson))).toMatchObject({ passed: true });
});

const BAD: (Route & { dodge?: string })[] = [
  { id: 'self-healing', by: 'too many replicas', edits: () => set({ replicas: 9 }) },
  { id: 'triggers', by: 'a restart before the edit', edits: () => [act(20, { type: 'restart' })] },
  { id: 'triggers', by: 'deleting every Pod at once', edits: () => [typed(40, 'delete pods --all')] },
  { id: 'labels', by: 'deleting the released Pod', edits: () => [typed(20, 'delete pods -l app=debug')] },
  { id: 'floor-and-ceiling', by: 'more replicas', dodge: 'replicas', edits: () => set({ replicas: 5, maxSurge: 0 }) },
  { id: 'floor-and-ceiling', by: 'never rolling out', edits: () => [act(0, { type: 'pause' })] },
  {
    id: 'duration',
    by: 'fewer replicas during the rollout',
    dodge: 'replicas',
    edits: () => [typed(0, 'scale deploy/web --replicas=2'), typed(30, 'scale deploy/web --replicas=8')],
  },
  {
    id: 'readiness',
    by: 'no traffic',
    dodge: 'traffic',
    edits: () => [act(0, { type: 'setLoad', requestsPerSecond: 0 })],
  },
  { id: 'readiness', by: 'no Service', dodge: 'traffic', edits: () => [typed(0, 'delete service web')] },
  {
    id: 'readiness',
    by: 'starting from the new image',
    dodge: 'app',
    edits: (lesson) => [rewritten(lesson, 'nginx:1.27', 'nginx:1.28')],
  },
  {
    id: 'readiness',
    by: 'a container that the step does not find',
    dodge: 'steps',
    edits: (lesson) => [rewritten(lesson, 'name: nginx', 'name: app')],
  },
  { id: 'readiness', by: 'minReadySeconds', edits: () => set({ minReadySeconds: 10 }) },
  {
    id: 'pre-stop',
    by: 'a hook that the old Pods do not have',
    edits: () => [typed(0, container({ lifecycle: { preStop: { sleep: { seconds: 5 } } } }))],
  },
  { id: 'min-ready', by: 'too short a trial', edits: () => set({ minReadySeconds: 10 }) },
  {
    id: 'min-ready',
    by: 'shipping something else',
    dodge: 'keep',
    edits: () => [typed(6, 'set image deploy/web nginx=nginx:no-such-tag')],
  },
  {
    id: 'terminating',
    by: 'another command',
    dodge: 'app',
    edits: (lesson) => [rewritten(lesson, 'image: nginx:1.27', 'image: nginx:1.27\n          command: [serve]')],
  },
  { id: 'bad-image', by: 'deleting the Deployment', edits: () => [typed(40, 'delete deploy web')] },
  { id: 'no-room', by: 'deleting the quota', dodge: 'keep', edits: () => [typed(40, 'delete quota pods -n team')] },
  {
    id: 'liveness',
    by: 'a slacker probe',
    dodge: 'keep',
    edits: (lesson) => [rewritten(lesson, 'failureThreshold: 3', 'failureThreshold: 30')],
  },
  { id: 'budgets', by: 'deleting the budget', edits: () => [typed(40, 'delete pdb web')] },
  { id: 'budgets', by: 'a budget that protects nothing', edits: () => set({ budgetMinAvailable: 0 }) },
  {
    id: 'blue-green',
    by: 'switching before scaling',
    edits: () => [typed(20, 'set selector service/web version=green', 'scale deploy/green --replicas=4')],
  },
  {
    id: 'jobs',
    by: 'Replace',
    edits: (lesson) => [rewritten(lesson, /Allow([^]*)parallelism: 1/, 'Replace$1parallelism: 6')],
  },
  { id: 'autoscaler', by: 'a bigger number', edits: (lesson) => [release(lesson, '  replicas: 8\n')] },
];

test.each(BAD)('$id does not pass by $by', async ({ id, edits, dodge }) => {
  const lesson = builtInLesson(id);
  const { passed, dodges } = await attempt(lesson, ...edits(lesson));
  expect(passed).toBe(false);
  if (dodge) expect(dodges.map(({ rule }) => rule)).toContain(dodge);
});
