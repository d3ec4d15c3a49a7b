import { goText } from '../../../kube/goText';
import { isJsonObject, valueAt } from '../../../kube/json';
import { definedEntries } from '../../../kube/order';
import { KubectlError } from '../../failure';
import { WorkBudget } from '../workBudget';
import { FUNCTIONS, isTruthy } from './functions';
import type { Action, Operand, Pipeline, TemplateNode } from './parse';

interface Scope {
  /** `.` is the current value and `$` the whole object. */
  variables: Map<string, unknown>;
  budget: WorkBudget;
}

const CHARACTERS_PER_STEP = 20;

function nested({ variables, budget }: Scope): Scope {
  budget.spend(variables.size);
  return { variables: new Map(variables), budget };
}

/** Text counts as work, because a variable that is printed into itself doubles each time. */
function charged<T>(value: T, { budget }: Scope): T {
  budget.spend(1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0));
  return value;
}

export function renderGoTemplate(nodes: readonly TemplateNode[], data: unknown): string {
  return render(nodes, {
    variables: new Map<string, unknown>().set('.', data).set('$', data),
    budget: new WorkBudget(),
  });
}

function render(nodes: readonly TemplateNode[], scope: Scope): string {
  return nodes.map((node) => (typeof node === 'string' ? charged(node, scope) : renderAction(node, scope))).join('');
}

function renderAction({ keyword, declares, pipeline, body, otherwise }: Action, scope: Scope): string {
  const value = evaluate(pipeline, scope);
  const [valueName, keyName] = declares.toReversed();
  if (!keyword) {
    if (!valueName) return value == null ? '<no value>' : charged(goText(value), scope);
    scope.variables.set(valueName, value);
    return '';
  }
  if (!isTruthy(value)) return render(otherwise, nested(scope));
  const items = keyword === 'range' ? entriesOf(value) : [[undefined, value]];
  const rendered = items.map(([key, item]) => {
    const inner = nested(scope);
    if (keyword !== 'if') inner.variables.set('.', item);
    if (valueName) inner.variables.set(valueName, item);
    if (keyName) inner.variables.set(keyName, key);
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
    const args = [...rest.map((operand) => charged(valueOf(operand, scope, []), scope)), ...piped];
    piped = [first && charged(valueOf(first, scope, args), scope)];
  }
  return piped[0];
}

function valueOf(operand: Operand, scope: Scope, args: unknown[]): unknown {
  if (operand.type === 'function') return FUNCTIONS.get(operand.name)?.(args);
  if (args.length > 0) throw new KubectlError("can't give argument to non-function");
  if (operand.type === 'constant') return operand.value;
  if (operand.type === 'group') return valueAt(evaluate(operand.pipeline, scope), operand.fields);
  if (!scope.variables.has(operand.name)) throw new KubectlError(`undefined variable "${operand.name}"`);
  return valueAt(scope.variables.get(operand.name), operand.fields);
}
