import { goText } from '../../../kube/goText';
import { getKey, isJsonObject } from '../../../kube/json';
import { compare, definedEntries } from '../../../kube/order';
import { KubectlError } from '../../failure';
import { goType } from '../goValue';
import { WorkBudget } from '../workBudget';
import type { Part, Path, Step } from './parse';

interface Walk {
  allowMissing: boolean;
  budget: WorkBudget;
}

/** One list of results for each action that ran. */
export function evaluateJsonPath(parts: readonly Part[], data: unknown, allowMissing = true): unknown[][] {
  return evaluate(parts, data, { allowMissing, budget: new WorkBudget() });
}

function evaluate(parts: readonly Part[], data: unknown, walk: Walk): unknown[][] {
  return parts.flatMap(({ path, body }) => {
    const results = follow(path, [data], walk);
    return body ? results.flatMap((item) => evaluate(body, item, walk)) : [results];
  });
}

function follow(path: Path, start: unknown[], walk: Walk): unknown[] {
  return path.reduce((values, step) => {
    if (step.type === 'union') return step.paths.flatMap((member) => follow(member, values, walk));
    if (step.type === 'word') {
      throw new KubectlError(
        step.name === 'end' ? 'not in range, nothing to end' : `unrecognized identifier ${step.name}`,
      );
    }
    const next = values.flatMap((value) => {
      const taken = take(step, value, walk);
      walk.budget.spend(taken.length || 1);
      return taken;
    });
    if (step.type === 'field' && !walk.allowMissing && values.length > 0 && next.length === 0) {
      throw new KubectlError(`${step.name} is not found`);
    }
    return next;
  }, start);
}

function take(step: Exclude<Step, { type: 'union' }>, value: unknown, walk: Walk): unknown[] {
  switch (step.type) {
    case 'literal':
      return [step.value];
    case 'wildcard':
      return children(value);
    case 'descendants':
      return descendants(value);
    case 'index':
    case 'slice':
      return value === null ? [] : slice(step, value);
    case 'filter':
      if (!Array.isArray(value))
        throw new KubectlError(`${goText(value)} is not array or slice and cannot be filtered`);
      return value.filter((item) => passes(step, item, walk));
    default: {
      const found = isJsonObject(value) ? getKey(value, step.name) : undefined;
      return found === undefined ? [] : [found];
    }
  }
}

function children(value: unknown): unknown[] {
  if (isJsonObject(value)) return definedEntries(value).map(([, child]) => child);
  return Array.isArray(value) ? value : [];
}

function descendants(value: unknown): unknown[] {
  const inside = children(value);
  return inside.length > 0 || (typeof value === 'string' && value) ? [value, ...inside.flatMap(descendants)] : [];
}

function slice(step: Extract<Step, { type: 'index' | 'slice' }>, list: unknown): unknown[] {
  if (!Array.isArray(list)) throw new KubectlError(`${goType(list)} is not array or slice`);
  const { length } = list;
  const fromStart = (index: number): number => (index < 0 ? index + length : index);
  const start = fromStart(step.type === 'index' ? step.index : (step.start ?? 0));
  const end = step.type === 'index' ? start + 1 : fromStart(step.end ?? length);
  const stride = step.type === 'index' ? 1 : (step.step ?? 1);
  if (start === end) return [];
  const outside = [start, ...(end === 0 ? [] : [end - 1])].find((index) => index < 0 || index >= length);
  if (outside !== undefined) throw new KubectlError(`array index out of bounds: index ${outside}, length ${length}`);
  if (start > end) throw new KubectlError(`starting index ${start} is greater than ending index ${end}`);
  if (stride <= 0) throw new KubectlError('step must be > 0');
  return list.slice(start, end).filter((_, index) => index % stride === 0);
}

function passes({ left, operator, right }: Extract<Step, { type: 'filter' }>, item: unknown, walk: Walk): boolean {
  if (!operator) return follow(left, [item], { ...walk, allowMissing: true }).length > 0;
  const [lefts = [], rights = []] = [left, right].map((path) => follow(path, [item], walk));
  if (lefts.length === 0 || rights.length === 0) return false;
  if (lefts.length > 1 || rights.length > 1) throw new KubectlError('can only compare one element at a time');
  return holds(lefts[0], operator, rights[0]);
}

/** Compares as Go's templates do: only like with like, and booleans only for equality. */
export function holds(left: unknown, operator: string, right: unknown): boolean {
  if (!/^([=!]=|[<>]=?)$/.test(operator)) throw new KubectlError(`unrecognized filter operator ${operator}`);
  if (typeof left === 'object' || typeof right === 'object') throw new KubectlError('invalid type for comparison');
  if (goType(left) !== goType(right)) throw new KubectlError('incompatible types for comparison');
  if (operator === '==' || operator === '!=') return (left === right) === (operator === '==');
  if (typeof left === 'boolean') throw new KubectlError('invalid type for comparison');
  const order = compare(left as string | number, right as string | number);
  return order === 0 ? operator.endsWith('=') : operator.startsWith(order < 0 ? '<' : '>');
}
