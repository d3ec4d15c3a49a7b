import { expect, test } from 'vitest';
import type { Pod } from '../../kube/types';
import { podSummary } from './podSummary';

const running = { ready: true, started: true, state: { running: {} } };
const waiting = (reason: string) => ({ state: { waiting: { reason } } });
const ended = (exitCode: number, reason?: string) => ({ state: { terminated: { exitCode, reason } } });

function pod({
  init = [],
  main,
  phase = 'Running',
  deleted = false,
}: {
  init?: object[];
  main: object[];
  phase?: string;
  deleted?: boolean;
}) {
  const named = (list: object[]) => list.map((each, index) => ({ name: `c${index}`, restartCount: 1, ...each }));
  return {
    metadata: { deletionTimestamp: deleted ? '2026-01-05T09:00:30Z' : undefined },
    spec: { initContainers: named(init), containers: named(main) },
    status: { phase, initContainerStatuses: named(init), containerStatuses: named(main) },
  } as unknown as Pod;
}

test.each([
  {
    name: 'the first container in trouble speaks',
    main: [running, waiting('ErrImagePull'), ended(1, 'Error')],
    line: '1/3 ErrImagePull 3',
  },
  { name: 'an exit without a reason', main: [ended(3)], line: '0/1 ExitCode:3 1' },
  { name: 'one finished while another runs', main: [ended(0, 'Completed'), running], line: '1/2 NotReady 2' },
  { name: 'one finished and another failed', main: [ended(0, 'Completed'), ended(1, 'Error')], line: '0/2 Error 2' },
  {
    name: 'an init container at work',
    init: [ended(0), running],
    main: [waiting('PodInitializing')],
    line: '0/1 Init:1/2 2',
  },
  {
    name: 'a failing init container',
    init: [waiting('CrashLoopBackOff')],
    main: [waiting('PodInitializing')],
    line: '0/1 Init:CrashLoopBackOff 1',
  },
  {
    name: 'a sidecar counts and an init container does not',
    init: [ended(0), { ...running, restartPolicy: 'Always' }],
    main: [running],
    line: '2/2 Running 2',
  },
  { name: 'being deleted', main: [running], deleted: true, line: '1/1 Terminating 1' },
  {
    name: 'deleted and already stopped',
    main: [ended(0, 'Completed')],
    phase: 'Succeeded',
    deleted: true,
    line: '0/1 Completed 1',
  },
])('$name', ({ line, ...parts }) => {
  const { ready, total, status, restarts } = podSummary(pod(parts));
  expect(`${ready}/${total} ${status} ${restarts}`).toBe(line);
});
