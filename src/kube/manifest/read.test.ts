import { describe, expect, test } from 'vitest';
import { applyEdits, lineAt } from './problems';
import { readManifests, readValue } from './read';

const valuesOf = (text: string) => readManifests(text).documents.map(({ value }) => value);

// The expectations in this file are kubectl 1.34's answers.
test.each([
  { name: 'booleans', text: '[yes, YES, y, n, on, Off, yEs]', value: [true, true, true, false, true, false, 'yEs'] },
  { name: 'integers', text: '[010, 0o10, 08, 0x10, -0x1F, 0b11, +1, 1_000]', value: [8, 8, 8, 16, -31, 3, 1, 1000] },
  { name: 'fractions', text: '[1e3, 1.10, .5, 1., 1_0.5]', value: [1000, 1.1, 0.5, 1, 10.5] },
  { name: 'near numbers', text: '[1:30, 2024-01-02, 1e, _1]', value: ['1:30', '2024-01-02', '1e', '_1'] },
  { name: 'nulls', text: '[~, null, "null"]', value: [null, null, 'null'] },
  { name: 'tags', text: '[!!str 1, !!int "3", !foo 1]', value: ['1', 3, '1'] },
  { name: 'keys', text: '{on: a, 1.50: b, 010: c}', value: { true: 'a', 1.5: 'b', 8: 'c' } },
  { name: 'a key twice', text: 'a: 1\na: 2', value: { a: 2 } },
  {
    name: 'merge keys',
    text: '[&b {a: 1, c: 1}, &d {c: 2, e: 2}, {a: 0, <<: [*b, *d], e: 3}]',
    value: [
      { a: 1, c: 1 },
      { c: 2, e: 2 },
      { a: 1, c: 1, e: 3 },
    ],
  },
  {
    name: 'later lines that are not indented',
    text: 'x:\n  a: [\n  b,\n  c\n  ]\n  b: "one\n  two"\n  c: {\n"a": 1\n}\n  d: "a"#c\n',
    value: { x: { a: ['b', 'c'], b: 'one two', c: { a: 1 }, d: 'a' } },
  },
])('reads $name as kubectl does', ({ text, value }) => {
  expect(readValue(text)).toEqual(value);
});

test.each([
  { text: 'd:\n\ta: b\n', code: 'tab', line: 2, kubectl: 'line 2: found character that cannot start any token' },
  {
    text: 'd:\n  a: b\n\tc: d\n',
    code: 'tab',
    line: 3,
    kubectl: 'line 3: found a tab character that violates indentation',
  },
  {
    text: 'd:\n  a: b\n   c: d\n',
    code: 'badIndent',
    line: 3,
    kubectl: 'line 3: mapping values are not allowed in this context',
  },
  { text: 'd:\n    a: b\n  c: d\n', code: 'badIndent', line: 3, kubectl: 'line 2: did not find expected key' },
  { text: 'd:\n  - a\n  b: c\n', code: 'badIndent', line: 3, kubectl: "line 2: did not find expected '-' indicator" },
  { text: 'd:\n  b: c\n  - a\n', code: 'badIndent', line: 3, kubectl: 'line 2: did not find expected key' },
  {
    text: 'd:\n  a: b: c\n',
    code: 'colonInValue',
    line: 2,
    kubectl: 'line 2: mapping values are not allowed in this context',
  },
  { text: 'd:\n  a: b\n  c\n  d: e\n', code: 'missingColon', line: 3, kubectl: "line 4: could not find expected ':'" },
  { text: 'd:\n  a: "b\n  d: e\n', code: 'unclosed', line: 2, kubectl: 'line 4: found unexpected end of stream' },
  { text: 'd:\n  a: [b, c\n  d: e\n', code: 'unclosed', line: 2, kubectl: "line 2: did not find expected ',' or ']'" },
  { text: 'd:\n  a: {b: c\n', code: 'unclosed', line: 2, kubectl: "line 2: did not find expected ',' or '}'" },
  {
    text: 'd:\n  a:b\n  c: d\n',
    code: 'missingColon',
    line: 2,
    kubectl: 'line 3: mapping values are not allowed in this context',
  },
  {
    text: 'd:\n  - a: b\n   c: d\n',
    code: 'badIndent',
    line: 3,
    kubectl: "line 2: did not find expected '-' indicator",
  },
  { text: 'd:\n- a: b\n c: d\n', code: 'badIndent', line: 3, kubectl: 'line 2: did not find expected key' },
  { text: 'd:\n  a: "b" c\n', code: 'syntax', line: 2, kubectl: 'line 1: did not find expected key' },
  { text: 'd:\n  a: "\\q"\n', code: 'syntax', line: 2, kubectl: 'line 2: found unknown escape character' },
  { text: 'a: *nope\n', code: 'unknownAnchor', line: 1, kubectl: "unknown anchor 'nope' referenced" },
  { text: 'a: &a [*a]\n', code: 'syntax', line: 1, kubectl: "anchor 'a' value contains itself" },
  { text: 'a: b\x01\n', code: 'controlCharacter', line: 1, kubectl: 'control characters are not allowed' },
  {
    text: 'a: 1\n---\nd:\n  a: b: c\n',
    code: 'colonInValue',
    line: 4,
    kubectl: 'line 2: mapping values are not allowed in this context',
  },
  {
    text: 'a: 1\n{{- if .Values.x }}\nb: 2\n',
    code: 'helmTemplate',
    line: 2,
    kubectl: "line 3: could not find expected ':'",
  },
  {
    text: 'd:\n  a: {{ .Values.x }}\n',
    code: 'helmTemplate',
    line: 2,
    kubectl: 'invalid map key: map[interface {}]interface {}{".Values.x":interface {}(nil)}',
  },
])('names $code on line $line: $kubectl', ({ text, code, line, kubectl }) => {
  expect(readManifests(text).problems).toMatchObject([
    { code, line, kubectl: `error converting YAML to JSON: yaml: ${kubectl}` },
  ]);
});

