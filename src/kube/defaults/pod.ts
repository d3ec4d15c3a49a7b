import type { Container, Pod, PodSpec } from '../types';
import { defaultClaimSpec, roundUpToMillis } from './resources';

type Volume = NonNullable<PodSpec['volumes']>[number];
type FieldSource = Pick<
  NonNullable<NonNullable<Container['env']>[number]['valueFrom']>,
  'fieldRef' | 'resourceFieldRef'
>;

const FILE_MODE = 0o644;

/** Always for `latest`, written or implied. A reference that is not well formed has no tag at all. */
function pullPolicyOf(image = ''): 'Always' | 'IfNotPresent' {
  const reference = /^(?:[\w.-]+(?::\d+)?\/)?[a-z\d][a-z\d._/-]*(?::([\w.-]+))?(@.+)?$/.exec(image);
  if (!reference) return 'IfNotPresent';
  const [, tag, digest] = reference;
  return tag === 'latest' || (!tag && !digest) ? 'Always' : 'IfNotPresent';
}

function defaultFieldSource({ fieldRef, resourceFieldRef }: FieldSource = {}): void {
  if (fieldRef) fieldRef.apiVersion ??= 'v1';
  if (resourceFieldRef) resourceFieldRef.divisor ??= '0';
}

function defaultContainer(container: Container): void {
  container.imagePullPolicy ??= pullPolicyOf(container.image);
  container.terminationMessagePath ??= '/dev/termination-log';
  container.terminationMessagePolicy ??= 'File';
  // In 1.34 this, and any restart policy but a sidecar's, is behind a feature gate that is off.
  if ('restartPolicyRules' in container) delete container.restartPolicyRules;
  if (container.restartPolicy && container.restartPolicy !== 'Always') delete container.restartPolicy;
  for (const port of container.ports ?? []) port.protocol ??= 'TCP';
  for (const { valueFrom } of container.env ?? []) defaultFieldSource(valueFrom);
  roundUpToMillis(container.resources?.limits);
  roundUpToMillis(container.resources?.requests);

  const probes = [container.livenessProbe, container.readinessProbe, container.startupProbe];
  for (const probe of probes) {
    if (!probe) continue;
    probe.timeoutSeconds ??= 1;
    probe.periodSeconds ??= 10;
    probe.successThreshold ??= 1;
    probe.failureThreshold ??= 3;
  }
  for (const handler of [...probes, container.lifecycle?.postStart, container.lifecycle?.preStop]) {
    if (!handler?.httpGet) continue;
    handler.httpGet.path ??= '/';
    handler.httpGet.scheme ??= 'HTTP';
  }
}

function defaultVolume(volume: Volume): void {
  if (Object.keys(volume).length === 1) volume.emptyDir = {};
  const { configMap, secret, downwardAPI, projected, hostPath, ephemeral } = volume;
  for (const files of [configMap, secret, downwardAPI, projected]) if (files) files.defaultMode ??= FILE_MODE;
  if (hostPath) hostPath.type ??= '';
  if (ephemeral?.volumeClaimTemplate) defaultClaimSpec(ephemeral.volumeClaimTemplate.spec);
  for (const source of [volume, ...(projected?.sources ?? [])]) source.downwardAPI?.items?.forEach(defaultFieldSource);
  for (const { serviceAccountToken } of projected?.sources ?? []) {
    if (serviceAccountToken) serviceAccountToken.expirationSeconds ??= 3600;
  }
}

export function defaultPodSpec(spec: PodSpec): void {
  spec.containers ??= [];
  spec.dnsPolicy ??= 'ClusterFirst';
  spec.restartPolicy ??= 'Always';
  spec.schedulerName ??= 'default-scheduler';
  spec.securityContext ??= {};
  spec.terminationGracePeriodSeconds ??= 30;
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account) spec.serviceAccount = spec.serviceAccountName = account;
  spec.initContainers?.forEach(defaultContainer);
  for (const container of spec.containers) {
    if (container.restartPolicy) delete container.restartPolicy;
    defaultContainer(container);
  }
  spec.volumes?.forEach(defaultVolume);
}

/** Adds what a Pod gets and a template does not. */
export function defaultPod({ spec }: Pod): void {
  defaultPodSpec(spec);
  spec.enableServiceLinks ??= true;
  if (spec.terminationGracePeriodSeconds < 0) spec.terminationGracePeriodSeconds = 1;
  for (const { resources, ports = [] } of [...spec.containers, ...(spec.initContainers ?? [])]) {
    if (resources?.limits) resources.requests = { ...resources.limits, ...resources.requests };
    if (spec.hostNetwork) for (const port of ports) port.hostPort ??= port.containerPort;
  }
}
