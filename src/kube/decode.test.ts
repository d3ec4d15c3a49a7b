import { expect, test } from 'vitest';
import { decode } from './decode';
import { applyDefaults } from './defaults';
import { fieldAt, typeAt, typeName } from './schema/schema';
import { validate } from './validate';

const misspelt = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec: { replica: 2 } };

test('an unknown field is refused with its path, or dropped on request', () => {
  const details = expect.objectContaining({ causes: [{ path: 'spec.replica', text: 'unknown field "spec.replica"' }] });
  expect(() => decode(misspelt)).toThrow(expect.objectContaining({ reason: 'BadRequest', details }));
  expect(decode(misspelt, 'drop').spec).not.toHaveProperty('replica');
});

test('a kind outside the table is copied untouched', () => {
  const widget = {
    apiVersion: 'example.com/v1',
    kind: 'Widget',
    metadata: { name: 'a' },
    spec: { size: 0, parts: [] },
  };
  expect(decode(widget)).toEqual(widget);
  expect(decode(widget).spec).not.toBe(widget.spec);
});

test('a removed version is refused', () => {
  expect(() => decode({ ...misspelt, apiVersion: 'apps/v1beta2' })).toThrow(
    'no matches for kind "Deployment" in version "apps/v1beta2"',
  );
});

test('an autoscaling/v1 autoscaler becomes a v2 one', () => {
  const spec = { maxReplicas: 3, targetCPUUtilizationPercentage: 50 };
  expect(decode({ apiVersion: 'autoscaling/v1', kind: 'HorizontalPodAutoscaler', spec })).toMatchObject({
    apiVersion: 'autoscaling/v2',
    spec: { metrics: [{ resource: { name: 'cpu', target: { averageUtilization: 50 } } }] },
  });
});

test('too many replicas are refused by naming the limit', () => {
  const deployment = decode({ ...misspelt, spec: { replicas: 10_001 } });
  applyDefaults(deployment);
  expect(() => validate(deployment)).toThrow('10,000 replicas');
});

test('the field table is read with or without list positions', () => {
  expect(fieldAt('Pod', ['spec', 'containers'])).toMatchObject({ required: true, mergeKey: 'name' });
  expect(typeName(typeAt('Pod', ['spec', 'containers', 'ports']))).toBe('[]ContainerPort');
  expect(typeName(typeAt('Pod', ['spec', 'containers', 0, 'resources', 'limits', 'cpu']))).toBe('Quantity');
  expect(typeAt('Pod', ['spec', 'constructor'])).toBeUndefined();
});
