import { compare, sortedEntries } from '../../../kube/order';
import type {
  Container,
  ContainerState,
  ContainerStatus,
  Pod,
  PodSpec,
  Probe,
  ResourceList,
} from '../../../kube/types';
import { longDate } from '../age';
import { titleCase } from '../cells';
import { environment } from './environment';
import { field, indent, type Lines, section, sectionOrNone } from './lines';

/** Of a Pod, with their statuses, or of a template, where each name is indented by one space less. */
export function containers(spec: PodSpec, pod?: Pod): Lines {
  const step = pod ? 2 : 1;
  const statuses = [...(pod?.status.initContainerStatuses ?? []), ...(pod?.status.containerStatuses ?? [])];
  const describe = (container: Container): Lines => {
    const status = statuses.find(({ name }) => name === container.name);
    return section(container.name, containerLines(container, status, pod), step);
  };
  return [
    section('Init Containers', spec.initContainers?.map(describe), step),
    section('Containers', spec.containers.map(describe), step),
  ];
}

function containerLines(container: Container, status: ContainerStatus | undefined, pod: Pod | undefined): Lines {
  const splitLines = (text: string): string[] => text.split('\n');
  return [
    status && field('Container ID', status.containerID ?? ''),
    field('Image', container.image),
    status && field('Image ID', status.imageID),
    ports('Port', container, 'containerPort'),
    ports('Host Port', container, 'hostPort'),
    seccompProfile(container.securityContext?.seccompProfile, 2),
    section('Command', container.command?.map(splitLines)),
    section('Args', container.args?.map(splitLines)),
    status && [
      state('State', status.state),
      status.lastState?.terminated && state('Last State', status.lastState),
      field('Ready', titleCase(status.ready)),
      field('Restart Count', status.restartCount),
    ],
    resources(container.resources),
    probe('Liveness', container.livenessProbe),
    probe('Readiness', container.readinessProbe),
    probe('Startup', container.startupProbe),
    environment(container, pod),
    mounts(container),
  ];
}

function ports(label: string, { ports = [] }: Container, side: 'containerPort' | 'hostPort'): Lines {
  const texts = ports.map((port) => `${port[side] ?? 0}/${port.protocol}${port.name ? ` (${port.name})` : ''}`);
  return field(texts.length > 1 ? `${label}s` : label, texts.join(', ') || '<none>');
}

export function seccompProfile(
  profile: { type: string; localhostProfile?: string } | undefined,
  spaces: number,
): Lines {
  return [field('SeccompProfile', profile?.type), indent(field('LocalhostProfile', profile?.localhostProfile), spaces)];
}

export function resourceList(heading: string, list: ResourceList | undefined): Lines {
  return section(
    heading,
    sortedEntries(list).map(([name, quantity]) => field(name, quantity)),
  );
}

export function resources({ limits, requests }: Container['resources'] = {}): Lines {
  return [resourceList('Limits', limits), resourceList('Requests', requests)];
}

function state(label: string, { running, terminated, waiting }: ContainerState = {}): Lines {
  if (running) return [field(label, 'Running'), indent(field('Started', longDate(running.startedAt)))];
  if (!terminated) return [field(label, 'Waiting'), indent(field('Reason', waiting?.reason))];
  return [
    field(label, 'Terminated'),
    indent([
      field('Reason', terminated.reason),
      field('Message', terminated.message),
      field('Exit Code', terminated.exitCode),
      field('Signal', terminated.signal),
      field('Started', longDate(terminated.startedAt)),
      field('Finished', longDate(terminated.finishedAt)),
    ]),
  ];
}

function probe(label: string, probe: Probe | undefined): Lines {
  if (!probe) return undefined;
  const timing = `delay=${probe.initialDelaySeconds ?? 0}s timeout=${probe.timeoutSeconds}s period=${probe.periodSeconds}s`;
  return field(
    label,
    `${probeAction(probe)} ${timing} #success=${probe.successThreshold} #failure=${probe.failureThreshold}`,
  );
}

function probeAction({ exec, httpGet, tcpSocket, grpc }: Probe): string {
  if (exec) return `exec [${exec.command?.join(' ') ?? ''}]`;
  if (tcpSocket) return `tcp-socket ${tcpSocket.host ?? ''}:${tcpSocket.port}`;
  if (grpc) return `grpc <pod>:${grpc.port} ${grpc.service ?? ''}`;
  if (!httpGet) return 'unknown';
  const { scheme = 'HTTP', host = '', port, path = '' } = httpGet;
  const escaped = path.replace(/^(?=[^/])/, '/').replace(/[ "#%<>?\\^`{|}]/g, encodeURIComponent);
  return `http-get ${scheme.toLowerCase()}://${host}:${port}${escaped}`;
}

function mounts({ volumeMounts = [] }: Container): Lines {
  const lines = volumeMounts
    .toSorted((a, b) => compare(a.mountPath, b.mountPath))
    .map(({ mountPath, name, readOnly, subPath }) => {
      return `${mountPath} from ${name} (${readOnly ? 'ro' : 'rw'}${subPath ? `,path=${JSON.stringify(subPath)}` : ''})`;
    });
  return sectionOrNone('Mounts', lines);
}
