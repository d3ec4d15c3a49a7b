import { hashText, nameSuffix } from '../../engine/core/random';
import { isKind } from '../../kube/types';
import { INT, STRING } from '../args';
import type { Call } from '../command';
import { KubectlError } from '../failure';
import { getNamed, kindNamed } from '../targets';
import { type Body, type Generator, unlessEmpty } from './generator';

const deployment: Generator = {
  name: 'deployment',
  aliases: ['deploy'],
  kind: 'Deployment',
  flags: { image: { type: 'list', required: true }, port: INT, replicas: { type: 'int', short: 'r', default: '1' } },
  make({ flags, trailing }, name) {
    const images = flags.list('image');
    if (images.length > 1 && trailing.length > 0)
      throw new KubectlError('cannot specify multiple --image options and command');
    const containers = images.map((image, index) => ({
      name: containerName(image),
      image,
      command: unlessEmpty(trailing),
      ports: index === 0 && flags.int('port') > 0 ? [{ containerPort: flags.int('port') }] : undefined,
      resources: {},
    }));
    const labels = { app: name };
    const template = { metadata: { labels }, spec: { containers } };
    return {
      metadata: { labels },
      spec: { replicas: flags.int('replicas'), selector: { matchLabels: labels }, template, strategy: {} },
      status: {},
    };
  },
};

const job: Generator = {
  name: 'job',
  kind: 'Job',
  flags: { image: STRING, from: STRING },
  make(call, name) {
    const from = call.flags.string('from');
    if (!from === !call.flags.string('image')) throw new KubectlError('either --image or --from must be specified');
    if (from && call.trailing.length > 0) throw new KubectlError('cannot specify --from and command');
    return { ...(from ? fromCronJob(call, from) : { spec: jobSpec(call, name, 'Never') }), status: {} };
  },
};

const cronJob: Generator = {
  name: 'cronjob',
  aliases: ['cj'],
  kind: 'CronJob',
  flags: { image: { type: 'string', required: true }, schedule: { type: 'string', required: true }, restart: STRING },
  make(call, name) {
    const spec = jobSpec(call, name, call.flags.string('restart') || 'OnFailure');
    return { spec: { schedule: call.flags.string('schedule'), jobTemplate: { metadata: { name }, spec } }, status: {} };
  },
};

export const WORKLOAD_GENERATORS: readonly Generator[] = [deployment, job, cronJob];

/** The image's last path element. One that is no valid name is mended, and made unique. */
function containerName(image: string): string {
  const name = image.replace(/^.*\//, '').replace(/[:@].*/, '');
  return /[_.]/.test(name) ? `${name.replace(/[_.]/g, '-')}-${nameSuffix(hashText(image))}` : name;
}

function jobSpec({ flags, trailing }: Call, name: string, restartPolicy: string): object {
  const container = { name, image: flags.string('image'), command: unlessEmpty(trailing), resources: {} };
  return { template: { metadata: {}, spec: { containers: [container], restartPolicy } } };
}

function fromCronJob(call: Call, from: string): Body {
  const [type = '', name] = from.split('/');
  const { kind } = kindNamed(type);
  if (!name) throw new KubectlError('resource(s) were provided, but no name was specified');
  const source = getNamed(call, kind, name);
  if (!isKind(source, 'CronJob')) throw new KubectlError(`unknown object type *v1.${kind}`);
  const { metadata, spec } = source.spec.jobTemplate;
  return {
    metadata: {
      labels: metadata?.labels,
      annotations: { 'cronjob.kubernetes.io/instantiate': 'manual', ...metadata?.annotations },
      ownerReferences: [
        { apiVersion: source.apiVersion, kind, name, uid: source.metadata.uid ?? '', controller: true },
      ],
    },
    spec,
  };
}
