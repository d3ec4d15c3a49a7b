import { expect, test } from 'vitest';
import { podRequests, qosClass } from './podResources';

const asking = (cpu: string, more = {}) => ({ resources: { requests: { cpu } }, ...more });
const sidecar = (cpu: string) => asking(cpu, { restartPolicy: 'Always' });

test.each([
  { name: 'containers add up', initContainers: [], cpu: 0.3 },
  { name: 'a small init container costs nothing', initContainers: [asking('250m')], cpu: 0.3 },
  { name: 'the largest init container counts alone', initContainers: [asking('1'), asking('2')], cpu: 2 },
  { name: 'a sidecar runs beside the containers', initContainers: [sidecar('50m')], cpu: 0.35 },
  { name: 'a sidecar runs beside later init containers', initContainers: [sidecar('50m'), asking('1')], cpu: 1.05 },
  { name: 'but not beside earlier ones', initContainers: [asking('1'), sidecar('50m')], cpu: 1 },
])('$name', ({ initContainers, cpu }) => {
  expect(podRequests({ containers: [asking('100m'), asking('200m')], initContainers })).toEqual({ cpu });
});

const both = { cpu: '1', memory: '1Gi' };

test.each([
  { qos: 'BestEffort', containers: [{}] },
  { qos: 'Guaranteed', containers: [{ resources: { requests: both, limits: both } }] },
  { qos: 'Burstable', containers: [{ resources: { requests: both, limits: both } }, {}] },
])('a $qos Pod', ({ qos, containers }) => {
  expect(qosClass({ containers })).toBe(qos);
});
