import { expect, test } from 'vitest';
import { checkManifests } from '../kube/manifest/check';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { describeProblem } from './describeProblem';

test.each([
  { name: '0 and 0', from: /25%/g, to: '0', line: 10, says: 'cannot both be 0' },
  {
    name: 'a selector that does not match',
    from: 'matchLabels: { app: web }',
    to: 'matchLabels: { app: api }',
    says: 'selector must match',
  },
  {
    name: 'Recreate with a pace',
    from: 'strategy:',
    to: 'strategy:\n    type: Recreate',
    says: 'takes no rollingUpdate',
  },
  {
    name: 'a deadline that is too short',
    from: 'replicas: 10',
    to: 'minReadySeconds: 700',
    says: 'must be longer than',
  },
  { name: 'a preStop that is too long', from: 'seconds: 5', to: 'seconds: 50', says: 'must fit inside' },
  { name: 'a capital in a name', from: 'name: web', to: 'name: Web', line: 4, says: 'This name has characters' },
  {
    name: 'negative replicas',
    from: 'replicas: 10',
    to: 'replicas: -1',
    line: 6,
    says: '“replicas” cannot be negative',
  },
  { name: 'a missing image', from: 'image: nginx:1.27', to: 'tty: true', says: '“image” is needed' },
  {
    name: 'a number in quotes',
    from: 'replicas: 10',
    to: 'replicas: "10"',
    line: 6,
    says: 'a whole number, without quotes',
  },
  { name: 'a field at the wrong depth', from: '  replicas: 10', to: '  maxSurge: 1', line: 6, says: 'maxSurge' },
  { name: 'a misspelt kind', from: 'Deployment', to: 'Deploymnet', line: 2, says: 'Did you mean “Deployment”?' },
  { name: 'too many replicas', from: 'replicas: 10', to: 'replicas: 10001', says: 'limit of 10,000 replicas' },
  {
    name: 'a Helm template',
    from: 'replicas: 10',
    to: 'replicas: {{ .Values.count }}',
    line: 6,
    says: 'Helm template',
  },
])('explains $name', ({ from, to, line, says }) => {
  const [words] = checkManifests(DEFAULT_SCENARIO.initial.text.replace(from, to)).map(describeProblem);
  expect(words).toMatchObject({ text: expect.stringContaining(says), line: line ?? expect.any(Number) });
});
