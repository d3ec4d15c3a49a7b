import { expect, test } from 'vitest';
import { EMPTY_SCENARIO, type Step } from '../scenario/scenario';
import { followTab, tabsOf, unusedName } from './draftTabs';

const apply = (text: string): Step => ({ kubectl: ['apply', '-f', 'web.yaml'], files: [{ name: 'web.yaml', text }] });
const story = (...steps: Step[]) => ({ ...EMPTY_SCENARIO, steps });

test.each([
  { name: 'a step is added before it', after: story({ wait: 1 }, apply('a'), apply('b')), key: 'step:1:0' },
  { name: 'it is moved', after: story(apply('b'), apply('a')), key: 'step:1:0' },
  { name: 'a slider rewrites it', after: story(apply('a2'), apply('b2')), key: 'step:0:0' },
  { name: 'it is deleted', after: story(apply('b')), key: undefined },
])('follows an applied version when $name', ({ after, key }) => {
  expect(followTab('step:0:0', story(apply('a'), apply('b')), after)).toBe(key);
});

test('shows text without a byte-order mark or carriage returns', () => {
  expect(tabsOf(story(apply('\uFEFFa: 1\r\nb: 2\r\n')))[1]?.text).toBe('a: 1\nb: 2\n');
});

test('numbers a name that is taken', () => {
  expect(['web.yaml', 'new.yaml'].map((name) => unusedName(story(apply('a')), name))).toEqual([
    'web-2.yaml',
    'new.yaml',
  ]);
});
