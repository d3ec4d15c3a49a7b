import { describe, expect, test } from 'vitest';
import { jsonPatch } from './jsonPatch';
import { mergePatch } from './merge';
import { strategicMerge } from './strategic';
import { threeWayPatch } from './threeWay';

const pod = (containers: object[], more = {}) => ({ spec: { containers, ...more } });
const named = (...names: string[]) => names.map((name) => ({ name }));

describe('a strategic merge', () => {
  test.each([
    {
      name: 'merges an item by its key',
      patch: [{ name: 'b', image: 'x' }],
      merged: [{ name: 'a' }, { name: 'b', image: 'x' }],
    },
    { name: 'puts a new item first', patch: named('c'), merged: named('c', 'a', 'b') },
    { name: 'follows the order of the patch', patch: named('b', 'a'), merged: named('b', 'a') },
    { name: 'deletes an item', patch: [{ name: 'a', $patch: 'delete' }], merged: named('b') },
    { name: 'replaces the list on request', patch: [{ name: 'c' }, { $patch: 'replace' }], merged: named('c') },
  ])('$name', ({ patch, merged }) => {
    const original = pod(named('a', 'b'));
    expect(strategicMerge(original, pod(patch), 'Pod')).toEqual(pod(merged));
    expect(original).toEqual(pod(named('a', 'b')));
  });

  test('replaces a list that has no merge key, and every list of a kind outside the table', () => {
    const patch = { spec: { tolerations: [{ key: 'b' }] } };
    expect(strategicMerge({ spec: { tolerations: [{ key: 'a' }] } }, patch, 'Pod')).toEqual(patch);
    expect(strategicMerge(pod(named('a')), pod(named('b')), 'Widget')).toEqual(pod(named('b')));
  });

  test.each([
    { patch: pod([{ image: 'a' }]), error: 'map: map[image:a] does not contain declared merge key: name' },
    { patch: { spec: { $patch: 'x' } }, error: 'unknown patch type: x in map: map[$patch:x]' },
    { patch: { spec: { $retainKeys: ['a'], b: 1 } }, error: 'invalid patch format of retainKeys' },
  ])('is refused with "$error"', ({ patch, error }) => {
    expect(() => strategicMerge(pod(named('a')), patch, 'Pod')).toThrow(error);
  });
});

describe('apply', () => {
  const apply = (last: object, modified: object, current: object, kind = 'Deployment') =>
    strategicMerge(current, threeWayPatch(last, modified, current, kind), kind);

  test('sends nothing when the live object has only gained defaults', () => {
    const file = pod(named('a'));
    expect(threeWayPatch(file, file, pod([{ name: 'a', tty: true }], { dnsPolicy: 'None' }), 'Pod')).toEqual({});
  });

  test('resets what the file sets, deletes what it dropped, and leaves the rest', () => {
    const current = { spec: { replicas: 9, minReadySeconds: 5, paused: true } };
    expect(apply({ spec: { replicas: 2, minReadySeconds: 5 } }, { spec: { replicas: 2 } }, current)).toEqual({
      spec: { replicas: 2, paused: true },
    });
  });

  test('clears the defaulted rolling bounds on a switch to Recreate', () => {
    const current = { spec: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%' } } } };
    const modified = { spec: { strategy: { type: 'Recreate' } } };
    expect(apply({ spec: {} }, modified, current)).toEqual(modified);
  });

  test('orders a list, and an item that someone else added, as the server does', () => {
    const [last, modified, current] = [pod(named('A', 'D')), pod(named('A', 'B', 'E')), pod(named('A', 'D', 'X'))];
    expect(threeWayPatch(last, modified, current, 'Pod').spec).toEqual({
      '$setElementOrder/containers': named('A', 'B', 'E'),
      containers: [...named('B', 'E'), { $patch: 'delete', name: 'D' }],
    });
    expect(apply(last, modified, current, 'Pod')).toEqual(pod(named('A', 'X', 'B', 'E')));
  });

  test('merges a list of plain values', () => {
    const finalized = (...finalizers: string[]) => ({ metadata: { finalizers } });
    expect(apply(finalized('a', 'b'), finalized('a'), finalized('a', 'b', 'c'))).toEqual(finalized('a', 'c'));
  });
});

test('a merge patch merges maps, replaces lists and deletes on null', () => {
  expect(mergePatch({ a: { b: 1, c: 2 }, d: [1] }, { a: { b: null }, d: [2] })).toEqual({ a: { c: 2 }, d: [2] });
});

describe('a JSON patch', () => {
  const target = { list: [1, 2], 'a/b': 3 };

  test.each([
    { operation: { op: 'add', path: '/list/-', value: 9 }, patched: { ...target, list: [1, 2, 9] } },
    { operation: { op: 'add', path: '/list/0', value: 9 }, patched: { ...target, list: [9, 1, 2] } },
    { operation: { op: 'replace', path: '/list/-1', value: 9 }, patched: { ...target, list: [1, 9] } },
    { operation: { op: 'replace', path: '/new', value: 9 }, patched: { ...target, new: 9 } },
    { operation: { op: 'remove', path: '/a~1b' }, patched: { list: [1, 2] } },
    { operation: { op: 'move', from: '/a~1b', path: '/c' }, patched: { list: [1, 2], c: 3 } },
    { operation: { op: 'copy', from: '/list', path: '/c' }, patched: { ...target, c: [1, 2] } },
    { operation: { op: 'test', path: '/list', value: [1, 2] }, patched: target },
  ])('$operation.op at $operation.path', ({ operation, patched }) => {
    expect(jsonPatch(target, [operation])).toEqual(patched);
  });

  test.each([
    { op: 'remove', path: '/nope' },
    { op: 'add', path: '/no/parent', value: 1 },
    { op: 'replace', path: '/list/2', value: 1 },
    { op: 'test', path: '/list', value: 1 },
    { op: 'rename', path: '/list' },
  ])('cannot $op at $path', (operation) => {
    expect(() => jsonPatch(target, [operation])).toThrow('the server rejected our request');
  });

  test('that keeps doubling the object meets a limit', () => {
    const doubling = Array.from({ length: 60 }, () => ({ op: 'copy', from: '/list', path: '/list/-' }));
    expect(() => jsonPatch(target, doubling)).toThrow("the playground's limit");
  });
});
