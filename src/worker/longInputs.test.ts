/** Inputs of up to 2 MB, on which work that grows with the square of the length would take many minutes. */
import { expect, test } from 'vitest';
import { parseValues } from '../experiments/sweep/values';
import { printYaml } from '../kube/manifest/print';
import { readManifests } from '../kube/manifest/read';
import { TestTerminal } from '../kubectl/testing';
import { withoutServerFields } from '../scenario/open/serverFields';
import { withoutSecrets } from '../share/secrets/withoutSecrets';

const long = (unit: string): string => unit.repeat(2_000_000 / unit.length);
const many = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));
const GET = ['get', 'node', 'node-1'];

test.each([
  { name: 'unclosed actions', argv: [...GET, `-ogo-template=${long('{{a')}`], says: 'unclosed action' },
  { name: 'a pipeline', argv: [...GET, `-ogo-template={{${long('|')}}}`], says: 'missing value' },
  { name: 'arguments', argv: [...GET, `-ogo-template={{or ${long('1 ')}}}`], says: '1' },
  { name: 'a filter', argv: [...GET, `-ojsonpath={.a[?(b${long('!')}\n)]}`], says: 'unclosed action' },
  { name: 'a field selector', argv: ['get', 'nodes', `--field-selector=${long('=')}\n`], says: 'Unable to find' },
  { name: 'a label column', argv: [...GET, `-L${long('a')}`], says: 'node-1' },
  {
    name: 'a value to wait for',
    argv: ['wait', 'node/node-1', '--timeout=1s', `--for=jsonpath={.kind}=a${long('"')}a`],
    says: 'timed out',
  },
  { name: 'names', argv: ['get', '--ignore-not-found', ...many(100_000, (n) => `node/node-${n}`)], says: 'node-3' },
  { name: 'taints', argv: ['taint', 'node', 'node-1', ...many(100_000, (n) => `k${n}:NoSchedule`)], says: 'tainted' },
])('kubectl answers $name', ({ argv, says }) => {
  expect(new TestTerminal().run(argv).text.includes(says)).toBe(true);
});

test('set env sets and removes a hundred thousand variables', () => {
  const terminal = new TestTerminal().prepare('create deploy web --image=nginx --replicas=0');
  const changes = many(100_000, (n) => (n % 2 ? `SET_${n}=1` : `GONE_${n}-`));
  expect(terminal.run(['set', 'env', 'deploy/web', '--list', ...changes]).text.includes('SET_99999=1')).toBe(true);
});

test.each(['1', '..:'])('a sweep refuses values of %s', (unit) => {
  expect(parseValues('replicas', `${long(unit)}\n!`, { most: 50 })).toMatchObject({ code: 'badValue' });
});

test('a dump of a thousand objects loses its server fields', () => {
  const plain = many(1_000, (n) => ({ apiVersion: 'v1', kind: 'Service', metadata: { name: `s${n}` } }));
  const items = plain.map((object) => ({
    ...object,
    metadata: { ...object.metadata, uid: 'a', resourceVersion: '1', generation: 1 },
    status: { loadBalancer: {} },
  }));
  const { documents } = readManifests(withoutServerFields(printYaml({ apiVersion: 'v1', kind: 'List', items })));
  expect(documents.map(({ value }) => value)).toEqual(plain);
});

test('fifty thousand secret values are taken out, with their copies', () => {
  const values = many(50_000, (n) => `password-${n}`);
  const text = JSON.stringify({ kind: 'Secret', stringData: Object.fromEntries(values.entries()) });
  const { document } = withoutSecrets({ file: { name: 'a.json', text }, notes: values.join(' ') });
  expect(JSON.stringify(document).includes('password')).toBe(false);
});
