/** The variables, sums and comparisons of a container's script. */

const MAX_VALUE_LENGTH = 1000;
const MAX_WORD_LENGTH = 20_000;

const OPERATORS = new Map<string, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => Math.trunc(a / b)],
  ['%', (a, b) => a % b],
  ['-eq', (a, b) => a === b],
  ['-ne', (a, b) => a !== b],
  ['-lt', (a, b) => a < b],
  ['-le', (a, b) => a <= b],
  ['-gt', (a, b) => a > b],
  ['-ge', (a, b) => a >= b],
]);

/** Fills in `$A`, `${A}`, Kubernetes' `$(A)` and sums of two terms. What `lookUp` does not know stays as it is. */
export function expandVariables(text: string, lookUp: (name: string) => string | undefined): string {
  const numberOf = (term: string): number => Number(lookUp(term) ?? term);
  return text
    .replace(/\$(?:\{(\w+)\}|\((\w+)\)|(\w+))/g, (whole, a?: string, b?: string, c?: string) => {
      return lookUp(a ?? b ?? c ?? '')?.slice(0, MAX_VALUE_LENGTH) ?? whole;
    })
    .slice(0, MAX_WORD_LENGTH)
    .replace(/\$\(\( *(\w+) *([-+*/%]) *(\w+) *\)\)/g, (whole, a: string, operator: string, b: string) => {
      const result = OPERATORS.get(operator)?.(numberOf(a), numberOf(b));
      return Number.isFinite(result) ? String(result) : whole;
    });
}

/** The answer of `test` about words, or undefined if one of them is not known. */
export function compare(words: readonly string[]): boolean | undefined {
  const [left = '', operator = '', right = ''] = words;
  if (words.length > 3 || words.some((word) => /[$`*]/.test(word))) return undefined;
  if (words.length === 1) return left !== '';
  if (left === '-z' || left === '-n') return (operator === '') === (left === '-z');
  if (/^(==?|!=)$/.test(operator)) return (left === right) === (operator !== '!=');
  const answer = OPERATORS.get(operator)?.(Number(left), Number(right));
  return typeof answer === 'boolean' ? answer : undefined;
}
