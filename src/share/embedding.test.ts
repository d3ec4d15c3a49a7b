import { expect, test } from 'vitest';
import { toCsv } from './csv';
import { DEFAULT_EMBED, type EmbedOptions, embedQuery, readEmbedOptions, writeEmbedOptions } from './embedOptions';
import { readSite } from './site';
import { elementSnippet, iframeSnippet } from './snippets';

const CHOSEN: EmbedOptions = {
  parts: ['lanes', 'terminal'],
  sliders: ['maxSurge', 'replicas'],
  buttons: ['undo'],
  theme: 'dark',
  lang: 'zh-Hant',
  autoplay: false,
  loop: true,
  hideFuture: true,
};

test('options are written as the manual says, and read back', () => {
  const query = embedQuery(writeEmbedOptions(CHOSEN));
  expect(query).toBe(
    '?embed&parts=lanes,terminal&sliders=maxSurge,replicas&buttons=undo&theme=dark&lang=zh-Hant&autoplay=false&loop=true&hide-future=true',
  );
  expect(readEmbedOptions(query)).toEqual(CHOSEN);
  expect(embedQuery(writeEmbedOptions(DEFAULT_EMBED))).toBe('?embed');
});

test.each([
  { name: 'flags with no value', query: '?loop&autoplay=0', options: { loop: true, autoplay: false } },
  { name: 'spaces and capitals', query: '?parts=Why+charts', options: { parts: ['why', 'charts'] } },
  { name: 'unknown words', query: '?parts=nothing&buttons=constructor&theme=pink', options: {} },
])('options written by hand may have $name', ({ query, options }) => {
  expect(readEmbedOptions(query)).toEqual({ ...DEFAULT_EMBED, ...options });
});

test.each([
  { typed: 'example.org/play', address: 'https://example.org/play/' },
  { typed: 'https://me:pw@example.org/a/index.html?x#y', address: 'https://example.org/a/index.html' },
  { typed: 'http://localhost:5173', address: 'http://localhost:5173/', trouble: 'local' },
  { typed: 'http://127.0.0.1:4173/', address: 'http://127.0.0.1:4173/', trouble: 'local' },
  { typed: 'http://192.168.1.7/', address: 'http://192.168.1.7/', trouble: 'local' },
  { typed: 'http://[::1]/', address: 'http://[::1]/', trouble: 'local' },
  { typed: 'file:///home/me/playground.html', address: 'file:///home/me/playground.html', trouble: 'file' },
  { typed: 'javascript:alert(1)', address: '', trouble: 'invalid' },
  { typed: 'two words', address: '', trouble: 'invalid' },
])('the public address $typed', ({ typed, ...site }) => {
  expect(readSite(typed)).toEqual(site);
});

test('a title stays text in the code to paste', () => {
  const embedding = { site: 'https://example.org/index.html', options: CHOSEN, fragment: 'v1.a.b', title: '"><b>' };
  expect(iframeSnippet(embedding, { wide: 600, phone: 800 })).toContain(' title="&quot;&gt;&lt;b&gt;" ');
  expect(elementSnippet(embedding)).toContain('<script src="https://example.org/element.js" async>');
});

test.each([
  { name: 'numbers', row: [1.5, -2, undefined], csv: '1.5,-2,' },
  { name: 'commas and quotes', row: ['a,b', 'say "hi"'], csv: '"a,b","say ""hi"""' },
  { name: 'formulas', row: ['=1+1', '+1', '-1', '@A1', ' =1'], csv: "'=1+1,'+1,'-1,'@A1,' =1" },
  { name: 'a formula after a semicolon', row: ['a;=1'], csv: `"a;'=1"` },
])('CSV with $name', ({ row, csv }) => {
  expect(toCsv([row])).toBe(`${csv}\n`);
});