describe('a file as people save it', () => {
  const clean = 'kind: A\nspec:\n  image: "web"\n  args:\n    - |\n      one\n      two\n---\nkind: B\nspec: {}\n';
  const values = valuesOf(clean);

  test.each([
    { name: 'CRLF', text: clean.replaceAll('\n', '\r\n') },
    { name: 'a byte-order mark', text: `\ufeff---\n${clean}` },
    { name: 'empty documents', text: `---\n# nothing\n--- # here\n${clean}...\n---\n` },
    { name: 'a List', text: JSON.stringify({ kind: 'List', items: values }, null, '\t') },
    { name: 'JSON objects in a row', text: values.map((value) => JSON.stringify(value)).join('\n') },
  ])('reads the same with $name', ({ text }) => {
    expect(readManifests(text).problems).toEqual([]);
    expect(valuesOf(text)).toEqual(values);
  });

  test.each([
    { name: 'tabs', code: 'tab', line: 3, text: clean.replaceAll('  ', '\t') },
    { name: 'non-breaking spaces', code: 'nonBreakingSpace', line: 3, text: clean.replaceAll('  ', '\u00a0\u00a0') },
    { name: 'one after a colon', code: 'nonBreakingSpace', line: 1, text: clean.replace(' ', '\u00a0') },
    { name: 'a zero-width space', code: 'nonBreakingSpace', line: 2, text: clean.replace('spec', '\u200bspec') },
    { name: 'curly quotes', code: 'curlyQuotes', line: 3, text: clean.replace('"web"', '“web”') },
    { name: 'a margin', code: 'leadingIndent', line: 8, text: clean.replace(/^(?=.)/gm, '    ') },
    {
      name: 'a margin after the first line',
      code: 'leadingIndent',
      line: 2,
      text: clean.replace(/\n(?=.)/g, '\n    '),
    },
  ])('names the line and offers a fix for $name', ({ text, code, line }) => {
    const [problem] = readManifests(text).problems;
    expect(problem).toMatchObject({ code, line });
    expect(valuesOf(applyEdits(text, problem.fix))).toEqual(values);
  });

  test('a quoted Helm value is pointed out, but other templates and curly prose are not', () => {
    expect(readManifests('a: "{{ .Values.image }}"').problems).toMatchObject([
      { code: 'helmTemplate', kubectl: undefined },
    ]);
    expect(readManifests('a: "{{ $labels.pod }}"\nb: it’s “fine” here\nc: |\n  {{ .Values.x }}\n').problems).toEqual(
      [],
    );
  });
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  { name: 'size', limit: 'manifestBytes', text: `a: ${'é'.repeat(1_000_000)}` },
  { name: 'aliases that double', limit: 'manifestBytes', text: `a0: &a0 x\n${doubling}` },
  { name: 'many aliases', limit: 'yamlAliases', text: `a: [&a x${', *a'.repeat(1_001)}]` },
  { name: 'brackets', limit: 'nesting', text: '['.repeat(500_000) },
  { name: 'dashes', limit: 'nesting', text: '- '.repeat(500_000) },
])('refuses $name past the limit', ({ text, limit }) => {
  expect(readManifests(text).problems).toMatchObject([{ code: 'limit', limit }]);
});

test('lines are counted rightly in any order, and across texts', () => {
  const text = 'a\nb\n\nc';
  expect([5, 1, 2, 2, 4, 0].map((offset) => lineAt(text, offset))).toEqual([4, 1, 2, 2, 3, 1]);
  expect([lineAt(text, 4), lineAt('abcdef', 5)]).toEqual([3, 1]);
});
