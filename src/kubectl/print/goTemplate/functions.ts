import { decodeBase64 } from '../../../kube/base64';
import { goText } from '../../../kube/goText';
import { isJsonObject, valueAt } from '../../../kube/json';
import { KubectlError } from '../../failure';
import { holds } from '../jsonpath/evaluate';

type TemplateFunction = (args: unknown[]) => unknown;

function size(value: unknown): number | undefined {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return isJsonObject(value) ? Object.keys(value).length : undefined;
}

export function isTruthy(value: unknown): boolean {
  return Boolean(size(value) ?? value);
}

function comparison(operator: string): TemplateFunction {
  return ([left, ...rights]) =>
    rights.some((right) =>
      left === undefined || right === undefined ? operator === '!=' : holds(left, operator, right),
    );
}

function printf([format, ...args]: unknown[]): string {
  return goText(format).replace(/%(-?)(\d{0,3})([svdtq%])/g, (_, left: string, width: string, verb: string) => {
    if (verb === '%') return '%';
    const text = verb === 'q' ? JSON.stringify(goText(args.shift())) : goText(args.shift());
    return left ? text.padEnd(Number(width)) : text.padStart(Number(width));
  });
}

function base64decode([encoded]: unknown[]): string {
  try {
    return decodeBase64(goText(encoded));
  } catch {
    throw new KubectlError('base64 decode failed: illegal base64 data');
  }
}

const index: TemplateFunction = ([value, ...keys]) => valueAt(value, keys.map(goText));

export const FUNCTIONS: ReadonlyMap<string, TemplateFunction> = new Map(
  Object.entries<TemplateFunction>({
    and: (args) => args[args.findIndex((arg, at) => !isTruthy(arg) || at === args.length - 1)],
    or: (args) => args.find(isTruthy) ?? args.at(-1),
    not: ([value]) => !isTruthy(value),
    eq: comparison('=='),
    ne: comparison('!='),
    lt: comparison('<'),
    le: comparison('<='),
    gt: comparison('>'),
    ge: comparison('>='),
    len: ([value]) => size(value) ?? 0,
    index,
    exists: (args) => index(args) !== undefined,
    print: (args) => args.map(goText).join(''),
    println: (args) => `${args.map(goText).join(' ')}\n`,
    printf,
    base64decode,
  }),
);
