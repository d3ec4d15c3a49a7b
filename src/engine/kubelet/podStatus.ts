import type { Condition, ContainerStatus, PodStatus } from '../../kube/types';
import { findCondition, isTrue, podCondition } from '../conditions';
import { timestamp } from '../core/clock';
import { containerStatus } from './containerStatus';
import type { ContainerWorker } from './containerWorker';
import type { PodWorker } from './podWorker';

const OWN_CONDITIONS = new Set([
  'PodReadyToStartContainers',
  'Initialized',
  'Ready',
  'ContainersReady',
  'PodScheduled',
]);

function names(containers: ContainerWorker[]): string {
  return containers.map(({ plan }) => plan.container.name).join(' ');
}

function statusesOf(containers: ContainerWorker[], before: ContainerStatus[] | undefined): ContainerStatus[] {
  return containers.map((container, index) => containerStatus(container, before?.[index]));
}

/** A Pod's status as its kubelet reports it. */
export function podStatus(worker: PodWorker): PodStatus {
  const { pod, node, phase, inits, mains, hasSandbox, failure } = worker;
  const { status } = pod.object;
  return {
    phase,
    observedGeneration: pod.object.metadata.generation,
    conditions: conditionsOf(worker),
    reason: failure?.reason,
    message: failure?.message,
    hostIP: node.ip,
    hostIPs: node.ips,
    podIP: hasSandbox ? worker.podIp : undefined,
    podIPs: hasSandbox ? (status.podIPs ?? [{ ip: worker.podIp }]) : undefined,
    startTime: status.startTime ?? timestamp(worker.cluster.clock.nowMs),
    initContainerStatuses: inits.length > 0 ? statusesOf(inits, status.initContainerStatuses) : undefined,
    containerStatuses: statusesOf(mains, status.containerStatuses),
    qosClass: status.qosClass,
  };
}

export function unmetGate({ pod }: PodWorker): string | undefined {
  const { spec, status } = pod.object;
  return spec.readinessGates?.find(({ conditionType }) => !isTrue(status.conditions, conditionType))?.conditionType;
}

/** A Pod that was there before 0 s has had its readiness gates opened by whatever watches them. */
export function openGates({ cluster, pod }: PodWorker): void {
  const { spec, status } = pod.object;
  const opened = spec.readinessGates?.map(({ conditionType }) => ({ type: conditionType, status: 'True' }));
  if (opened) cluster.store.updateStatus(pod, { ...status, conditions: [...opened, ...(status.conditions ?? [])] });
}

function conditionsOf(worker: PodWorker): Condition[] {
  const { pod, phase, inits, mains, initialized } = worker;
  const before = pod.object.status.conditions ?? [];
  const observedGeneration = pod.object.metadata.generation;
  const condition = (type: string, met: boolean, reason?: string, message?: string): Condition => {
    const status = met ? 'True' : 'False';
    const current = findCondition(before, type);
    const sameStatus = current?.status === status;
    const sameCause = sameStatus && current.reason === reason && current.message === message;
    if (sameCause && current.observedGeneration === observedGeneration) return current;
    const since = sameStatus ? current.lastTransitionTime : undefined;
    return podCondition(
      type,
      status,
      since ?? timestamp(worker.cluster.clock.nowMs),
      observedGeneration,
      reason,
      message,
    );
  };

  const over = phase === 'Succeeded' || phase === 'Failed';
  const unready = (
    inits.length > 0 ? [...inits.filter(({ plan }) => plan.role === 'sidecar'), ...mains] : mains
  ).filter(({ ready }) => !ready);
  const containersReady = !over && unready.length === 0;
  const reason = over
    ? phase === 'Failed'
      ? 'PodFailed'
      : 'PodCompleted'
    : containersReady
      ? undefined
      : 'ContainersNotReady';
  const message = over || containersReady ? undefined : `containers with unready status: [${names(unready)}]`;
  const gate = containersReady ? unmetGate(worker) : undefined;

  const own = [
    condition('PodReadyToStartContainers', worker.hasSandbox && !over),
    initialized
      ? condition('Initialized', true, phase === 'Succeeded' ? 'PodCompleted' : undefined)
      : condition(
          'Initialized',
          false,
          'ContainersNotInitialized',
          `containers with incomplete status: [${names(inits.filter(({ ready }) => !ready))}]`,
        ),
    gate
      ? condition(
          'Ready',
          false,
          'ReadinessGatesNotReady',
          `corresponding condition of pod readiness gate "${gate}" does not exist.`,
        )
      : condition('Ready', containersReady, reason, message),
    condition('ContainersReady', containersReady, reason, message),
    condition('PodScheduled', true),
  ];
  const first = before[0];
  return !first || OWN_CONDITIONS.has(first.type)
    ? own
    : [...before.filter(({ type }) => !OWN_CONDITIONS.has(type)), ...own];
}
