import type { Condition, Node } from '../../kube/types';
import { KUBERNETES_VERSION } from '../version';
import type { NodePool } from '../world';
import { nodeIp } from './nodeState';

const HEALTHY = [
  ['MemoryPressure', 'False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
  ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
  ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
  ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
] as const;

export function nodeConditions(reachable: boolean, now: string): Condition[] {
  return HEALTHY.map(([type, status, reason, message]) => ({
    type,
    ...(reachable
      ? { status, reason, message }
      : { status: 'Unknown', reason: 'NodeStatusUnknown', message: 'Kubelet stopped posting node status.' }),
    lastHeartbeatTime: now,
    lastTransitionTime: now,
  }));
}

/** The Node that a machine's kubelet registers. */
export function nodeObject(pool: NodePool, index: number, now: string): Node {
  const name = pool.names?.[index] ?? `node-${index + 1}`;
  const capacity = {
    cpu: pool.cpu,
    memory: pool.memory,
    pods: String(pool.pods),
    'hugepages-1Gi': '0',
    'hugepages-2Mi': '0',
    ...pool.resources,
  };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: {
      name,
      annotations: {
        'node.alpha.kubernetes.io/ttl': '0',
        'volumes.kubernetes.io/controller-managed-attach-detach': 'true',
      },
      labels: {
        'beta.kubernetes.io/arch': 'amd64',
        'beta.kubernetes.io/os': 'linux',
        'kubernetes.io/arch': 'amd64',
        'kubernetes.io/os': 'linux',
        ...(pool.zones ? { 'topology.kubernetes.io/zone': `zone-${(index % pool.zones) + 1}` } : undefined),
        ...pool.labels,
        'kubernetes.io/hostname': name,
      },
    },
    spec: { taints: pool.taints },
    status: {
      addresses: [
        { type: 'InternalIP', address: nodeIp(index) },
        { type: 'Hostname', address: name },
      ],
      capacity,
      allocatable: capacity,
      conditions: nodeConditions(true, now),
      daemonEndpoints: { kubeletEndpoint: { Port: 10250 } },
      nodeInfo: {
        architecture: 'amd64',
        operatingSystem: 'linux',
        osImage: 'Debian GNU/Linux 12 (bookworm)',
        kernelVersion: '6.1.0',
        containerRuntimeVersion: 'containerd://1.6.20',
        kubeletVersion: KUBERNETES_VERSION,
        kubeProxyVersion: '',
        bootID: '',
        machineID: '',
        systemUUID: '',
      },
    },
  };
}
