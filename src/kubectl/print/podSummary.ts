import { isTrue } from '../../engine/conditions';
import type { ContainerState, ContainerStatus, Pod } from '../../kube/types';

/** The READY, STATUS and RESTARTS columns of `kubectl get pods`. */
export interface PodSummary {
  ready: number;
  /** Containers that keep running: the main ones and the sidecars. */
  total: number;
  status: string;
  restarts: number;
  /** The timestamp at which the latest restarted container had ended. */
  lastRestart: string | undefined;
}

export function podSummary(pod: Pod): PodSummary {
  const { initContainers = [], containers } = pod.spec;
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status;
  const sidecarNames = initContainers.filter(({ restartPolicy }) => restartPolicy === 'Always').map(({ name }) => name);
  const isSidecar = (container: ContainerStatus): boolean => sidecarNames.includes(container.name);

  const blocked = initContainerStatuses.findIndex(
    (container) => container.state?.terminated?.exitCode !== 0 && !(isSidecar(container) && container.started),
  );
  const blocker = initContainerStatuses[blocked];
  const reached = blocker ? initContainerStatuses.slice(0, blocked + 1) : initContainerStatuses;
  const initialized = !blocker || isTrue(pod.status.conditions, 'Initialized');
  const counted = initialized ? [...reached.filter(isSidecar), ...containerStatuses] : reached;

  let status = blocker ? initStatus(blocker.state, blocked, initContainers.length) : phaseStatus(pod);
  if (initialized) status = mainStatus(pod) ?? status;
  if (pod.metadata.deletionTimestamp) {
    if (pod.status.reason === 'NodeLost') status = 'Unknown';
    else if (pod.status.phase !== 'Succeeded' && pod.status.phase !== 'Failed') status = 'Terminating';
  }

  return {
    ready:
      reached.filter((container) => isSidecar(container) && container.started && container.ready).length +
      (initialized ? containerStatuses.filter(isUp).length : 0),
    total: containers.length + sidecarNames.length,
    status,
    restarts: counted.reduce((sum, container) => sum + container.restartCount, 0),
    lastRestart: counted
      .flatMap((container) => container.lastState?.terminated?.finishedAt ?? [])
      .sort()
      .at(-1),
  };
}

function isUp(container: ContainerStatus): boolean {
  return container.ready && container.state?.running !== undefined;
}

function phaseStatus({ status }: Pod): string {
  const gated = status.conditions?.some(({ reason }) => reason === 'SchedulingGated');
  return gated ? 'SchedulingGated' : (status.reason ?? status.phase ?? '');
}

/** What a container that is not running has to say for itself. */
function stateReason(state: ContainerState | undefined): string | undefined {
  if (!state?.terminated) return state?.waiting?.reason;
  const { reason, signal, exitCode } = state.terminated;
  return reason ?? (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);
}

function initStatus(state: ContainerState | undefined, done: number, total: number): string {
  const reason = stateReason(state);
  return reason && reason !== 'PodInitializing' ? `Init:${reason}` : `Init:${done}/${total}`;
}

/** The first container that is not running speaks for the Pod, unless it merely finished while others went on. */
function mainStatus(pod: Pod): string | undefined {
  const containers = pod.status.containerStatuses ?? [];
  const reason = containers.map(({ state }) => stateReason(state)).find(Boolean);
  if (reason !== 'Completed') return reason;
  const running = containers.some(isUp);
  if (running && isTrue(pod.status.conditions, 'Ready')) return 'Running';
  const failed = containers.find(({ state }) => state?.terminated?.exitCode);
  if (failed) return stateReason(failed.state);
  return running ? 'NotReady' : reason;
}
