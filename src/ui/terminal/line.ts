/** The line being typed, and what each of readline's keys does to it. */
export interface Line {
  before: string;
  after: string;
}

export const EMPTY_LINE: Line = { before: '', after: '' };

/** A letter with its accents, or a syllable of Bengali or Thai, is stepped over as one. */
const graphemes = new Intl.Segmenter();
const lastCharacter = (text: string): string => graphemes.segment(text).containing(text.length - 1)?.segment ?? '';
const firstCharacter = (text: string): string => graphemes.segment(text).containing(0)?.segment ?? '';
// A lookbehind reads back from the end once. A pattern that ends in `$` would be tried from every character.
const lastWord = (text: string): string => /$(?<=([\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*))/u.exec(text)?.[1] ?? '';
const firstWord = (text: string): string => /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u.exec(text)?.[0] ?? '';
const lastArgument = (text: string): string => /$(?<=(\S*\s*))/.exec(text)?.[1] ?? '';
const all = (text: string): string => text;

type Change = (line: Line) => Line;
type Stretch = (text: string) => string;

const eraseLeft =
  (stretch: Stretch): Change =>
  ({ before, after }) => ({ before: before.slice(0, before.length - stretch(before).length), after });
const eraseRight =
  (stretch: Stretch): Change =>
  ({ before, after }) => ({ before, after: after.slice(stretch(after).length) });
const left =
  (stretch: Stretch): Change =>
  (line) => ({ ...eraseLeft(stretch)(line), after: stretch(line.before) + line.after });
const right =
  (stretch: Stretch): Change =>
  (line) => ({ ...eraseRight(stretch)(line), before: line.before + stretch(line.after) });

const BINDINGS: [keys: string[], change: Change][] = [
  [['\x1b[D', '\x02'], left(lastCharacter)],
  [['\x1b[C', '\x06'], right(firstCharacter)],
  [['\x1b[1;5D', '\x1b[1;3D', '\x1bb'], left(lastWord)],
  [['\x1b[1;5C', '\x1b[1;3C', '\x1bf'], right(firstWord)],
  [['\x1b[H', '\x01'], left(all)],
  [['\x1b[F', '\x05'], right(all)],
  [['\x7f'], eraseLeft(lastCharacter)],
  [['\x1b[3~', '\x04'], eraseRight(firstCharacter)],
  [['\x1b\x7f', '\b'], eraseLeft(lastWord)],
  [['\x1bd', '\x1b[3;5~'], eraseRight(firstWord)],
  [['\x17'], eraseLeft(lastArgument)],
  [['\x15'], eraseLeft(all)],
  [['\x0b'], eraseRight(all)],
];

/** Applies a key, or inserts typed text. Keys that mean nothing here change nothing. */
export function editLine(line: Line, input: string): Line {
  const change = BINDINGS.find(([keys]) => keys.includes(input))?.[1];
  if (change) return change(line);
  return /^[^\P{Cc}\t]/u.test(input) ? line : { ...line, before: line.before + input };
}

/** What Tab can add to every one of some candidates. */
export function commonPrefix(words: readonly string[]): string {
  let prefix = words[0] ?? '';
  for (const word of words) while (!word.startsWith(prefix)) prefix = prefix.slice(0, -lastCharacter(prefix).length);
  return prefix;
}
