import { expect, test } from 'vitest';
import { History } from './history';
import { commonPrefix, editLine } from './line';
import { plainText } from './plainText';

test.for([
  ['typing in the middle', 'get |pods', 'x', 'get x|pods'],
  ['backspace over a Thai syllable', 'aที่|', '\x7f', 'a|'],
  ['left over an emoji', 'a👩‍💻|', '\x1b[D', 'a|👩‍💻'],
  ['backspace at the start', '|a', '\x7f', '|a'],
  ['delete', '|部署', '\x1b[3~', '|署'],
  ['a word to the left', 'get deploy/web|', '\x1b[1;5D', 'get deploy/|web'],
  ['a word to the right', 'get| deploy/web', '\x1bf', 'get deploy|/web'],
  ['Ctrl+W', 'get deploy/web |x', '\x17', 'get |x'],
  ['Ctrl+U', 'a b|c', '\x15', '|c'],
  ['Ctrl+K', 'a| bc', '\x0b', 'a|'],
  ['Home', 'ab|c', '\x1b[H', '|abc'],
  ['a function key', 'a|', '\x1b[15~', 'a|'],
])('%s', ([, start = '', input = '', expected]) => {
  const [before = '', after = ''] = start.split('|');
  const line = editLine({ before, after }, input);
  expect(`${line.before}|${line.after}`).toBe(expected);
});

test('Tab adds what all candidates share', () => {
  expect(commonPrefix(['web-7d-a', 'web-7d-b', 'web-7f'])).toBe('web-7');
  expect(commonPrefix(['a', 'b'])).toBe('');
});

test('history gives back the line that was being typed, and searches by it', () => {
  const history = new History();
  for (const command of ['get pods', 'scale', 'scale']) history.add(command);
  expect([history.step(1, 'po'), history.step(1, ''), history.step(1, '')]).toEqual(['scale', 'get pods', 'get pods']);
  expect([history.step(-1, ''), history.step(-1, '')]).toEqual(['scale', 'po']);
  expect(history.search('po')).toBe('get pods');
});

test.for([
  ['a cleared screen', 'a\x1b[2Jb', 'a^[[2Jb'],
  ['a link', '\x1b]8;;x\x07', '^[]8;;x^G'],
  ['an eight-bit control', '\u009b2J', 'M-^[2J'],
  ['a line that overwrites itself', 'a\rb\bc\r\n', 'a^Mb^Hc\n'],
  ['colours', '\x1b[1;31mred\x1b[0m\t部署', 'red\t部署'],
])('output cannot give the terminal orders: %s', ([, text = '', expected]) => {
  expect(plainText(text)).toBe(expected);
});
