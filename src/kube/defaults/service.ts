import type { Service } from '../types';

export function isExposedOnNodes({ type }: Service['spec']): boolean {
  return type === 'NodePort' || type === 'LoadBalancer';
}

/** A change of type takes with it what only the old type needed, unless the same change sets it anew. */
function dropFieldsOfOldType(spec: Service['spec'], old: Service['spec']): void {
  const dropIfSame = (...fields: (keyof Service['spec'])[]): void => {
    for (const field of fields)
      if (String(spec[field] as unknown) === String(old[field] as unknown)) delete spec[field];
  };
  if (spec.type !== 'LoadBalancer') dropIfSame('allocateLoadBalancerNodePorts', 'healthCheckNodePort');
  if (spec.type === 'ExternalName') {
    dropIfSame('clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy', 'internalTrafficPolicy');
  }
  if (isExposedOnNodes(old) && !isExposedOnNodes(spec)) {
    dropIfSame('externalTrafficPolicy');
    for (const port of spec.ports ?? [])
      if (old.ports?.some(({ nodePort }) => nodePort === port.nodePort)) delete port.nodePort;
  }
}

export function defaultService({ spec }: Service, previous?: Service): void {
  spec.type ??= 'ClusterIP';
  if (previous && previous.spec.type !== spec.type) dropFieldsOfOldType(spec, previous.spec);
  for (const port of spec.ports ?? []) {
    port.protocol ??= 'TCP';
    port.targetPort ||= port.port;
  }

  spec.sessionAffinity ??= 'None';
  if (spec.sessionAffinity !== 'ClientIP') delete spec.sessionAffinityConfig;
  else spec.sessionAffinityConfig = { clientIP: { timeoutSeconds: 10_800, ...spec.sessionAffinityConfig?.clientIP } };

  if (spec.type === 'ExternalName') return;
  spec.internalTrafficPolicy ??= 'Cluster';
  if (isExposedOnNodes(spec) || spec.externalIPs) spec.externalTrafficPolicy ??= 'Cluster';
  if (spec.type === 'LoadBalancer') spec.allocateLoadBalancerNodePorts ??= true;
  if (spec.clusterIP) spec.clusterIPs ??= [spec.clusterIP];
  const servesAnyFamily = spec.clusterIP === 'None' && !spec.selector;
  spec.ipFamilyPolicy ??= servesAnyFamily ? 'RequireDualStack' : 'SingleStack';
  spec.ipFamilies ??= servesAnyFamily ? ['IPv4', 'IPv6'] : ['IPv4'];
}
