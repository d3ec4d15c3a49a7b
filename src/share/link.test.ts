import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { hashText } from '../engine/core/random';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { STARTERS } from '../scenario/starters/starters';
import { createEngine } from '../worker/engine';
import { DICTIONARY_V1 } from './dictionary';
import { packLink } from './link';
import { checksum } from './linkFormat';
import { unpackLink } from './unpackLink';

const LINK = packLink({ kind: 'scenario', document: STARTERS.canary, view: { atMs: 12_000 } });

/** A well-formed link around any text. */
function linkOf(json: string): string {
  const data = Buffer.from(deflateSync(strToU8(json))).toString('base64url');
  return `v1.${data}.${checksum(data)}`;
}

test.each(Object.entries(STARTERS))('the %s scenario comes back as it went', (_, document) => {
  const shared = { kind: 'scenario', document, view: { atMs: 1_500, paused: true, speed: 4, focus: 'Job/default/π' } };
  expect(unpackLink(packLink(shared))).toEqual({ shared });
});

test('the default scenario with a few edits stays well under 1,000 characters', async () => {
  const text = DEFAULT_SCENARIO.initial.text.replace('nginx:1.27', 'registry.example.com/shop/front:2.4.1');
  const { status, scenario } = await createEngine().update({
    key: 'edited',
    scenario: DEFAULT_SCENARIO,
    edits: [
      { type: 'set', setting: 'replicas', value: 24 },
      { type: 'set', setting: 'maxUnavailable', value: 0 },
      { type: 'set', setting: 'minReadySeconds', value: 7 },
      { type: 'act', atMs: 9_000, action: { type: 'deletePod' } },
      { type: 'act', atMs: 20_000, action: { type: 'ship', flavour: 'crashing' } },
      { type: 'act', atMs: 40_000, action: { type: 'undo' } },
      { type: 'applyNow', atMs: 60_000, file: { name: 'web.yaml', text } },
    ],
  });
  expect([status, scenario.steps.length]).toEqual(['ran', 5]);
  expect(packLink({ kind: 'scenario', document: scenario, view: { atMs: 31_250 } }).length).toBeLessThan(700);
});

test('the dictionary of format 1 never changes', () => {
  expect([DICTIONARY_V1.length, hashText(strFromU8(DICTIONARY_V1))]).toEqual([2431, 4054128814]);
});

test('a link that is cut off anywhere says so', () => {
  for (let length = 1; length < LINK.length; length++) {
    expect(unpackLink(LINK.slice(0, length)), `after ${length}`).toEqual({ problem: { code: 'cutOff' } });
  }
});

test('a link with any one character changed or lost does not open', () => {
  for (let at = 3; at < LINK.length - 9; at++) {
    for (const other of [LINK[at] === 'a' ? 'b' : 'a', '']) {
      expect(unpackLink(LINK.slice(0, at) + other + LINK.slice(at + 1))).toEqual({ problem: { code: 'damaged' } });
    }
  }
});

test.each([
  { name: 'the end of a sentence', link: `${LINK}).` },
  { name: 'a mail program’s line breaks', link: LINK.replaceAll(/.{70}/g, '$&%0D%0A') },
])('a link survives $name', ({ link }) => {
  expect(unpackLink(link).shared?.document).toEqual(STARTERS.canary);
});

test.each([
  { name: 'a later format', link: 'v2.whatever', problem: { code: 'newer' } },
  { name: 'no JSON', link: linkOf('kind: scenario'), problem: { code: 'damaged' } },
  { name: 'no kind', link: linkOf('[]'), problem: { code: 'damaged' } },
  { name: 'no data', link: `v1..${checksum('')}`, problem: { code: 'damaged' } },
  { name: 'too much inside', link: linkOf(' '.repeat(20e6)), problem: { code: 'pastLimit', limit: 'linkBytes' } },
  {
    name: 'deep nesting',
    link: linkOf('['.repeat(1e5) + ']'.repeat(1e5)),
    problem: { code: 'pastLimit', limit: 'nesting' },
  },
])('a link with $name is refused', ({ link, problem }) => {
  expect(unpackLink(link)).toEqual({ problem });
});

test('a view that makes no sense is dropped, and `__proto__` is a key like any other', () => {
  const json =
    '{"kind":"scenario","document":{"__proto__":{"x":1}},"view":{"atMs":1e99,"speed":0,"focus":{},"paused":1}}';
  const { shared } = unpackLink(linkOf(json));
  expect(shared?.view).toEqual({});
  expect(Object.getPrototypeOf(shared?.document)).toBe(Object.prototype);
});

test('what could not be opened again is not packed', () => {
  expect(() => packLink({ kind: 'scenario', document: 'x'.repeat(8e6) })).toThrow('bytes in an unpacked link');
});
