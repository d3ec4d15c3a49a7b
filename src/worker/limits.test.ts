import { expect, test } from 'vitest';
import { object, template, workload } from '../engine/testCluster';
import { type LimitName, LIMITS } from '../kube/limits';
import type { Edit } from '../scenario/edit/edits';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { open, set, TestEngine } from './testEngine';

const MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n';

const manifests = (...objects: unknown[]): Edit => open(objects.map((each) => JSON.stringify(each)).join('\n---\n'));
const scenario = (fields: object): Edit => manifests({ version: 1, ...fields });
const waits = (length: number, wait: number): Edit => scenario({ steps: Array.from({ length }, () => ({ wait })) });
const job = (spec: object): Edit =>
  manifests(object('Job', 'j', { ...spec, template: template({}, { restartPolicy: 'Never' }) }));
const largest = (_: unknown, index: number): unknown => ({
  ...workload('Deployment', { replicas: LIMITS.replicas }),
  metadata: { name: `web-${index}` },
});

test.each<{ name: string; limit: LimitName; edits: Edit[] }>([
  { name: 'one long line', limit: 'manifestBytes', edits: [open('#'.repeat(LIMITS.manifestBytes + 1))] },
  { name: 'a slider', limit: 'replicas', edits: set({ replicas: LIMITS.replicas + 1 }) },
  { name: 'a Job’s parallelism', limit: 'replicas', edits: [job({ parallelism: 1e9 })] },
  { name: 'a Job’s completions', limit: 'pods', edits: [job({ completions: 1e9 })] },
  { name: 'fifty large workloads', limit: 'pods', edits: [manifests(...Array.from({ length: 50 }, largest))] },
  { name: 'a slider', limit: 'nodes', edits: set({ nodes: LIMITS.nodes + 1 }) },
  { name: 'short waits', limit: 'steps', edits: [waits(LIMITS.steps + 1, 1)] },
  { name: 'a wait of a day too many', limit: 'simulatedDays', edits: [waits(LIMITS.simulatedDays + 1, 86_400)] },
  { name: 'a list', limit: 'yamlTokens', edits: [open(`${MAP}x: [${'1,'.repeat(900_000)}]`)] },
  {
    name: 'a list',
    limit: 'yamlAliases',
    edits: [open(`${MAP}a: &a x\nb: [${'*a,'.repeat(LIMITS.yamlAliases + 1)}]`)],
  },
  { name: 'brackets', limit: 'nesting', edits: [open(`${MAP}a: ${'['.repeat(900_000)}`)] },
])('$name past the limit on $limit is refused, and the last run stays', async ({ limit, edits }) => {
  const engine = new TestEngine(DEFAULT_SCENARIO);
  await engine.run();
  expect(await engine.update(...edits)).toMatchObject({ status: 'refused', problems: [{ limit }] });
  expect(engine.frame(0).workload?.available).toBe(10);
});

test.each([
  { name: 'as many steps as allowed', edits: [waits(LIMITS.steps, 1)] },
  { name: 'as many days as allowed', edits: [waits(LIMITS.simulatedDays, 86_400)] },
  { name: 'as many nodes as allowed', edits: set({ nodes: LIMITS.nodes }) },
  { name: 'a surge of a billion', edits: set({ maxSurge: 1e9 }) },
])('a story with $name runs', async ({ edits }) => {
  expect((await new TestEngine(DEFAULT_SCENARIO).update(...edits)).status).toBe('ran');
});

// A pattern that backtracks would take minutes over each of these, and so end the test.
test.each([
  { name: 'an image', container: { image: `app:${'a'.repeat(200_000)}` } },
  { name: 'a shell’s flag', container: { command: ['sh', `-${'c'.repeat(200_000)}!`] } },
  { name: 'a quantity', container: { resources: { requests: { memory: `1${' '.repeat(200_000)}!` } } } },
])('a very long word for $name gets an answer', async ({ container }) => {
  const edit = manifests(workload('Deployment', { template: template(container) }));
  expect((await new TestEngine(DEFAULT_SCENARIO).update(edit)).status).toMatch(/^(ran|refused)$/);
});
