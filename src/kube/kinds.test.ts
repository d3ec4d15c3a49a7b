import { expect, test } from 'vitest';
import { isServed, replacementVersion } from './apiVersions';
import { findKind } from './kinds';

test.each([
  { typed: 'deploy', kind: 'Deployment' },
  { typed: 'Deployment', kind: 'Deployment' },
  { typed: 'deployment.apps', kind: 'Deployment' },
  { typed: 'deployments.v1.apps', kind: 'Deployment' },
  { typed: 'endpoints', kind: 'Endpoints' },
  { typed: 'ingresses.networking.k8s.io', kind: 'Ingress' },
  { typed: 'networkpolicies', kind: 'NetworkPolicy' },
  { typed: 'deployments.batch', kind: undefined },
  { typed: 'deplyment', kind: undefined },
])('$typed means $kind', ({ typed, kind }) => {
  expect(findKind(typed)?.kind).toBe(kind);
});

test.each([
  { apiVersion: 'extensions/v1beta1', kind: 'Ingress', served: false, use: 'networking.k8s.io/v1' },
  { apiVersion: 'v1', kind: 'Deployment', served: false, use: 'apps/v1' },
  { apiVersion: 'autoscaling/v2beta2', kind: 'HorizontalPodAutoscaler', served: false, use: 'autoscaling/v2' },
  { apiVersion: 'autoscaling/v1', kind: 'HorizontalPodAutoscaler', served: true, use: undefined },
  { apiVersion: 'serving.knative.dev/v1', kind: 'Service', served: false, use: undefined },
])('$kind in $apiVersion', ({ apiVersion, kind, served, use }) => {
  expect(isServed(apiVersion, kind)).toBe(served);
  expect(replacementVersion(apiVersion, kind)).toBe(use);
});
