import { copyJson, type FieldPath, isJsonObject, setKey } from '../json';
import type { Json, JsonObject } from '../types';
import { readScalar, Unreadable, zeroScalar } from './scalars';
import { type Field, fieldsOf, type ValueType } from './schema';

export type Fault = { path: FieldPath } & (
  | { code: 'unknownField'; parent: ValueType }
  | { code: 'wrongType'; expected: ValueType; value: unknown }
  | { code: 'unreadable'; expected: ValueType; value: unknown; text: string }
);

interface Walk {
  path: (string | number)[];
  faults: Fault[];
}

const alwaysWrittenFields = new WeakMap<object, Field[]>();

function withZeroFields(struct: JsonObject, fields: ReadonlyMap<string, Field>): JsonObject {
  let always = alwaysWrittenFields.get(fields);
  if (!always) {
    // An empty status is left to whoever stores the object.
    always = [...fields.values()].filter(({ alwaysWritten, name }) => alwaysWritten && name !== 'status');
    alwaysWrittenFields.set(fields, always);
  }
  for (const { name, type } of always) struct[name] ??= zeroOf(type);
  return struct;
}

function zeroOf(type: ValueType): Json {
  if (type.form === 'scalar') return zeroScalar(type.name);
  return type.form === 'list' ? [] : withZeroFields({}, fieldsOf(type));
}

function isDropped(value: Json, { type, dropsZero }: Field): boolean {
  if (type.form === 'list' || type.form === 'map') return Object.keys(value ?? {}).length === 0;
  return dropsZero && !value;
}

function conformChild(value: unknown, step: string | number, type: ValueType, walk: Walk): Json | undefined {
  if (value == null) return undefined;
  walk.path.push(step);
  const result = conformValue(value, type, walk);
  walk.path.pop();
  return result;
}

function conformStruct(input: JsonObject, type: ValueType, walk: Walk): JsonObject {
  const fields = fieldsOf(type);
  const struct: JsonObject = {};
  // kubectl sorts keys before it sends them, which decides the order of the server's complaints.
  for (const key of Object.keys(input).sort()) {
    const field = fields.get(key);
    if (field) {
      const value = conformChild(input[key], key, field.type, walk);
      if (value !== undefined && !isDropped(value, field)) struct[key] = value;
    } else if (input[key] !== undefined) {
      walk.faults.push({ code: 'unknownField', path: [...walk.path, key], parent: type });
    }
  }
  return withZeroFields(struct, fields);
}

function conformValue(value: unknown, type: ValueType, walk: Walk): Json | undefined {
  if (type.form === 'scalar') {
    const scalar = type.name === 'any' ? copyJson(value) : readScalar(type.name, value);
    if (scalar instanceof Unreadable) {
      walk.faults.push({ code: 'unreadable', path: [...walk.path], expected: type, value, text: scalar.text });
      return undefined;
    }
    if (scalar !== undefined) return scalar;
  } else if (type.form === 'list') {
    if (Array.isArray(value)) {
      return value.map((item, index) => conformChild(item, index, type.item, walk) ?? zeroOf(type.item));
    }
  } else if (isJsonObject(value)) {
    if (type.form === 'struct') return conformStruct(value, type, walk);
    const map: JsonObject = {};
    for (const key of Object.keys(value).sort()) {
      if (value[key] !== undefined)
        setKey(map, key, conformChild(value[key], key, type.item, walk) ?? zeroOf(type.item));
    }
    return map;
  }
  walk.faults.push({ code: 'wrongType', path: [...walk.path], expected: type, value });
  return undefined;
}

/** A copy of `value` in the shape of a struct type, without whatever does not fit it; `faults` says what that was. */
export function conform(value: unknown, type: ValueType, path: FieldPath = []): { value: JsonObject; faults: Fault[] } {
  const walk: Walk = { path: [...path], faults: [] };
  const result = conformValue(value, type, walk);
  return { value: isJsonObject(result) ? result : {}, faults: walk.faults };
}
