import { dequal } from 'dequal/lite';
import { ApiError } from '../errors';
import { copyJson, isJsonObject, setKey, valueAt } from '../json';
import { checkLimit } from '../limits';
import { jsonTypeOf } from '../schema/faultText';
import type { Json, JsonObject } from '../types';

/** The server gives no detail about an operation that fails. */
function reject(): never {
  const details = { kind: '', group: '', name: '', causes: [] };
  throw new ApiError('Invalid', 'the server rejected our request due to an error in our request', details);
}

interface Slot {
  inList?: boolean;
  value: Json | undefined;
  add(value: Json): void;
  remove(): void;
}

function slotAt(root: Json, pointer: Json | undefined): Slot {
  if (typeof pointer !== 'string' || !pointer.includes('/')) reject();
  const steps = pointer.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const key = steps.pop() ?? '';
  const parent = valueAt(root, steps.slice(1));
  if (isJsonObject(parent)) {
    return {
      value: valueAt(parent, [key]),
      add: (value) => setKey(parent, key, value),
      remove: () => delete parent[key],
    };
  }
  if (!Array.isArray(parent) || !/^(-|-?\d+)$/.test(key)) reject();
  const index = key === '-' ? parent.length : Number(key);
  if (Math.abs(index) > parent.length) reject();
  return {
    inList: true,
    value: parent.at(index),
    add: (value) => parent.splice(index < 0 ? parent.length + index + 1 : index, 0, value),
    remove: () => parent.splice(index, 1),
  };
}

function take(slot: Slot): Json {
  if (slot.value === undefined) reject();
  slot.remove();
  return slot.value;
}

/** Returns how many bytes it copied. */
function perform(root: Json, { op, path, from, value = null }: JsonObject): number {
  const moved = op === 'move' ? take(slotAt(root, from)) : null;
  const slot = slotAt(root, path);
  if (op === 'add') slot.add(copyJson(value));
  else if (op === 'move') slot.add(moved);
  else if (op === 'remove') take(slot);
  else if (op === 'replace') {
    if (slot.inList) take(slot);
    slot.add(copyJson(value));
  } else if (op === 'copy') {
    const copy = copyJson(slotAt(root, from).value ?? reject());
    slot.add(copy);
    return JSON.stringify(copy).length;
  } else if (op !== 'test' || !dequal(slot.value ?? null, value)) reject();
  return 0;
}

/**
 * A JSON patch, as the server applies one. It departs from RFC 6902, and so from the libraries, in two ways that
 * tutorials rely on: `replace` adds a key that is missing, and a negative position counts from the end.
 */
export function jsonPatch(target: unknown, operations: Json): Json {
  if (!Array.isArray(operations) || !operations.every(isJsonObject)) {
    const found = Array.isArray(operations) ? operations.find((operation) => !isJsonObject(operation)) : operations;
    const expected = `${Array.isArray(operations) ? '' : '[]'}handlers.jsonPatchOp`;
    const why = `json: cannot unmarshal ${jsonTypeOf(found)} into Go value of type ${expected}`;
    throw new ApiError('BadRequest', `error decoding patch: ${why}`);
  }
  const patched = copyJson(target);
  let copiedBytes = 0;
  for (const operation of operations) {
    // Each copy can double the object.
    copiedBytes += perform(patched, operation);
    checkLimit('manifestBytes', copiedBytes);
  }
  return patched;
}
