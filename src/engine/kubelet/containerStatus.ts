import type { ContainerState, ContainerStatus } from '../../kube/types';
import { timestamp } from '../core/clock';
import { hexDigits, mix } from '../core/random';
import type { Attempt } from './attempt';
import type { ContainerWorker } from './containerWorker';

const ID_TAIL = hexDigits(0, 56);
const REASONS: Record<number, string> = { 0: 'Completed', 255: 'Unknown' };

function idOf({ key }: ContainerWorker, attempt: Attempt): string {
  return (attempt.id ??= `containerd://${hexDigits(mix(key, attempt.number), 8)}${ID_TAIL}`);
}

export function stateOf(worker: ContainerWorker, attempt: Attempt): ContainerState {
  const { exitCode, startedMs, endedMs, plan } = attempt;
  const startedAt = timestamp(startedMs);
  if (attempt.running) return { running: { startedAt } };
  const message = plan.program.startFault;
  const reason = message ? 'StartError' : (REASONS[exitCode] ?? 'Error');
  const containerID = idOf(worker, attempt);
  return { terminated: { exitCode, reason, message, startedAt, finishedAt: timestamp(endedMs), containerID } };
}

/** Returns `before` if it still holds, so that a Pod of many containers does not keep a copy of each for every change. */
export function containerStatus(worker: ContainerWorker, before: ContainerStatus | undefined): ContainerStatus {
  const { reported, plan, state, lastState, ready } = worker;
  const { name, resources } = plan.container;
  const started = reported?.started ?? false;
  const image = reported ? reported.plan.image.full : plan.container.image;
  const sameState = before?.state === state && before.lastState === lastState;
  if (sameState && before.ready === ready && before.started === started && before.image === image) return before;
  return {
    name,
    state,
    lastState,
    ready,
    started,
    restartCount: reported?.number ?? 0,
    image,
    imageID: reported ? reported.plan.image.id : '',
    containerID: reported && idOf(worker, reported),
    allocatedResources: reported && resources?.requests,
    resources: reported && resources,
    volumeMounts: plan.mounts,
  };
}
