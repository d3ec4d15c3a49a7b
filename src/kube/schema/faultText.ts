/** The words in which the server's JSON decoder reports a fault. They name Go's types. */
import { formatFieldPath } from '../json';
import type { Fault } from './conform';
import { fieldsOf, typeName, type ValueType } from './schema';

export function jsonTypeOf(value: unknown): 'array' | 'object' | 'bool' | 'number' | 'string' {
  if (Array.isArray(value)) return 'array';
  if (typeof value === 'boolean') return 'bool';
  return typeof value === 'number' ? 'number' : typeof value === 'string' ? 'string' : 'object';
}

function goType(type: ValueType): string {
  if (type.form === 'struct') return `v1.${typeName(type)}`;
  if (type.form === 'scalar') {
    const renamed: Partial<Record<string, string>> = { boolean: 'bool', IntOrString: 'int32', bytes: '[]uint8' };
    return renamed[type.name] ?? (type.name.endsWith('Time') ? 'string' : type.name);
  }
  if (type.form === 'list') return `[]${goType(type.item)}`;
  return typeName(type.item) === 'Quantity' ? 'v1.ResourceList' : `map[string]${goType(type.item)}`;
}

/** The innermost struct, then the field names without list positions and map keys. */
function goField({ path }: Fault, root: ValueType): string {
  let type = root;
  let struct = '';
  const names: string[] = [];
  for (const step of path) {
    if ('item' in type) {
      type = type.item;
    } else {
      struct = typeName(type);
      names.push(String(step));
      type = fieldsOf(type).get(String(step))?.type ?? { form: 'struct', name: 'ObjectMeta' };
    }
  }
  return [struct, ...names].join('.');
}

export function faultText(fault: Fault, root: ValueType): string {
  if (fault.code === 'unknownField') return `unknown field ${JSON.stringify(formatFieldPath(fault.path))}`;
  if (fault.code === 'unreadable') return fault.text;
  const expected = goType(fault.expected);
  const found =
    typeof fault.value === 'number' && expected.startsWith('int') ? `number ${fault.value}` : jsonTypeOf(fault.value);
  return `json: cannot unmarshal ${found} into Go struct field ${goField(fault, root)} of type ${expected}`;
}
