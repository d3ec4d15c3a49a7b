import { expect, test } from 'vitest';
import { canonicalQuantity, formatQuantity, parseQuantity } from './quantity';

test.each([
  { written: 0.5, canonical: '500m', amount: 0.5 },
  { written: '2000m', canonical: '2', amount: 2 },
  { written: '1000', canonical: '1k', amount: 1000 },
  { written: '1024', canonical: '1024', amount: 1024 },
  { written: '1024Mi', canonical: '1Gi', amount: 2 ** 30 },
  { written: '1.5Gi', canonical: '1536Mi', amount: 1.5 * 2 ** 30 },
  { written: '0.1Gi', canonical: '107374182400m', amount: 107_374_182.4 },
  { written: '129e6', canonical: '129e6', amount: 129e6 },
  { written: '0Gi', canonical: '0', amount: 0 },
  { written: '-1', canonical: '-1', amount: -1 },
])('$written is stored as $canonical', ({ written, canonical, amount }) => {
  expect(canonicalQuantity(written)).toBe(canonical);
  expect(parseQuantity(written)).toBe(amount);
});

test.each(['', '100mb', '1K', '1 Gi', '1.2.3', 'lots'])('"%s" is not a quantity', (text) => {
  expect(parseQuantity(text)).toBeNaN();
});

test('sums are written without floating-point noise', () => {
  expect(formatQuantity(0.1 + 0.2, 'decimal')).toBe('300m');
  expect(formatQuantity(3 * 2 ** 27, 'binary')).toBe('384Mi');
});
