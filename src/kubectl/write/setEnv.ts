import { decodeBase64 } from '../../kube/base64';
import { valueAt } from '../../kube/json';
import type { Container, KubeObject } from '../../kube/types';
import { BOOL, LIST, STRING } from '../args';
import type { Call, Command } from '../command';
import { KubectlError } from '../failure';
import { readText } from '../manifests';
import { getNamed, kindNamed, requireTargets } from '../targets';
import { envFileLines } from './configData';
import { checkEnvName, splitChanges } from './pairs';
import { CONTAINERS_FLAG, containersMatching, editTemplates, SET_FLAGS } from './templateEdit';
import { Writer } from './writer';

type EnvVar = NonNullable<Container['env']>[number];

export const setEnv: Command = {
  name: 'set env',
  writes: true,
  flags: {
    ...SET_FLAGS,
    ...CONTAINERS_FLAG,
    env: { type: 'array', short: 'e' },
    from: STRING,
    keys: LIST,
    prefix: STRING,
    list: BOOL,
    resolve: BOOL,
    overwrite: { type: 'bool', default: 'true' },
  },
  *run(call) {
    const { flags } = call;
    const writer = new Writer(call);
    if (flags.bool('list') && flags.has('output'))
      throw new KubectlError('--list and --output may not be specified together');
    const { args, variables, removed } = readEnvChanges(call);
    const values = new Map(variables.map(({ name, value }) => [name, value]));
    const pattern = flags.string('containers');
    editTemplates(writer, requireTargets(call, { args }), {
      operation: 'env updated',
      failure: 'failed to patch env update to pod template: ',
      edit(spec, _, { kind, object }) {
        const { name } = object.metadata;
        const found = containersMatching(spec, pattern);
        if (found.length === 0)
          call.err(`Warning: ${kind.kind}/${name} does not have any containers matching "${pattern}"\n`);
        for (const container of found) {
          const { env = [] } = container;
          const clash = env.find((old) => values.has(old.name) && values.get(old.name) !== old.value);
          if (clash && !flags.bool('overwrite'))
            throw new KubectlError(
              `${kind.plural}/${name} '${clash.name}' already has a value (${clash.value ?? ''}), and --overwrite is false`,
            );
          const merged = new Map([...env, ...variables].map((variable) => [variable.name, variable]));
          const kept = [...merged.values()].filter((variable) => !removed.has(variable.name));
          if (flags.bool('list'))
            call.out(
              [
                `# ${kind.kind} ${name}, container ${container.name}`,
                ...kept.map((variable) => listed(call, variable, object)),
                '',
              ].join('\n'),
            );
          else container.env = kept.length > 0 ? kept : undefined;
        }
      },
    });
  },
};

function readEnvChanges(call: Call): { args: string[]; variables: EnvVar[]; removed: Set<string> } {
  const expand = (words: string[]): string[] =>
    words.flatMap((word) => (word === '-' ? envFileLines(readText(call, '-') ?? '') : word));
  const typed = splitChanges(expand(call.args), 'environment');
  const flagged = splitChanges(expand(call.flags.list('env')), 'environment');
  if (flagged.args.length > 0) throw new KubectlError(`unknown environment variable: ${flagged.args[0]}`);
  const literal = [...flagged.set, ...typed.set].map(([name, value]) => {
    const problems = checkEnvName(name).join(';');
    if (problems) throw new KubectlError(`"${name}" is not a valid key name: ${problems}`);
    return { name, value: value || undefined };
  });
  const prefix = call.flags.string('prefix');
  const variables = [...literal, ...imported(call)].map((variable) => ({ ...variable, name: prefix + variable.name }));
  const removed = new Set([...flagged.remove, ...typed.remove]);
  if (literal.some(({ name }) => removed.has(name)))
    throw new KubectlError('can not both modify and remove the same environment variable in the same command');
  return { args: typed.args, variables, removed };
}

/** `--from=configmap/NAME`: a variable that refers to each key. */
function imported(call: Call): EnvVar[] {
  const [type, name = ''] = call.flags.string('from').split('/');
  if (!type) return [];
  const source = getNamed(call, kindNamed(type).kind, name);
  if (source.kind !== 'ConfigMap' && source.kind !== 'Secret')
    throw new KubectlError('unsupported resource specified in --from');
  const wanted = new Set(call.flags.list('keys'));
  const keys = Object.keys(valueAt(source, ['data']) ?? {}).filter((key) => wanted.size === 0 || wanted.has(key));
  return keys.sort().map((key) => {
    const variable = key.replace(/\W/g, '_').toUpperCase();
    if (variable !== key) call.err(`Warning: key ${key} transferred to ${variable}\n`);
    return {
      name: variable,
      valueFrom: { [source.kind === 'Secret' ? 'secretKeyRef' : 'configMapKeyRef']: { name, key } },
    };
  });
}

function listed(call: Call, { name, value = '', valueFrom }: EnvVar, owner: KubeObject): string {
  if (!valueFrom) return `${name}=${value}`;
  const { secretKeyRef, configMapKeyRef, fieldRef, resourceFieldRef } = valueFrom;
  const reference = secretKeyRef ?? configMapKeyRef;
  if (!reference)
    return `# ${name} from ${fieldRef ? `field path ${fieldRef.fieldPath}` : `resource field ${resourceFieldRef?.containerName ?? ''}${resourceFieldRef?.resource}`}`;
  const kind = secretKeyRef ? 'Secret' : 'ConfigMap';
  const source = call.cluster.api.find(kind, owner.metadata.namespace ?? call.namespace, reference.name ?? '');
  const stored = valueAt(source, ['data', reference.key]);
  if (call.flags.bool('resolve') && typeof stored === 'string')
    return `${name}=${secretKeyRef ? decodeBase64(stored) : stored}`;
  return `# ${name} from ${kind.toLowerCase()} ${reference.name}, key ${reference.key}`;
}
