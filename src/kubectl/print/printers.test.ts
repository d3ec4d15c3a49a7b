/** Objects from a real 1.34 cluster, and what kubectl printed for them at the times noted. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTimestamp } from '../../engine/core/clock';
import type { Event, KubeObject } from '../../kube/types';
import { KINDS } from '../../kube/kinds';
import type { ClusterView } from './kindPrinter';
import { describeObject, rowOf } from './printers';
import { TableWriter } from './table';

const read = (name: string) => readFileSync(new URL(`recorded/${name}`, import.meta.url), 'utf8');
const objects: KubeObject[] = read('objects.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const recordings = read('printed.txt')
  .split(/^\$ /m)
  .slice(1)
  .map((section) => {
    const [time, how, name] = section.split(/[ \n]/, 3);
    return { nowMs: parseTimestamp(time), how, name, printed: section.slice(section.indexOf('\n') + 1) };
  });

function clusterView(nowMs: number, withEvents: boolean): ClusterView {
  const list = (kind: string, namespace?: string) =>
    objects.filter((object) => object.kind === kind && (!namespace || object.metadata.namespace === namespace));
  const eventsOf = ({ metadata }: KubeObject) =>
    withEvents
      ? (list('Event') as Event[]).filter(({ involvedObject }) => involvedObject.uid === metadata.uid)
      : undefined;
  return { nowMs, list, eventsOf } as ClusterView;
}

/** A real node's lease is an object of its own, with a rhythm of its own. */
const withoutRenewal = (text: string) => text.replace(/(?<=RenewTime: +)\S.*/, '');

test.each(recordings)('$how $name', ({ nowMs, how, name, printed }) => {
  const object = objects.findLast(({ kind, metadata }) => `${kind}/${metadata.name}` === name) as KubeObject;
  const ours = how.startsWith('describe')
    ? describeObject(object, clusterView(nowMs, how === 'describe'))
    : new TableWriter(true).writeRows([rowOf(object, { nowMs, wide: how === 'wide' })]);
  expect(withoutRenewal(ours)).toBe(withoutRenewal(printed));
});

test('every simulated kind has a recording of its table and of its description', () => {
  const recorded = (how: string) =>
    recordings.filter((each) => each.how.startsWith(how)).map(({ name }) => name.split('/')[0]);
  const simulated = KINDS.filter((kind) => kind.simulated).map(({ kind }) => kind);
  expect(recorded('get')).toEqual(expect.arrayContaining(simulated));
  expect(recorded('describe')).toEqual(expect.arrayContaining(simulated));
});

test('a stored kind in the wrong shape is shown field by field', () => {
  const ingress = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name: 'odd' },
    spec: { rules: 5 },
  };
  expect(rowOf(ingress, { nowMs: 0, wide: false })).toEqual({ NAME: 'odd', AGE: '<unknown>' });
  expect(describeObject(ingress, clusterView(0, false))).toContain('Spec:\n  Rules:  5\n');
});
