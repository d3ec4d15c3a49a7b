import { expect, test } from 'vitest';
import { needsMore, splitCommands } from './parse';

test.for([
  'echo "a',
  "echo 'a",
  'a |',
  'a &&',
  'a \\',
  'for i in 1; do',
  'if a; then b',
  'cat <<E\nx',
  'f() {',
  'a $(b',
])('asks for more after %j', (text) => expect(needsMore(text)).toBe(true));

test.for(['', 'a &', 'a # b \\', 'a \\\\', 'cat <<E\nx\nE', 'fi', 'kubectl logs <pod>', 'cat <<< a'])(
  'takes %j as it is',
  (text) => expect(needsMore(text)).toBe(false),
);

test.for<[string, string, string[]]>([
  ['comments and blank lines', '#!/bin/sh\n\n  # note\na # why\n', ['a # why']],
  ['Windows line ends', 'a \\\r\n b\r\nc\r\n', ['a \\\n b', 'c']],
  ['a here-document', "a <<'E' | b\n# kept\n\n$ kept\nE\nc", ["a <<'E' | b\n# kept\n\n$ kept\nE", 'c']],
  [
    'a loop around a here-document',
    'for i in 1; do\ncat <<E\nx\nE\ndone\nb',
    ['for i in 1; do\ncat <<E\nx\nE\ndone', 'b'],
  ],
  ['quotes over two lines', "a '[\n  1]'\nb", ["a '[\n  1]'", 'b']],
  ['a tutorial’s transcript', "# try\n$ a\nNAME  it's\nweb\n\n$ b \\\n> c", ['a', 'b \\\nc']],
])('splits %s', ([, text, complete]) => {
  expect(splitCommands(text)).toEqual({ complete, unfinished: undefined });
});

test('hands back a command that the text ends in the middle of', () => {
  expect(splitCommands('a\ncat <<E\nx')).toEqual({ complete: ['a'], unfinished: 'cat <<E\nx' });
});

test('a command of ten thousand lines is split from the next, or else runs with it', () => {
  const body = '  echo a\n'.repeat(10_000);
  expect(splitCommands(`f() {\n${body}}\nf`).complete).toEqual([`f() {\n${body}}`, 'f']);
  expect(splitCommands(`echo '\n${body}'\ndate`)).toEqual({ complete: [`echo '\n${body}'\ndate`] });
  expect(splitCommands(`cat <<END\n${body}`)).toEqual({ complete: [], unfinished: `cat <<END\n${body}` });
});
