/** Generators that rollouts seldom need. Replay does not load them: their step is a `create -f` of what they made. */
import { encodeBase64 } from '../../kube/base64';
import { printYaml } from '../../kube/manifest/print';
import { ARRAY, BOOL, cut, INT, LIST, STRING } from '../args';
import type { Call, Command } from '../command';
import { KubectlError } from '../failure';
import { readText } from '../manifests';
import { readData } from '../write/configData';
import { type Generator, generatorCommand, unlessEmpty } from '../write/generator';
import { numberOrText, parsePairs } from '../write/pairs';
import { RBAC_GENERATORS } from './createRbac';
import { announce } from './equivalent';

const DOCKER_CONFIG = '.dockerconfigjson';

const registrySecret: Generator = {
  name: 'secret docker-registry',
  kind: 'Secret',
  failure: 'failed to create secret ',
  flags: {
    'docker-server': { type: 'string', default: 'https://index.docker.io/v1/' },
    'docker-username': STRING,
    'docker-password': STRING,
    'docker-email': STRING,
    'from-file': LIST,
  },
  make(call, name) {
    const type = 'kubernetes.io/dockerconfigjson';
    if (call.flags.has('from-file'))
      return { data: { [DOCKER_CONFIG]: Object.values(readData(call, 'Secret', name) ?? {})[0] }, type };
    const [server, username, password, email] = ['server', 'username', 'password', 'email'].map(
      (part) => call.flags.string(`docker-${part}`) || undefined,
    );
    if (!server || !username || !password)
      throw new KubectlError(
        'either --from-file or the combination of --docker-username, --docker-password and --docker-server is required',
      );
    const auths = { [server]: { username, password, email, auth: encodeBase64(`${username}:${password}`) } };
    return { data: { [DOCKER_CONFIG]: encodeBase64(JSON.stringify({ auths })) }, type };
  },
};

const tlsSecret: Generator = {
  name: 'secret tls',
  kind: 'Secret',
  failure: 'failed to create secret ',
  flags: { cert: STRING, key: STRING },
  make(call) {
    if (!call.flags.string('cert') || !call.flags.string('key'))
      throw new KubectlError('key and cert must be specified');
    return {
      data: { 'tls.crt': readPem(call, 'cert', 'certificate'), 'tls.key': readPem(call, 'key', 'key') },
      type: 'kubernetes.io/tls',
    };
  },
};

function readPem(call: Call, flag: string, what: string): string {
  const path = call.flags.string(flag);
  const text = readText(call, path);
  if (text === undefined) throw new KubectlError(`Cannot read file ${path}, open ${path}: no such file or directory`);
  if (!text.includes('-----BEGIN ')) throw new KubectlError(`tls: failed to find any PEM data in ${what} input`);
  return encodeBase64(text);
}

const priorityClass: Generator = {
  name: 'priorityclass',
  aliases: ['pc'],
  kind: 'PriorityClass',
  flags: {
    value: INT,
    description: STRING,
    'global-default': BOOL,
    'preemption-policy': { type: 'string', default: 'PreemptLowerPriority' },
  },
  make: ({ flags }) => ({
    value: flags.int('value'),
    globalDefault: flags.bool('global-default') || undefined,
    description: flags.string('description') || undefined,
    preemptionPolicy: flags.string('preemption-policy'),
  }),
};

const ingress: Generator = {
  name: 'ingress',
  aliases: ['ing'],
  kind: 'Ingress',
  flags: { class: STRING, rule: ARRAY, annotation: ARRAY, 'default-backend': STRING },
  make({ flags }) {
    const fallback = flags.string('default-backend');
    const rules = flags.list('rule').map(parseRule);
    if (rules.length === 0 && !fallback)
      throw new KubectlError(
        'not enough information provided: every ingress has to either specify a default-backend (which catches all traffic) or a list of rules (which catch specific paths)',
      );
    const hosts = [...new Set(rules.map(({ host }) => host))];
    const secured = rules.filter(({ tls }) => tls);
    const secrets = [...new Set(secured.map(({ secretName }) => secretName))];
    return {
      metadata: {
        annotations: parsePairs(
          flags.list('annotation'),
          (item) => `annotation ${item} is invalid and should be in format key=[value]`,
        ),
      },
      spec: {
        ingressClassName: flags.string('class') || undefined,
        defaultBackend: fallback ? backendOf(fallback) : undefined,
        tls: unlessEmpty(
          secrets.map((secretName) => ({
            hosts: unlessEmpty([
              ...new Set(secured.flatMap((rule) => (rule.secretName === secretName && rule.host) || [])),
            ]),
            secretName,
          })),
        ),
        rules: unlessEmpty(
          hosts.map((host) => ({
            host,
            http: { paths: rules.filter((rule) => rule.host === host).map(({ path }) => path) },
          })),
        ),
      },
      status: { loadBalancer: {} },
    };
  },
};

function parseRule(rule: string): { host?: string; path: object; tls: boolean; secretName?: string } {
  const [, host, path, star, backend, tls, secretName] =
    /^([^/=]*)(\/[^=*]*)(\*?)=([\w-]+:[\w-]+)(,tls(?:=([\w.-]+))?)?$/.exec(rule) ?? [];
  if (!backend)
    throw new KubectlError(`rule ${rule} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]`);
  return {
    host: host || undefined,
    path: { path, pathType: star ? 'Prefix' : 'Exact', backend: backendOf(backend) },
    tls: Boolean(tls),
    secretName,
  };
}

function backendOf(text: string): object {
  const [name, typed = ''] = cut(text, ':');
  const port = numberOrText(typed);
  return { service: { name, port: typeof port === 'number' ? { number: port } : { name: port } } };
}

export const OTHER_CREATE_COMMANDS: readonly Command[] = [
  registrySecret,
  tlsSecret,
  priorityClass,
  ingress,
  ...RBAC_GENERATORS,
].map((generator) => ({
  ...generatorCommand(generator, (writer, object) =>
    announce(writer, ['create', '-f', '-'], { '-': printYaml(object) }),
  ),
  hasEquivalents: () => true,
}));
