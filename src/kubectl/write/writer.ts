import { timestamp } from '../../engine/core/clock';
import { DecodeError } from '../../kube/decode';
import { ApiError } from '../../kube/errors';
import { goText } from '../../kube/goText';
import type { Json, KubeObject } from '../../kube/types';
import { parseArgs } from '../args';
import type { Call } from '../command';
import { KubectlError, rewording } from '../failure';
import { FORMATS, unknownFormat } from '../outputFormats';
import { qualifiedName } from '../targets';
import { serverWarnings } from './serverWarnings';

export const CHANGE_CAUSE = 'kubernetes.io/change-cause';

type DryRun = 'none' | 'client' | 'server';
type Validation = 'strict' | 'warn' | 'ignore';

export function annotated<T extends KubeObject>(object: T, key: string, value: string): T {
  return { ...object, metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, [key]: value } } };
}

/** What kubectl makes up itself lists its kind first, and keeps the order of its fields in JSON. */
export function isGenerated(object: KubeObject): boolean {
  return Object.keys(object)[0] === 'kind';
}

function unversioned(object: KubeObject): KubeObject {
  const { resourceVersion: _, ...metadata } = object.metadata;
  return { ...object, metadata };
}

/** A command's way to the API server and to its output, as `--dry-run`, `--validate`, `--record` and `-o` shape it. */
export class Writer {
  readonly dryRun: DryRun;
  /** `-o` asks for the objects themselves. */
  readonly printsObjects: boolean;
  private readonly validation: Validation;
  private objectsPrinted = 0;

  constructor(
    readonly call: Call,
    dryRun?: DryRun,
  ) {
    const { flags } = call;
    this.dryRun = dryRun ?? dryRunOf(call);
    this.validation = validationOf(flags.string('validate') || 'warn');
    const output = flags.string('output');
    if (output && !FORMATS.includes(output.replace(/=.*/s, ''))) throw unknownFormat(output, FORMATS);
    this.printsObjects = output ? output !== 'name' : flags.has('template');
  }

  /** Nothing reaches the server. */
  get isLocal(): boolean {
    return this.dryRun === 'client' || this.call.flags.bool('local');
  }

  get dryRunNote(): string {
    return { none: '', client: ' (dry run)', server: ' (server dry run)' }[this.dryRun];
  }

  /** kubectl leaves out the resource version, so that a saved copy of an object can be created again. */
  create(object: KubeObject): KubeObject {
    return this.send('create', unversioned(object));
  }

  /** Stores a changed copy even if the object was written after it was read, as a patch would. */
  update(object: KubeObject): KubeObject {
    return this.replace(unversioned(object));
  }

  replace(object: KubeObject): KubeObject {
    return this.send('replace', object);
  }

  /** Stores the result of a strategic merge patch. The server quotes the patch when the result does not decode. */
  patch(patched: KubeObject, patch: Json): KubeObject {
    return rewording(
      () => this.replace(patched),
      (error) => (error instanceof DecodeError ? undecodablePatch(goText(patch), conversionText(error.why)) : error),
    );
  }

  /** With `--record`, the object with this command line as its change-cause. */
  recorded<T extends KubeObject>(object: T): T {
    const { argv, trailing, flags } = this.call;
    if (!flags.bool('record')) return object;
    return annotated(
      object,
      CHANGE_CAUSE,
      ['kubectl', ...parseArgs(argv, flags.table).args, ...trailing, ...flags.toArgs()].join(' '),
    );
  }

  /** Says `deployment.apps/web created`, or prints the object if `-o` asks for that. */
  report(object: KubeObject, operation: string, note: string = this.dryRunNote): void {
    const { flags, out, printObject } = this.call;
    const output = flags.string('output');
    if (!this.printsObjects) return out(`${qualifiedName(object)}${output ? '' : ` ${operation}${note}`}\n`);
    if (output === 'yaml' && this.objectsPrinted++ > 0) out('---\n');
    const keepsOrder = output === 'json' && isGenerated(object);
    out(keepsOrder ? `${JSON.stringify(object, null, 4)}\n` : (printObject?.(object, flags) ?? ''));
  }

  private send(method: 'create' | 'replace', object: KubeObject): KubeObject {
    if (this.isLocal) return object;
    const { cluster, namespace, err } = this.call;
    const previous = cluster.api.find(object.kind, object.metadata.namespace ?? namespace, object.metadata.name);
    const unknown: string[] = [];
    const stored = cluster.api[method](object, {
      namespace: object.metadata.namespace ?? namespace,
      dryRun: this.dryRun === 'server',
      unknownFields: this.validation === 'strict' ? 'refuse' : (text) => unknown.push(text),
    });
    const warnings = [...serverWarnings(stored, previous), ...(this.validation === 'warn' ? unknown : [])];
    for (const warning of warnings) err(`Warning: ${warning}\n`);
    return stored;
  }
}

export function undecodablePatch(shown: string, why: string): ApiError {
  const cause = { path: 'patch', text: `Invalid value: ${JSON.stringify(shown)}: ${why}` };
  return new ApiError('Invalid', ` "" is invalid: patch: ${cause.text}`, {
    kind: '',
    group: '',
    name: '',
    causes: [cause],
  });
}

/** A strategic merge converts maps to objects without going through JSON, and so has other words for a wrong type. */
function conversionText(why: string): string {
  const [, found, fraction, wanted] = /cannot unmarshal (\w+)( \S*\.)?.* of type (\S+)$/.exec(why) ?? [];
  if (!found || !wanted) return why;
  const goKind = { object: 'map', array: 'slice', number: fraction ? 'float64' : 'int64' }[found] ?? found;
  if (/^(\[\]|map)/.test(wanted)) return `cannot restore ${wanted.startsWith('map') ? 'map' : 'slice'} from ${goKind}`;
  if (wanted.includes('.')) return `cannot restore struct from: ${goKind}`;
  return found === 'number' ? `cannot convert ${goKind} to ${wanted}` : `unrecognized type: ${wanted}`;
}

function dryRunOf({ flags, err, cluster }: Call): DryRun {
  const value = flags.string('dry-run') || 'none';
  if (value === 'none' || value === 'client' || value === 'server') return value;
  if (!/^(unchanged|true|false)$/.test(value))
    throw new KubectlError(`Invalid dry-run value (${value}). Must be "none", "server", or "client".`);
  const meaning = value === 'false' ? 'none' : 'client';
  const time = timestamp(cluster.clock.nowMs).replace(/.*-(..)-(..)T(.*)Z/, '$1$2 $3.000000');
  const what =
    value === 'unchanged' ? '731] --dry-run is deprecated' : `745] --dry-run=${value} is deprecated (boolean value)`;
  err(`W${time}       1 helpers.go:${what} and can be replaced with --dry-run=${meaning}.\n`);
  return meaning;
}

function validationOf(value: string): Validation {
  const meaning = value === 'true' ? 'strict' : value === 'false' ? 'ignore' : value;
  if (meaning === 'strict' || meaning === 'warn' || meaning === 'ignore') return meaning;
  throw new KubectlError(
    `invalid - validate option "${value}"; must be one of: strict (or true), warn, ignore (or false)`,
  );
}
