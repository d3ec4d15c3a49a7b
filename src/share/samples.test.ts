/** The samples stand for links and files that are out in the world. Never edit one: add a pair for each new format. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY_SCENARIO, FORMAT_VERSION } from '../scenario/scenario';
import { createEngine } from '../worker/engine';
import { LINK_VERSION } from './linkFormat';
import { unpackLink } from './unpackLink';

const sample = (name: string): string => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

test('there is a sample of the present formats', () => {
  expect(sample(`v${LINK_VERSION}.link.txt`)).toContain(`#v${LINK_VERSION}.`);
  expect(sample(`v${FORMAT_VERSION}.scenario.yaml`)).toContain(`\nversion: ${FORMAT_VERSION}\n`);
});

test('a file and a link of format 1 open as the same story', async () => {
  const file = { name: 'sample.yaml', text: sample('v1.scenario.yaml') };
  const opened = await createEngine().update({
    key: 'file',
    scenario: EMPTY_SCENARIO,
    edits: [{ type: 'open', file }],
  });
  expect(opened).toMatchObject({
    status: 'ran',
    overview: { workloads: [{ name: 'shop', outcome: 'complete', totals: { seconds: 12, minAvailable: 4 } }] },
  });
  const { shared } = unpackLink(sample('v1.link.txt').replace(/.*#/, ''));
  expect(shared).toEqual({
    kind: 'scenario',
    document: opened.scenario,
    view: { atMs: 9_500, paused: true, speed: 2 },
  });
});
