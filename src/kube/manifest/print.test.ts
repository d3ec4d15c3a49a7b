import { expect, test } from 'vitest';
import { printYaml } from './print';

const long = 'word '.repeat(30);

test('prints keys, quotes, blocks and folds as kubectl 1.34 printed them', () => {
  const x = {
    a10: '',
    a2: 'yes',
    aB: '1.0',
    a_b: '1:30',
    B: '2024-01-02',
    80: 'a: b',
    plain: `${long}end`,
    single: `*${long}it's`,
    double: `\t${long} ${long}  x`,
    wide: 'я😀',
    nb: 'a\u00a0b',
    literal: 'a\nb\n',
    strip: ' a\n\nb',
    keep: 'a\n\n',
    trail: 'a \nb',
    nested: [[1, []], {}, { a: [`${long}x`] }, null, 1.5, '-', '-a', '~', 'a#b', '<<', '='],
    big: 1e21,
    absent: undefined,
  };
  expect(printYaml({ x })).toBe(`x:
  "80": 'a: b'
  B: "2024-01-02"
  a_b: "1:30"
  a2: "yes"
  a10: ""
  aB: "1.0"
  big: 1e+21
  double: "\\tword word word word word word word word word word word word word word
    word word word word word word word word word word word word word word word word
    \\ word word word word word word word word word word word word word word word word
    word word word word word word word word word word word word word word   x"
  keep: |+
    a

  literal: |
    a
    b
  nb: a\u00a0b
  nested:
  - - 1
    - []
  - {}
  - a:
    - word word word word word word word word word word word word word word word word
      word word word word word word word word word word word word word word x
  - null
  - 1.5
  - '-'
  - -a
  - "~"
  - a#b
  - <<
  - =
  plain: word word word word word word word word word word word word word word word
    word word word word word word word word word word word word word word word end
  single: '*word word word word word word word word word word word word word word
    word word word word word word word word word word word word word word word word
    it''s'
  strip: |2-
     a

    b
  trail: "a \\nb"
  wide: "я\\U0001F600"
`);
});
