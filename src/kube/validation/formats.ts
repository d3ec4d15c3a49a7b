import { formatCheck, type NameCheck } from '../names';
import { parseQuantity } from '../quantity';
import type { IntOrPercent } from '../types';
import type { Report } from './report';

/** The texts of the rules that `value` breaks. */
function broken(...rules: [isBroken: boolean, text: string][]): string[] {
  return rules.filter(([isBroken]) => isBroken).map(([, text]) => text);
}

const checkPortName: NameCheck = (name) =>
  broken(
    [name.length > 15, 'must be no more than 15 characters'],
    [!/^[-a-z0-9]+$/.test(name), 'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)'],
    [!/[a-z]/.test(name), 'must contain at least one letter (a-z)'],
    [name.includes('--'), 'must not contain consecutive hyphens'],
    [/^-|-$/.test(name), 'must not begin or end with a hyphen'],
  );

const checkKeyCharacters = formatCheck(
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  '[-._a-zA-Z0-9]+',
  ['key.name', 'KEY_NAME', 'key-name'],
  253,
);

export const checkConfigKey: NameCheck = (key) => [
  ...checkKeyCharacters(key),
  ...broken([key === '.' || key === '..', `must not be '${key}'`], [/^\.\../.test(key), "must not start with '..'"]),
];

export const checkNoBacksteps: NameCheck = (path) => broken([path.split('/').includes('..'), "must not contain '..'"]);

export const checkRelativePath: NameCheck = (path) => [
  ...broken([path.startsWith('/'), 'must be a relative path']),
  ...checkNoBacksteps(path),
];

export const checkPathSegment: NameCheck = (name) =>
  broken(
    [name === '.' || name === '..', `may not be '${name}'`],
    [name.includes('/'), "may not contain '/'"],
    [name.includes('%'), "may not contain '%'"],
  );

const checkPercent = formatCheck(
  "a valid percent string must be a numeric string followed by an ending '%'",
  '[0-9]+%',
  ['1%', '93%'],
);

export function validatePort(port: IntOrPercent | undefined, report: Report): void {
  if (typeof port === 'string') report.format(port, checkPortName);
  else report.between(port, 1, 65_535);
}

export function validateProtocol(protocol: string | undefined, report: Report): void {
  report.oneOf(protocol, 'SCTP', 'TCP', 'UDP');
}

/** Checks the named children of `holder`, each a count or a percentage. */
export function validateCounts<Name extends string>(
  holder: Partial<Record<Name, IntOrPercent>>,
  report: Report,
  ...names: Name[]
): void {
  for (const name of names) {
    const value: IntOrPercent | undefined = holder[name];
    if (typeof value === 'string') report.at(name).format(value, checkPercent);
    else report.nonNegative<string>({ [name]: value }, name);
  }
}

/** The number in a count or a percentage, and 0 for anything else. */
export function amountOf(value: IntOrPercent = 0): number {
  return typeof value === 'number' ? value : Number(/^(\d+)%$/.exec(value)?.[1] ?? 0);
}

export function validateAtMostAll(value: IntOrPercent | undefined, report: Report): void {
  if (typeof value === 'string' && amountOf(value) > 100) report.invalid(value, 'must not be greater than 100%');
}

export function validateAmount(quantity: string | number, mustBeWhole: boolean, report: Report): void {
  const amount = parseQuantity(quantity);
  if (amount < 0) report.invalid(quantity, 'must be greater than or equal to 0');
  if (mustBeWhole && !Number.isInteger(amount)) report.invalid(quantity, 'must be an integer');
}
