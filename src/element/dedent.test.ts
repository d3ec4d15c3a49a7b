import { expect, test } from 'vitest';
import { dedent } from './dedent';

test.each([
  { name: 'indented text', text: '\n\n    a:\n      b: 1\n\n    ---\n  ', plain: 'a:\n  b: 1\n\n---\n' },
  { name: 'text at the margin', text: 'a: 1', plain: 'a: 1\n' },
  { name: 'blank text', text: '\n  \n', plain: '' },
])('dedent of $name', ({ text, plain }) => {
  expect(dedent(text)).toBe(plain);
});
