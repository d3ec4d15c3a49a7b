import { expect, test } from 'vitest';
import { checkManifests } from './check';
import { applyEdits } from './problems';

const GOOD = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: nginx:1.27
          env:
            - name: VERSION
              value: "1.10"
          resources:
            limits:
              memory: 128Mi
`;

function check(from: string, to: string) {
  const text = GOOD.replace(from, to);
  const problems = checkManifests(text).map((problem) => ({
    ...problem,
    marked: text.slice(problem.range.start, problem.range.end),
  }));
  return { text, problems };
}

test('a good file has no problems', () => {
  expect(checkManifests(`${GOOD}---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}\nsize: 1`)).toEqual(
    [],
  );
});

test.each([
  { name: 'a misspelt field', from: 'replicas', to: 'replica', code: 'unknownField', marked: 'replica' },
  { name: 'a misspelt required field', from: 'image:', to: 'imgae:', code: 'unknownField', marked: 'imgae' },
  {
    name: 'a misspelt part of the selector',
    from: 'matchLabels',
    to: 'matchlabels',
    code: 'unknownField',
    marked: 'matchlabels',
  },
  { name: 'a misspelt kind', from: 'Deployment', to: 'deployment', code: 'unknownKind', marked: 'deployment' },
  { name: 'a misspelt choice', from: 'RollingUpdate', to: 'rollingUpdate', code: 'invalid', marked: 'rollingUpdate' },
  {
    name: 'a removed version',
    from: 'apps/v1',
    to: 'extensions/v1beta1',
    code: 'apiVersion',
    marked: 'extensions/v1beta1',
  },
  { name: 'a number in quotes', from: '4', to: '"4"', code: 'wrongType', marked: '"4"' },
  { name: 'a count in quotes', from: 'maxSurge: 1', to: 'maxSurge: "1"', code: 'invalid', marked: '"1"' },
  { name: 'a string without quotes', from: '"1.10"', to: '1.10', code: 'wrongType', marked: '1.10' },
  { name: 'a wrong unit', from: '128Mi', to: '128MB', code: 'invalid', marked: '128MB' },
  {
    name: 'labels that the selector misses',
    from: '        app: web',
    to: '        app: shop',
    code: 'invalid',
    marked: 'app: shop',
  },
])('marks and fixes $name', ({ from, to, code, marked }) => {
  const { text, problems } = check(from, to);
  expect(problems).toMatchObject([{ code, marked }]);
  expect(applyEdits(text, problems[0].fix)).toBe(GOOD);
});

test.each([
  { name: 'Recreate with rolling bounds', from: 'RollingUpdate', to: 'Recreate' },
  { name: 'a missing selector', from: '  selector:\n    matchLabels:\n      app: web\n', to: '' },
  { name: 'a missing dash', from: '- name: web', to: '  name: web' },
  { name: 'a missing apiVersion', from: 'apiVersion: apps/v1\n', to: '' },
])('the fix for $name leaves a good file', ({ from, to }) => {
  const { text, problems } = check(from, to);
  expect(checkManifests(applyEdits(text, problems.find(({ fix }) => fix).fix))).toEqual([]);
});

test.each([
  { name: '0 and 0', from: 'maxSurge: 1', to: 'maxSurge: 0', problem: { code: 'invalid', line: 14, marked: '0' } },
  {
    name: 'a bad label',
    from: '  name: web',
    to: '  name: web\n  labels:\n    a: b\n    c: d e',
    problem: { line: 7, marked: 'd e' },
  },
  {
    name: 'a field too high up',
    from: 'replicas: 4',
    to: 'maxSurge: 4',
    problem: { line: 6, belongsIn: 'spec.strategy.rollingUpdate' },
  },
  {
    name: 'a field too far down',
    from: '      containers',
    to: '      paused: true\n      containers',
    problem: { belongsIn: 'spec' },
  },
  { name: 'a missing image', from: '          image: nginx:1.27\n', to: '', problem: { code: 'invalid', line: 21 } },
  {
    name: 'a key twice',
    from: 'replicas: 4',
    to: 'replicas: 4\n  replicas: 5',
    problem: { code: 'duplicateKey', line: 7 },
  },
  { name: 'too many replicas', from: '4', to: '10001', problem: { code: 'limit', marked: '10001' } },
  {
    name: 'curly quotes, and nothing that follows from them',
    from: 'apps/v1',
    to: '“apps/v1”',
    problem: { code: 'curlyQuotes' },
  },
])('marks $name', ({ from, to, problem }) => {
  expect(check(from, to).problems).toMatchObject([problem]);
});

test('a broken document does not hide the problems of the next', () => {
  const problems = checkManifests(`a: b: c\n---\n${GOOD.replace('replicas', 'replica')}`);
  expect(problems).toMatchObject([
    { code: 'colonInValue', line: 1 },
    { code: 'unknownField', line: 8 },
  ]);
});
