import { findCondition } from '../../../engine/conditions';
import { timestamp } from '../../../engine/core/clock';
import { compare } from '../../../kube/order';
import type { Node } from '../../../kube/types';
import { longDate } from '../age';
import { ageOf } from '../cells';
import { allocation } from '../describe/allocation';
import { resourceList } from '../describe/containers';
import { events } from '../describe/events';
import { field, grid, type Lines, listField, section } from '../describe/lines';
import { created, identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

const LEASE_RENEWAL_MS = 10_000;

export const nodePrinter: KindPrinter<Node> = {
  row(node, view) {
    const { metadata, spec, status } = node;
    const address = (wanted: string): string =>
      status.addresses?.find(({ type }) => type === wanted)?.address ?? '<none>';
    const ready = findCondition(node.status.conditions, 'Ready');
    const readiness = ready ? (ready.status === 'True' ? 'Ready' : 'NotReady') : 'Unknown';
    return {
      NAME: metadata.name,
      STATUS: spec.unschedulable ? `${readiness},SchedulingDisabled` : readiness,
      ROLES: roles(node),
      AGE: ageOf(node, view),
      VERSION: status.nodeInfo?.kubeletVersion,
      ...(view.wide && {
        'INTERNAL-IP': address('InternalIP'),
        'EXTERNAL-IP': address('ExternalIP'),
        'OS-IMAGE': status.nodeInfo?.osImage || '<unknown>',
        'KERNEL-VERSION': status.nodeInfo?.kernelVersion || '<unknown>',
        'CONTAINER-RUNTIME': status.nodeInfo?.containerRuntimeVersion || '<unknown>',
      }),
    };
  },

  describe(node, view) {
    const { spec, status } = node;
    const taints = spec.taints?.map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`);
    const conditions = status.conditions?.map((condition) => [
      `${condition.type} `,
      `${condition.status} `,
      `${longDate(condition.lastHeartbeatTime)} `,
      `${longDate(condition.lastTransitionTime)} `,
      `${condition.reason ?? ''} `,
      condition.message ?? '',
    ]);
    return [
      identity(node),
      field('Roles', roles(node)),
      labelsAndAnnotations(node),
      created(node),
      listField(
        'Taints',
        taints?.toSorted((a, b) => compare(effectFirst(a), effectFirst(b))),
      ),
      field('Unschedulable', spec.unschedulable ?? false),
      lease(node, view.nowMs),
      section(
        'Conditions',
        grid(['Type', 'Status', 'LastHeartbeatTime', 'LastTransitionTime', 'Reason', 'Message'], conditions),
      ),
      section(
        'Addresses',
        status.addresses?.map(({ type, address }) => field(type, address)),
      ),
      resourceList('Capacity', status.capacity),
      resourceList('Allocatable', status.allocatable),
      systemInfo(node),
      field('PodCIDR', spec.podCIDR),
      field('PodCIDRs', spec.podCIDRs?.join(',')),
      field('ProviderID', spec.providerID),
      allocation(node, view),
      events(node, view),
    ];
  },
};

function effectFirst(taint: string): string {
  return taint.split(':').reverse().join();
}

function roles({ metadata }: Node): string {
  const names = Object.entries(metadata.labels ?? {}).map(([key, value]) =>
    key === 'kubernetes.io/role' ? value : /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1],
  );
  return [...new Set(names.filter((name) => name !== undefined))].sort().join(',') || '<none>';
}

/** The simulator keeps no Lease objects: a live kubelet renews every ten seconds, and a lost one did when last heard of. */
function lease(node: Node, nowMs: number): Lines {
  const ready = findCondition(node.status.conditions, 'Ready');
  const renewed = ready?.status === 'True' ? timestamp(nowMs - (nowMs % LEASE_RENEWAL_MS)) : ready?.lastHeartbeatTime;
  return section('Lease', [
    field('HolderIdentity', node.metadata.name),
    field('AcquireTime', '<unset>'),
    field('RenewTime', longDate(renewed)),
  ]);
}

function systemInfo({ status: { nodeInfo } }: Node): Lines {
  const facts = {
    'Machine ID': nodeInfo?.machineID,
    'System UUID': nodeInfo?.systemUUID,
    'Boot ID': nodeInfo?.bootID,
    'Kernel Version': nodeInfo?.kernelVersion,
    'OS Image': nodeInfo?.osImage,
    'Operating System': nodeInfo?.operatingSystem,
    Architecture: nodeInfo?.architecture,
    'Container Runtime Version': nodeInfo?.containerRuntimeVersion,
    'Kubelet Version': nodeInfo?.kubeletVersion,
    'Kube-Proxy Version': nodeInfo?.kubeProxyVersion,
  };
  return section(
    'System Info',
    Object.entries(facts).map(([label, value]) => field(label, value ?? '')),
  );
}
