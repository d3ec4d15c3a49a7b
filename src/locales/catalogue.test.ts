import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { type Catalogue, defineMessages, translator } from './catalogue';
import { formatClock, formatDuration } from './format';

const modules = import.meta.glob<Record<string, Catalogue>>('./en/*.ts', { eager: true });

test.each(Object.entries(modules))('%s is named after its area, and is valid ICU', (path, module) => {
  const catalogues = Object.values(module).filter((value) => value.english);
  expect(catalogues.map(({ area }) => `./en/${area}.ts`)).toEqual([path]);
  for (const message of catalogues.flatMap(({ english }) => Object.values(english))) {
    expect(() => new IntlMessageFormat(message, 'en'), message).not.toThrow();
  }
});

test('as plain text a message loses its tags, and its values stay as they are', () => {
  const t = translator(
    defineMessages('test', { made: '<b>{count, plural, one {# Pod} other {# Pods}}</b> of {name}' }),
  );
  expect(t('made', { count: 1200, name: '<b>{x}</b>' })).toBe('1,200 Pods of <b>{x}</b>');
});

test.each([
  { ms: 0, duration: '0 s', clock: '0.0 s' },
  { ms: 12_540, duration: '12.5 s', clock: '12.5 s' },
  { ms: 605_000, duration: '10 min 5 s', clock: '10:05' },
  { ms: 7_200_000, duration: '2 h', clock: '2:00:00' },
  { ms: 97_261_000, duration: '1 d 3 h', clock: '27:01:01' },
])('$ms ms reads as $duration', ({ ms, duration, clock }) => {
  expect([formatDuration(ms), formatClock(ms)].map((text) => text.replaceAll('\u00a0', ' '))).toEqual([
    duration,
    clock,
  ]);
});
