import { expect, test } from 'vitest';
import { formatSelector, matchesSelector, parseSelector } from './selector';

test.each([
  { selector: '', matches: true },
  { selector: 'app=web', matches: true },
  { selector: 'app==web, tier', matches: true },
  { selector: 'app=web,app=shop', matches: false },
  { selector: 'app!=web', matches: false },
  { selector: 'other!=web', matches: true },
  { selector: 'app in (shop, web)', matches: true },
  { selector: 'app notin (shop,web)', matches: false },
  { selector: '!other', matches: true },
  { selector: 'constructor', matches: false },
  { selector: 'tier>1,tier<3', matches: true },
  { selector: 'app>1', matches: false },
])('"$selector" matching app=web, tier=2 is $matches', ({ selector, matches }) => {
  expect(matchesSelector(parseSelector(selector), { app: 'web', tier: '2' })).toBe(matches);
});

test.each([
  { selector: 'a b', error: "unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt" },
  { selector: 'a in (', error: "unable to parse requirement: found '', expected: ',', ')' or identifier" },
  { selector: 'a in (b c)', error: "unable to parse requirement: found 'c', expected: ',' or ')'" },
  { selector: 'a in b', error: "unable to parse requirement: found 'b' expected: '('" },
  { selector: 'a=(', error: "unable to parse requirement: found '(', expected: identifier" },
  { selector: '!', error: "unable to parse requirement: found '', expected: identifier" },
  { selector: '=a', error: "found '=', expected: !, identifier, or 'end of string'" },
  { selector: 'a=b,', error: "found '', expected: identifier after ','" },
  { selector: '!a=b', error: "found '=', expected: ',' or 'end of string'" },
  { selector: 'a>b', error: `values[0]: Invalid value: "b": for 'Gt', 'Lt' operators, the value must be an integer` },
  { selector: 'a$=b', error: '<nil>: Invalid value: "a$": name part must consist of' },
  { selector: 'a=$', error: 'values[0][a]: Invalid value: "$": a valid label must be' },
])('"$selector" is refused as the server refuses it', ({ selector, error }) => {
  expect(() => parseSelector(selector)).toThrow(error);
});

test('a selector is written sorted by key', () => {
  expect(formatSelector(parseSelector('z=1,!c,b in (y,x),a'))).toBe('a,b in (x,y),!c,z=1');
});
