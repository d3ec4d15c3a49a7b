import { ApiError } from './errors';
import { checkLabelValue, checkQualifiedName } from './names';
import { compare } from './order';
import type { LabelSelector, Labels, SelectorRequirement } from './types';

/** Also serves node affinity, whose operators include Gt and Lt. */
export function matchesRequirement({ key, operator, values = [] }: SelectorRequirement, labels: Labels = {}): boolean {
  const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
      return isInteger(value) && Number(value) > Number(values[0]);
    case 'Lt':
      return isInteger(value) && Number(value) < Number(values[0]);
    default:
      return false;
  }
}

function isInteger(text = ''): boolean {
  return /^[-+]?\d+$/.test(text);
}

/** An empty selector matches everything. */
export function matchesSelector({ matchLabels, matchExpressions }: LabelSelector, labels: Labels | undefined): boolean {
  for (const key in matchLabels) if (labels?.[key] !== matchLabels[key]) return false;
  return matchExpressions?.every((requirement) => matchesRequirement(requirement, labels)) ?? true;
}

function formatRequirement({ key, operator, values = [] }: SelectorRequirement): string {
  if (operator === 'Exists') return key;
  if (operator === 'DoesNotExist') return `!${key}`;
  if (operator === 'Gt' || operator === 'Lt') return `${key}${operator === 'Gt' ? '>' : '<'}${values.join(',')}`;
  return `${key} ${operator.toLowerCase()} (${values.toSorted().join(',')})`;
}

/** `app=web,tier in (a,b)`, sorted by key. Empty for an empty selector. */
export function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => ({ key, text: `${key}=${value}` })),
    ...matchExpressions.map((requirement) => ({ key: requirement.key, text: formatRequirement(requirement) })),
  ]
    .sort((a, b) => compare(a.key, b.key))
    .map(({ text }) => text)
    .join(',');
}

const TOKEN = /!=|==|[=!(),<>]|[^\s=!(),<>]+/g;
const OPERATORS = new Map([
  ['in', 'In'],
  ['notin', 'NotIn'],
  ['=', 'In'],
  ['==', 'In'],
  ['!=', 'NotIn'],
  ['>', 'Gt'],
  ['<', 'Lt'],
]);

/** The tokens still to be read, last first. The end of the text reads as ''. */
type Tokens = string[];
const peek = (tokens: Tokens): string => tokens.at(-1) ?? '';
const take = (tokens: Tokens): string => tokens.pop() ?? '';
const isWord = (token: string): boolean => /^[^=!(),<>]/.test(token);
const endsRequirement = (token: string): boolean => token === '' || token === ',';

function refuseRequirement(why: string): never {
  throw new ApiError('BadRequest', `unable to parse requirement: ${why}`);
}

function takeValueSet(tokens: Tokens): string[] {
  if (peek(tokens) !== '(') refuseRequirement(`found '${peek(tokens)}' expected: '('`);
  take(tokens);
  const values = new Set<string>();
  for (;;) {
    const value = isWord(peek(tokens)) ? take(tokens) : '';
    values.add(value);
    const next = take(tokens);
    if (next === ')') return [...values];
    if (next !== ',')
      refuseRequirement(`found '${next}', expected: ${value ? "',' or ')'" : "',', ')' or identifier"}`);
  }
}

function takeValue(tokens: Tokens): string {
  if (endsRequirement(peek(tokens))) return '';
  if (!isWord(peek(tokens))) refuseRequirement(`found '${peek(tokens)}', expected: identifier`);
  return take(tokens);
}

function refuseBadText(path: string, text: string, problems: string[]): void {
  if (problems.length > 0) refuseRequirement(`${path}: Invalid value: ${JSON.stringify(text)}: ${problems.join('; ')}`);
}

function takeRequirement(tokens: Tokens): SelectorRequirement & { equality?: boolean } {
  const negated = peek(tokens) === '!' && take(tokens);
  const key = take(tokens);
  if (!isWord(key)) refuseRequirement(`found '${key}', expected: identifier`);
  refuseBadText('<nil>', key, checkQualifiedName(key));
  if (negated || endsRequirement(peek(tokens))) return { key, operator: negated ? 'DoesNotExist' : 'Exists' };

  const symbol = take(tokens);
  const operator = OPERATORS.get(symbol);
  if (!operator) refuseRequirement(`found '${symbol}', expected: in, notin, =, ==, !=, gt, lt`);
  const values = isWord(symbol) ? takeValueSet(tokens) : [takeValue(tokens)];
  for (const [index, value] of values.entries()) {
    if (/[<>]/.test(symbol) && !isInteger(value)) {
      refuseBadText(`values[${index}]`, value, ["for 'Gt', 'Lt' operators, the value must be an integer"]);
    }
    refuseBadText(`values[${index}][${key}]`, value, checkLabelValue(value));
  }
  return symbol.startsWith('=') ? { key, operator, values, equality: true } : { key, operator, values };
}

/** Reads what follows `-l`. Throws a BadRequest in the server's words. */
export function parseSelector(text: string): LabelSelector {
  const tokens: Tokens = (text.match(TOKEN) ?? []).toReversed();
  const selector: LabelSelector = {};
  const refuse = (token: string, expected: string): never => {
    throw new ApiError('BadRequest', `found '${token}', expected: ${expected}`);
  };
  const startsRequirement = (): boolean => isWord(peek(tokens)) || peek(tokens) === '!';

  if (tokens.length > 0 && !startsRequirement()) refuse(peek(tokens), "!, identifier, or 'end of string'");
  while (tokens.length > 0) {
    const { equality, ...requirement } = takeRequirement(tokens);
    if (equality && !Object.hasOwn(selector.matchLabels ?? {}, requirement.key)) {
      (selector.matchLabels ??= {})[requirement.key] = requirement.values?.[0] ?? '';
    } else {
      (selector.matchExpressions ??= []).push(requirement);
    }
    const next = take(tokens);
    if (!endsRequirement(next)) refuse(next, "',' or 'end of string'");
    if (next === ',' && !startsRequirement()) refuse(peek(tokens), "identifier after ','");
  }
  return selector;
}
