import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from '../kube/duration';
import { ARRAY, BOOL, DURATION, type FlagTable, INT, LIST, parseArgs } from './args';

const TABLE: FlagTable = {
  output: { type: 'string', short: 'o' },
  stdin: { type: 'bool', short: 'i' },
  tty: { type: 'bool', short: 't' },
  'dry-run': { type: 'string', bare: 'unchanged' },
  force: BOOL,
  replicas: INT,
  timeout: DURATION,
  image: LIST,
  env: ARRAY,
};

const parse = (line: string) => parseArgs(line.split(' '), TABLE);

test.for([
  { name: 'a value joined to its letter', line: '-oyaml', given: ['--output=yaml'] },
  { name: 'a letter and an equals sign', line: '-o=jsonpath={.a}', given: ['--output=jsonpath={.a}'] },
  { name: 'a value after a space', line: 'a -o 1.10 b', given: ['--output=1.10'], args: ['a', 'b'] },
  { name: 'joined letters', line: '-itoyaml', given: ['--stdin=true', '--tty=true', '--output=yaml'] },
  { name: 'a value that looks like a flag', line: '--replicas -1', given: ['--replicas=-1'] },
  { name: 'a switch leaves the next word', line: '--force false', given: ['--force=true'], args: ['false'] },
  { name: 'so does an optional value', line: '--dry-run client', given: ['--dry-run=unchanged'], args: ['client'] },
  { name: 'a lone dash is an argument', line: '-', given: [], args: ['-'] },
  { name: 'nothing after -- is a flag', line: 'a -- -o --', given: [], args: ['a'], trailing: ['-o', '--'] },
])('$name', ({ line, given, args = [], trailing = [] }) => {
  const parsed = parse(line);
  expect({ ...parsed, flags: parsed.flags.toArgs() }).toEqual({ args, trailing, flags: given });
});

test('a list splits at commas, an array does not, and the last of other values wins', () => {
  const { flags } = parse('--image=a,b --image c --env=A=1,2 --replicas=1 --replicas=2');
  expect([flags.list('image'), flags.list('env'), flags.int('replicas')]).toEqual([['a', 'b', 'c'], ['A=1,2'], 2]);
});

test.for([
  { line: '--constructor', message: 'unknown flag: --constructor' },
  { line: '-iz', message: "unknown shorthand flag: 'z' in -z" },
  { line: '-o', message: "flag needs an argument: 'o' in -o" },
  { line: '--replicas', message: 'flag needs an argument: --replicas' },
  { line: '---x', message: 'bad flag syntax: ---x' },
  {
    line: '--replicas=a',
    message: 'invalid argument "a" for "--replicas" flag: strconv.ParseInt: parsing "a": invalid syntax',
  },
  {
    line: '--force=x',
    message: 'invalid argument "x" for "--force" flag: strconv.ParseBool: parsing "x": invalid syntax',
  },
  { line: '--timeout=3', message: 'invalid argument "3" for "--timeout" flag: time: missing unit in duration "3"' },
])('refuses $line', ({ line, message }) => {
  expect(() => parse(line)).toThrow(message);
});

test.for([
  { typed: '90s', printed: '1m30s' },
  { typed: '1h', printed: '1h0m0s' },
  { typed: '.5s', printed: '500ms' },
  { typed: '0', printed: '0s' },
])('the duration $typed is printed as $printed', ({ typed, printed }) => {
  expect(formatDuration(parseDuration(typed))).toBe(printed);
});
