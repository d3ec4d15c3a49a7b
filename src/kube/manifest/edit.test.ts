import { expect, test } from 'vitest';
import { removeField, setField } from './edit';
import { parseFieldPath } from './locate';

test.each([
  {
    name: 'a number, keeping its comment',
    text: 'a:   1  # one\nb: 2\n',
    path: 'a',
    value: 10,
    edited: 'a:   10  # one\nb: 2\n',
  },
  { name: 'a string, keeping its quotes', text: "a: '1%'\n", path: 'a', value: '25%', edited: "a: '25%'\n" },
  { name: 'a number where a quoted string was', text: 'a: "1%"\n', path: 'a', value: 2, edited: 'a: 2\n' },
  {
    name: 'a string that would read as a boolean',
    text: 'a: b\n',
    path: 'a',
    value: 'on',
    edited: 'a: "on"\n',
  },
  { name: 'an empty value', text: 'a: # none\nb: 2\n', path: 'a', value: 1, edited: 'a: 1 # none\nb: 2\n' },
  { name: 'a block scalar', text: 'a: |\n  x\n\nb: 2\n', path: 'a', value: 1, edited: 'a: 1\n\nb: 2\n' },
  {
    name: 'missing parents, with CRLF and four spaces',
    text: 'a:\r\n    b: 1 # one\r\n\r\n# end\r\n',
    path: 'a.c.d',
    value: 2,
    edited: 'a:\r\n    b: 1 # one\r\n    c:\r\n        d: 2\r\n\r\n# end\r\n',
  },
  {
    name: 'a field above the template',
    text: 'a: 1\n# Pods\ntemplate: {}',
    path: 'b',
    value: 2,
    edited: 'a: 1\nb: 2\n# Pods\ntemplate: {}',
  },
  { name: 'a field in an empty map', text: 'a: {} # c\n', path: 'a.b', value: 1, edited: 'a: # c\n  b: 1\n' },
  {
    name: 'a field of a list item',
    text: 'a:\n- b: 1\n- b: 2\n',
    path: 'a[0].c',
    value: ['x'],
    edited: 'a:\n- b: 1\n  c:\n  - x\n- b: 2\n',
  },
  {
    name: 'a new list item',
    text: 'a:\n  - b: 1\n',
    path: 'a[1].b',
    value: 2,
    edited: 'a:\n  - b: 1\n  - b: 2\n',
  },
  {
    name: 'a field in flow style',
    text: 'a: {b: 1}\n',
    path: 'a.c.d',
    value: 'x,y',
    edited: 'a: {b: 1, c: {d: "x,y"}}\n',
  },
  {
    name: 'a field in JSON',
    text: '{\n\t"a": {\n\t\t"b": 1\n\t}\n}',
    path: 'a.c.d',
    value: 'x',
    edited: '{\n\t"a": {\n\t\t"b": 1,\n\t\t"c": {\n\t\t\t"d": "x"\n\t\t}\n\t}\n}',
  },
  {
    name: 'a field behind an alias',
    text: 'a: &x {b: 1}\nc: *x\n',
    path: 'c.b',
    value: 2,
    edited: 'a: &x {b: 1}\nc:\n  b: 2\n',
  },
  {
    name: 'a merged field',
    text: 'a: &x {b: 1}\nc:\n  <<: *x\n',
    path: 'c.b',
    value: 2,
    edited: 'a: &x {b: 1}\nc:\n  <<: *x\n  b: 2\n',
  },
  { name: 'nothing when it is so already', text: 'a: 0x10\n', path: 'a', value: 16, edited: 'a: 0x10\n' },
])('sets $name', ({ text, path, value, edited }) => {
  expect(setField(text, 0, parseFieldPath(path), value)).toBe(edited);
});

test('documents are counted as they are read: List items yes, empty ones no', () => {
  const text = '---\n---\nkind: List\nitems:\n- a: 1\n- a: 2\n---\na: 3\n';
  expect(setField(text, 1, ['a'], 9)).toBe(text.replace('2', '9'));
  expect(setField(text, 2, ['a'], 9)).toBe(text.replace('3', '9'));
});

test.each([
  {
    name: 'a block, but not the comment after it',
    text: 'a: 1\nb:\n  c: 1 # c\n# d\nd: 2\n',
    path: 'b',
    edited: 'a: 1\n# d\nd: 2\n',
  },
  { name: 'the first line', text: 'a: 1\n# b\nb: 2\n', path: 'a', edited: '# b\nb: 2\n' },
  { name: 'the last line', text: 'a: 1\r\nb: 2', path: 'b', edited: 'a: 1' },
  { name: 'the key beside a dash', text: 'a:\n- b: 1\n  c: 2\n', path: 'a[0].b', edited: 'a:\n- c: 2\n' },
  { name: 'a list item', text: 'a:\n- b: 1\n  c: 2\n- b: 3\n', path: 'a[0]', edited: 'a:\n- b: 3\n' },
  { name: 'an only field', text: 'a:\n  b: 1\nc: 2\n', path: 'a.b', edited: 'a: {}\nc: 2\n' },
  { name: 'a field in flow style', text: 'a: {b: 1, c: 2}\n', path: 'a.b', edited: 'a: {c: 2}\n' },
  { name: 'the last field in JSON', text: '{\n  "a": 1,\n  "b": 2\n}', path: 'b', edited: '{\n  "a": 1\n}' },
  { name: 'a field that is written twice', text: 'a: 1\nb: 2\nb: 3\n', path: 'b', edited: 'a: 1\n' },
  { name: 'nothing when it is absent', text: 'a: 1\n', path: 'b.c', edited: 'a: 1\n' },
])('removes $name', ({ text, path, edited }) => {
  expect(removeField(text, 0, parseFieldPath(path))).toBe(edited);
});
