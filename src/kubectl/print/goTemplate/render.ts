import { isJsonObject, valueAt } from '../../../kube/json';
import { KubectlError } from '../../failure';
import { definedEntries, goText } from '../goValue';
import { FUNCTIONS, isTruthy } from './functions';
import type { Action, Operand, Pipeline, TemplateNode } from './parse';

/** Variables by name. `.` is the current value and `$` the whole object. */
type Scope = Map<string, unknown>;

export function renderGoTemplate(nodes: readonly TemplateNode[], data: unknown): string {
  return render(nodes, new Map<string, unknown>().set('.', data).set('$', data));
}

function render(nodes: readonly TemplateNode[], scope: Scope): string {
  return nodes.map((node) => (typeof node === 'string' ? node : renderAction(node, scope))).join('');
}

function renderAction({ keyword, declares, pipeline, body, otherwise }: Action, scope: Scope): string {
  const value = evaluate(pipeline, scope);
  const [valueName, keyName] = declares.toReversed();
  if (!keyword) {
    if (!valueName) return value == null ? '<no value>' : goText(value);
    scope.set(valueName, value);
    return '';
  }
  if (!isTruthy(value)) return render(otherwise, new Map(scope));
  const items = keyword === 'range' ? entriesOf(value) : [[undefined, value]];
  const rendered = items.map(([key, item]) => {
    const inner = new Map(scope);
    if (keyword !== 'if') inner.set('.', item);
    if (valueName) inner.set(valueName, item);
    if (keyName) inner.set(keyName, key);
    return render(body, inner);
  });
  return rendered.join('');
}

function entriesOf(value: unknown): [unknown, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  if (isJsonObject(value)) return definedEntries(value);
  throw new KubectlError(`range can't iterate over ${goText(value)}`);
}

/** Each command's result becomes the last argument of the next. */
function evaluate(pipeline: Pipeline, scope: Scope): unknown {
  let piped: unknown[] = [];
  for (const [first, ...rest] of pipeline) {
    const args = [...rest.map((operand) => valueOf(operand, scope, [])), ...piped];
    piped = [first && valueOf(first, scope, args)];
  }
  return piped[0];
}

function valueOf(operand: Operand, scope: Scope, args: unknown[]): unknown {
  if (operand.type === 'function') return FUNCTIONS.get(operand.name)?.(...args);
  if (args.length > 0) throw new KubectlError("can't give argument to non-function");
  if (operand.type === 'constant') return operand.value;
  if (operand.type === 'group') return valueAt(evaluate(operand.pipeline, scope), operand.fields);
  if (!scope.has(operand.name)) throw new KubectlError(`undefined variable "${operand.name}"`);
  return valueAt(scope.get(operand.name), operand.fields);
}
