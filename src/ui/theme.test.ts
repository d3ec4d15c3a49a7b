import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = readFileSync(new URL('./theme.css', import.meta.url), 'utf8');

/** Matrices on linear RGB for full dichromacy, from Machado, Oliveira and Fernandes (2009). */
const VISIONS = {
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_CONES = [0.412, 0.536, 0.051, 0.212, 0.681, 0.107, 0.088, 0.282, 0.63];
const TO_OKLAB = [0.21, 0.794, -0.004, 1.978, -2.429, 0.451, 0.026, 0.783, -0.809];
/** In Oklab, about three times the smallest difference that can be seen. */
const CLEARLY_APART = 0.06;

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

function seen(token, themeIndex, vision) {
  const hex = [...css.matchAll(new RegExp(`${token}: #(\\w{6})`, 'g'))][themeIndex][1];
  const linear = [0, 2, 4].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
  const cones = times(
    TO_CONES,
    times(vision, linear).map((channel) => Math.max(0, channel)),
  );
  return times(TO_OKLAB, cones.map(Math.cbrt));
}

// Revisions that follow one another share a chart, and failures are drawn beside the first two.
const PAIRS = [
  ...[0, 1, 2, 3, 4, 5].map((index) => [`--revision-${index}`, `--revision-${(index + 1) % 6}`]),
  ['--revision-0', '--revision-2'],
  ['--revision-0', '--bad-fill'],
  ['--revision-1', '--bad-fill'],
];

describe.each(['light', 'dark'].map((theme, index) => ({ theme, index })))('in the $theme theme', ({ index }) => {
  test.each(Object.entries(VISIONS))('colours that meet stay apart with %s', (_name, vision) => {
    const distance = (pair) => {
      const [first, second] = pair.map((token) => seen(token, index, vision));
      return Math.hypot(...first.map((value, axis) => value - second[axis]));
    };
    expect(PAIRS.filter((pair) => distance(pair) < CLEARLY_APART).map((pair) => [...pair, distance(pair)])).toEqual([]);
  });
});
