import type { KubeObject } from '../../kube/types';
import { ARRAY, BOOL, STRING } from '../args';
import type { Call, Command } from '../command';
import { RECORD_FLAG } from '../commonFlags';
import { KubectlError, usageError } from '../failure';
import { CREATE_FLAGS, stamped } from './create';
import { generated, unlessEmpty } from './generator';
import { OVERRIDE_FLAGS, overridden } from './overrides';
import { parseLabels, parsePairs, parsePort } from './pairs';
import { Writer } from './writer';

/** An optional registry, a lower-case path, an optional tag and an optional digest. */
const IMAGE_REFERENCE = /^([\w.-]+(:\d+)?\/)?[a-z0-9][a-z0-9._/-]*(:\w[\w.-]{0,127})?(@[\w+.-]+:[0-9a-fA-F]{32,})?$/;

/** Makes the Pod and leaves it. The terminal's own `run` adds attaching to it. */
export const run: Command = {
  name: 'run',
  writes: true,
  flags: {
    ...CREATE_FLAGS,
    ...RECORD_FLAG,
    ...OVERRIDE_FLAGS,
    image: { type: 'string', required: true },
    'image-pull-policy': STRING,
    port: STRING,
    env: ARRAY,
    annotations: ARRAY,
    labels: { type: 'string', short: 'l' },
    restart: { type: 'string', default: 'Always' },
    command: BOOL,
    expose: BOOL,
    privileged: BOOL,
    rm: BOOL,
    attach: BOOL,
    quiet: { type: 'bool', short: 'q' },
    'pod-running-timeout': { type: 'duration', default: '1m' },
    stdin: { type: 'bool', short: 'i' },
    tty: { type: 'bool', short: 't' },
  },
  *run(call) {
    const writer = new Writer(call);
    const [name] = call.args;
    if (name === undefined) throw usageError(call, 'NAME is required for run');
    checkRunFlags(call);
    const labels = parseLabels(call.flags.string('labels'));
    const selector = labels ?? { run: name };
    const annotations = parsePairs(call.flags.list('annotations'), (item) => `unexpected annotation spec: ${item}`);
    const pod = generated(call, 'Pod', name, {
      metadata: { labels: selector, annotations },
      spec: podSpec(call, name),
      status: {},
    });
    const create = (object: KubeObject): KubeObject => writer.create(stamped(writer, object));
    const stored = create(overridden(call, pod));
    if (call.flags.bool('expose')) {
      const port = parsePort(call.flags.string('port'));
      const spec = { ports: [{ protocol: 'TCP', port, targetPort: port }], selector };
      writer.report(
        create(generated(call, 'Service', name, { metadata: { labels }, spec, status: { loadBalancer: {} } })),
        'created',
      );
      // kubectl does write this separator twice.
      if (call.flags.string('output') === 'yaml' && writer.isLocal) call.out('---\n');
    }
    writer.report(stored, 'created');
  },
};

export function checkRunFlags(call: Call): void {
  const { flags } = call;
  const [image, restart, pull] = [flags.string('image'), flags.string('restart'), flags.string('image-pull-policy')];
  if (!IMAGE_REFERENCE.test(image)) throw new KubectlError(`Invalid image name "${image}": invalid reference format`);
  if (flags.bool('tty') && !flags.bool('stdin'))
    throw usageError(call, '-i/--stdin is required for containers with -t/--tty=true');
  if (flags.bool('expose') && !flags.string('port'))
    throw usageError(call, '--port must be set when exposing a service');
  if (!/^(Always|OnFailure|Never)$/.test(restart)) throw usageError(call, `invalid restart policy: ${restart}`);
  if (!/^(Always|IfNotPresent|Never|)$/.test(pull)) throw usageError(call, `invalid image pull policy: ${pull}`);
}

function podSpec({ args, trailing, flags }: Call, name: string): object {
  const env = Object.entries(parsePairs(flags.list('env'), (item) => `invalid env: ${item}`) ?? {});
  const stdin = flags.bool('stdin') || undefined;
  const container = {
    name,
    image: flags.string('image'),
    [flags.bool('command') ? 'command' : 'args']: unlessEmpty([...args.slice(1), ...trailing]),
    ports: flags.string('port') ? [{ containerPort: parsePort(flags.string('port')) }] : undefined,
    env: unlessEmpty(env.map(([key, value]) => ({ name: key, value: value || undefined }))),
    resources: {},
    imagePullPolicy: flags.string('image-pull-policy') || undefined,
    securityContext: flags.bool('privileged') ? { privileged: true } : undefined,
    stdin,
    stdinOnce: stdin,
    tty: flags.bool('tty') || undefined,
  };
  return { containers: [container], restartPolicy: flags.string('restart'), dnsPolicy: 'ClusterFirst' };
}
