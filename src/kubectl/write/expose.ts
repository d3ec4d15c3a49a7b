import { podTemplateOf } from '../../kube/podTemplate';
import { isKind, type KubeObject, type Labels, type LabelSelector } from '../../kube/types';
import { STRING } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, RECORD_FLAG } from '../commonFlags';
import { KubectlError } from '../failure';
import { findTargets, forEachTarget } from '../targets';
import { CREATE_FLAGS, stamped } from './create';
import { generated, unlessEmpty } from './generator';
import { OVERRIDE_FLAGS, overridden } from './overrides';
import { numberOrText, parseLabels, parsePort } from './pairs';
import { Writer } from './writer';

export const expose: Command = {
  name: 'expose',
  writes: true,
  flags: {
    ...FILE_FLAGS,
    ...CREATE_FLAGS,
    ...RECORD_FLAG,
    ...OVERRIDE_FLAGS,
    name: STRING,
    port: STRING,
    'target-port': STRING,
    protocol: STRING,
    type: STRING,
    selector: STRING,
    labels: { type: 'string', short: 'l' },
    'cluster-ip': STRING,
    'external-ip': STRING,
    'load-balancer-ip': STRING,
    'session-affinity': STRING,
  },
  *run(call) {
    const writer = new Writer(call);
    // `--selector` is the new Service's here, and chooses no targets.
    forEachTarget(findTargets({ ...call, flags: call.flags.without('selector') }), ({ kind, object }) => {
      if (!/^(Pod|Service|ReplicationController|Deployment|ReplicaSet)$/.test(kind.kind))
        throw new KubectlError(`cannot expose a ${kind.kind}${kind.group && `.${kind.group}`}`);
      writer.report(writer.create(stamped(writer, overridden(call, serviceFor(call, object)))), 'exposed');
    });
  },
};

function serviceFor(call: Call, exposed: KubeObject): KubeObject {
  const option = (name: string): string | undefined => call.flags.string(name) || undefined;
  const selector = parseLabels(call.flags.string('selector')) ?? selectorOf(exposed);
  const own = portsOf(exposed);
  const numbers = option('port')?.split(',').map(parsePort) ?? own.map(({ port }) => port);
  if (numbers.length === 0 && option('cluster-ip') !== 'None')
    throw new KubectlError("couldn't find port via --port flag or introspection");
  const ports = numbers.map((port, index) => ({
    name: numbers.length > 1 ? `port-${index + 1}` : undefined,
    protocol:
      option('protocol') ?? (option('port') ? own.find((each) => each.port === port) : own[index])?.protocol ?? 'TCP',
    port,
    targetPort: numberOrText(option('target-port') ?? String(port)),
  }));
  return generated(call, 'Service', option('name') ?? exposed.metadata.name.slice(0, 63), {
    metadata: { labels: parseLabels(call.flags.string('labels')) ?? exposed.metadata.labels },
    spec: {
      ports: unlessEmpty(ports),
      selector,
      clusterIP: option('cluster-ip'),
      type: option('type'),
      externalIPs: option('external-ip')?.split(','),
      sessionAffinity: option('session-affinity'),
      loadBalancerIP: option('load-balancer-ip'),
    },
    status: { loadBalancer: {} },
  });
}

function selectorOf(object: KubeObject): Labels {
  const refuse = (why: string): never => {
    throw new KubectlError(`couldn't retrieve selectors via --selector flag or introspection: ${why}`);
  };
  if (object.kind === 'Pod') return object.metadata.labels ?? refuse('the pod has no labels and cannot be exposed');
  if (isKind(object, 'Service') || isKind(object, 'ReplicationController'))
    return object.spec.selector ?? refuse('the service has no pod selector set');
  const { matchLabels = {}, matchExpressions } = (object.spec as { selector: LabelSelector }).selector;
  return matchExpressions ? refuse("couldn't convert expressions to map-based selector format") : matchLabels;
}

function portsOf(object: KubeObject): { port: number; protocol?: string }[] {
  if (isKind(object, 'Service')) return object.spec.ports ?? [];
  const containers = podTemplateOf(object)?.spec.containers ?? [];
  return containers.flatMap(({ ports = [] }) =>
    ports.map(({ containerPort, protocol }) => ({ port: containerPort, protocol })),
  );
}
