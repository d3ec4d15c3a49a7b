/**
 * The fields of the simulated kinds, read from the generated table. A row lists a struct's fields as
 * `name:type` and flags.
 *
 *   type   a letter of SCALARS (a string if left out), a struct's name, `[type` for a list, `{type` for a map,
 *          or `|one|other` for a string with fixed choices
 *   !      required                      =      written even when it was left out
 *   ^      patched with $retainKeys      ?      a zero value is kept if it is a string, and dropped if it is not
 *   +key   a list that is merged by that key, or by value if there is none
 */
import type { FieldPath } from '../json';
import { builtInKind } from '../kinds';
import { COMMON_ROWS } from './commonRows.generated';
import { RARE_ROWS } from './rareRows.generated';

const SCALARS = {
  s: 'string',
  b: 'boolean',
  i: 'int32',
  l: 'int64',
  y: 'bytes',
  p: 'IntOrString',
  q: 'Quantity',
  t: 'Time',
  u: 'MicroTime',
  a: 'any',
} as const;

export type ScalarName = (typeof SCALARS)[keyof typeof SCALARS];

export type ValueType =
  | { form: 'scalar'; name: ScalarName; choices?: string[] }
  | { form: 'struct'; name: string }
  | { form: 'list' | 'map'; item: ValueType };

export interface Field {
  name: string;
  type: ValueType;
  required: boolean;
  /** The server writes its zero value when it is left out, as with `resources: {}`. */
  alwaysWritten: boolean;
  /** The server leaves it out when it is `''`, `0` or `false`. */
  dropsZero: boolean;
  retainKeys: boolean;
  /** Set on a list that a strategic patch merges instead of replacing. Empty for a list of plain values. */
  mergeKey?: string;
}

const FIELD = /^(\w+):?([^!=?^+]*)(!)?(=)?(\?)?(\^)?(?:\+(\w*))?$/;
const NO_FIELDS: ReadonlyMap<string, Field> = new Map();
const structs = new Map<string, ReadonlyMap<string, Field>>();

function readType(code: string): ValueType {
  if (code.startsWith('[')) return { form: 'list', item: readType(code.slice(1)) };
  if (code.startsWith('{')) return { form: 'map', item: readType(code.slice(1)) };
  if (code.startsWith('|')) return { form: 'scalar', name: 'string', choices: code.slice(1).split('|') };
  if (code.length > 1) return { form: 'struct', name: code };
  return { form: 'scalar', name: SCALARS[(code || 's') as keyof typeof SCALARS] };
}

function readField(entry: string): [string, Field] {
  const [, name = '', code = '', required, alwaysWritten, exception, retainKeys, mergeKey] = FIELD.exec(entry) ?? [];
  const type = readType(code);
  const isString = type.form === 'scalar' && type.name === 'string';
  const flags = { required: !!required, alwaysWritten: !!alwaysWritten, retainKeys: !!retainKeys };
  return [name, { name, type, ...flags, dropsZero: !alwaysWritten && isString !== !!exception, mergeKey }];
}

/** A function, so that the engine worker can put off loading these. */
function rareRow(struct: string): string | undefined {
  return RARE_ROWS[struct];
}

/** Undefined for a kind that is not simulated. */
export function typeOfKind(kind: string, apiVersion?: string): ValueType | undefined {
  if (!builtInKind(kind)?.simulated || apiVersion === 'events.k8s.io/v1') return undefined;
  return { form: 'struct', name: apiVersion === 'autoscaling/v1' ? `${kind}.v1` : kind };
}

/** The fields of a struct, or of the structs in a list, sorted by name. */
export function fieldsOf(type: ValueType | undefined): ReadonlyMap<string, Field> {
  if (type?.form === 'list') return fieldsOf(type.item);
  if (type?.form !== 'struct') return NO_FIELDS;
  let fields = structs.get(type.name);
  if (!fields) {
    const row = COMMON_ROWS[type.name] ?? rareRow(type.name);
    structs.set(type.name, (fields = new Map(row?.split(' ').map(readField))));
  }
  return fields;
}

/** List positions may be left out of `path`, as they are in `kubectl explain`. */
export function typeAt(kind: string, path: FieldPath, apiVersion?: string): ValueType | undefined {
  let type = typeOfKind(kind, apiVersion);
  for (const step of path) {
    if (type?.form === 'map' || (type?.form === 'list' && typeof step === 'number')) type = type.item;
    else type = fieldsOf(type).get(String(step))?.type;
  }
  return type;
}

export function fieldAt(kind: string, path: FieldPath, apiVersion?: string): Field | undefined {
  return fieldsOf(typeAt(kind, path.slice(0, -1), apiVersion)).get(String(path.at(-1)));
}

/** As `kubectl explain` names it: `[]Container`, `map[string]string`, `integer`. */
export function typeName(type: ValueType): string {
  if ('item' in type) return `${type.form === 'list' ? '[]' : 'map[string]'}${typeName(type.item)}`;
  if (type.form === 'struct') return type.name.replace(/\..*/, '');
  if (type.name === 'int32' || type.name === 'int64') return 'integer';
  if (type.name === 'bytes' || type.name.endsWith('Time')) return 'string';
  return type.name === 'any' ? 'Object' : type.name;
}
