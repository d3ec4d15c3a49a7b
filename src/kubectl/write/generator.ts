import { kindInfo } from '../../kube/kinds';
import type { KubeObject, ObjectMeta } from '../../kube/types';
import type { FlagTable } from '../args';
import type { Call, Command } from '../command';
import { prefixing, usageError } from '../failure';
import { CREATE_FLAGS, stamped } from './create';
import { Writer } from './writer';

/** An object's own fields, in the order in which kubectl prints them as JSON. */
export interface Body {
  metadata?: Partial<ObjectMeta>;
  [field: string]: unknown;
}

/** A `kubectl create KIND NAME` command. */
export interface Generator {
  /** The words after `create`. */
  name: string;
  aliases?: readonly string[];
  kind: string;
  flags?: FlagTable;
  /** What comes before the server's message when it refuses, if not `failed to create NAME: `. */
  failure?: string;
  make: (call: Call, name: string) => Body;
}

/** A new object. It names its namespace only if the command line did. */
export function generated({ flags }: Call, kind: string, name: string, { metadata, ...fields }: Body): KubeObject {
  const { apiVersion, namespaced } = kindInfo(kind);
  const namespace = (namespaced && flags.string('namespace')) || undefined;
  return { kind, apiVersion, metadata: { name, namespace, ...metadata }, ...fields };
}

/** `onCreated` is told of the object as it was sent. */
export function generatorCommand(
  generator: Generator,
  onCreated?: (writer: Writer, object: KubeObject) => void,
): Command {
  const { name, aliases, kind, flags, make, failure = `failed to create ${name}: ` } = generator;
  return {
    name: `create ${name}`,
    aliases,
    writes: true,
    flags: { ...CREATE_FLAGS, ...flags },
    *run(call) {
      const [typed] = call.args;
      if (typed === undefined || call.args.length > 1)
        throw usageError(call, `exactly one NAME is required, got ${call.args.length}`);
      const writer = new Writer(call);
      const object = stamped(writer, generated(call, kind, typed, make(call, typed)));
      const create = (): KubeObject => writer.create(object);
      writer.report(failure ? prefixing(failure, create) : create(), 'created');
      onCreated?.(writer, object);
    },
  };
}

/** For a field that is left out when it is an empty list. */
export function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}
