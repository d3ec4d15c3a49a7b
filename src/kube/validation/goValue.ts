/**
 * Some complaints quote a whole struct, as the server's internal Go type: capitalised names, every field present, in
 * an order that the API's schema does not tell. The structs that users meet in such messages are laid out here.
 */
import { isJsonObject } from '../json';
import { type Field, fieldsOf, type ValueType } from '../schema/schema';
import { zeroScalar } from '../schema/scalars';
import type { Json, JsonObject } from '../types';
import { Shown } from './report';

/** A `*` marks a field that shows as null when it is absent, though its type suggests a zero value. */
const LAYOUTS: Partial<Record<string, string>> = {
  Container:
    'Name Image Command Args WorkingDir Ports EnvFrom Env Resources ResizePolicy *RestartPolicy RestartPolicyRules ' +
    'VolumeMounts VolumeDevices LivenessProbe ReadinessProbe StartupProbe Lifecycle TerminationMessagePath ' +
    'TerminationMessagePolicy ImagePullPolicy SecurityContext Stdin StdinOnce TTY',
  ContainerPort: 'Name HostPort ContainerPort Protocol HostIP',
  DaemonSetUpdateStrategy: 'Type RollingUpdate',
  DeploymentStrategy: 'Type RollingUpdate',
  HTTPGetAction: 'Path Port Host Scheme HTTPHeaders',
  PersistentVolumeClaimSpec:
    'AccessModes Selector Resources VolumeName StorageClassName VolumeMode DataSource DataSourceRef *VolumeAttributesClassName',
  PodDisruptionBudgetSpec: 'MinAvailable Selector MaxUnavailable *UnhealthyPodEvictionPolicy',
  PodSecurityContext:
    'HostNetwork HostPID HostIPC *ShareProcessNamespace *HostUsers SELinuxOptions WindowsOptions RunAsUser RunAsGroup ' +
    'RunAsNonRoot SupplementalGroups *SupplementalGroupsPolicy FSGroup *FSGroupChangePolicy Sysctls SeccompProfile ' +
    'AppArmorProfile *SELinuxChangePolicy',
  PodSpec:
    'Volumes InitContainers Containers EphemeralContainers RestartPolicy TerminationGracePeriodSeconds ' +
    'ActiveDeadlineSeconds DNSPolicy NodeSelector ServiceAccountName AutomountServiceAccountToken NodeName ' +
    'SecurityContext ImagePullSecrets Hostname Subdomain SetHostnameAsFQDN Affinity SchedulerName Tolerations ' +
    'HostAliases PriorityClassName Priority *PreemptionPolicy DNSConfig ReadinessGates RuntimeClassName Overhead ' +
    'EnableServiceLinks TopologySpreadConstraints OS SchedulingGates ResourceClaims Resources *HostnameOverride',
  Probe:
    'Exec HTTPGet TCPSocket GRPC InitialDelaySeconds TimeoutSeconds PeriodSeconds SuccessThreshold FailureThreshold ' +
    'TerminationGracePeriodSeconds',
  ResourceRequirements: 'Limits Requests Claims',
  RollingUpdateStatefulSetStrategy: 'Partition MaxUnavailable',
  RollingUpdateDeployment: 'MaxUnavailable MaxSurge',
  ServicePort: 'Name Protocol *AppProtocol Port TargetPort NodePort',
  StatefulSetUpdateStrategy: 'Type RollingUpdate',
  SuccessPolicyRule: '*SucceededIndexes SucceededCount',
  Taint: 'Key Value Effect TimeAdded',
  Toleration: 'Key Operator Value Effect TolerationSeconds',
  VolumeMount: 'Name ReadOnly *RecursiveReadOnly MountPath SubPath *MountPropagation SubPathExpr',
};

function zeroOf(field: Field | undefined): Json {
  // The only fields that the schema lacks are the host flags, which Go keeps in the Pod's security context.
  if (!field) return false;
  return field.dropsZero && field.type.form === 'scalar' ? zeroScalar(field.type.name) : null;
}

function toGo(value: unknown, type: ValueType | undefined): unknown {
  if (Array.isArray(value) && type?.form === 'list') return value.map((item) => toGo(item, type.item));
  if (!isJsonObject(value) || type?.form !== 'struct') return value;
  if (type.name === 'LabelSelector')
    return { matchLabels: value.matchLabels, matchExpressions: value.matchExpressions };

  const fields = [...fieldsOf(type).values()];
  const names =
    LAYOUTS[type.name]?.split(' ') ?? fields.map(({ name }) => name.charAt(0).toUpperCase() + name.slice(1));
  const struct: JsonObject = {};
  for (const entry of names) {
    const name = entry.replace('*', '');
    const field = fields.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    struct[name] = (toGo(field && value[field.name], field?.type) as Json) ?? (name === entry ? zeroOf(field) : null);
  }
  return struct;
}

export function goValue(value: unknown, structName: string, indent?: number): Shown {
  return new Shown(JSON.stringify(toGo(value ?? null, { form: 'struct', name: structName }), null, indent));
}

const CONTEXT_LINES = 3;

/** The unified diff that follows a complaint about an immutable spec: one hunk, from the first change to the last. */
export function goDiff(previous: unknown, next: unknown, structName: string): string {
  const [before = [], after = []] = [previous, next].map((value) => goValue(value, structName, 1).text.split('\n'));
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const first = Math.max(0, head - CONTEXT_LINES);
  const span = (lines: string[]): string => `${first + 1},${lines.length - Math.max(0, tail - CONTEXT_LINES) - first}`;
  const marked = (sign: string, lines: string[]): string => lines.map((line) => `${sign}${line}\n`).join('');
  return [
    `@@ -${span(before)} +${span(after)} @@\n`,
    marked(' ', before.slice(first, head)),
    marked('-', before.slice(head, before.length - tail)),
    marked('+', after.slice(head, after.length - tail)),
    marked(' ', before.slice(before.length - tail).slice(0, CONTEXT_LINES)),
  ].join('');
}
