import { describe, expect, test } from 'vitest';
import { DEFAULT_APP_RULES } from '../engine/world';
import { nextImage } from '../scenario/open/nextImage';
import { manifest, PROBE, requests, rolling, workload } from '../scenario/starters/manifests';
import { STARTERS } from '../scenario/starters/starters';
import { act, open, set, TestEngine } from './testEngine';

test.each([
  { image: 'nginx:1.27', next: 'nginx:1.28' },
  { image: 'nginx:1.16.122', next: 'nginx:1.16.124' },
  { image: 'nginx:1.90', next: 'nginx:1.92' },
  { image: 'nginx', next: 'nginx:v2' },
  { image: 'nginx:latest', next: 'nginx:v2' },
  { image: 'nginx:v2', next: 'nginx:v3' },
  { image: 'nginx:no-such-tag', next: 'nginx:v2' },
  { image: 'ubuntu:24.04', next: 'ubuntu:24.05' },
  { image: 'redis:7.2-alpine3.20', next: 'redis:7.3-alpine3.20' },
  { image: 'localhost:5000/app', next: 'localhost:5000/app:v2' },
  { image: 'app:v1.9.9@sha256:0123', next: 'app:v1.9.10' },
  { image: 'app@sha256:0123', next: 'app:v2' },
])('after $image comes $next', ({ image, next }) => {
  expect(nextImage(image, DEFAULT_APP_RULES)).toBe(next);
});

const inPod = (text: string, lines: string) =>
  text.replace('      containers:', `${lines.replace(/^/gm, '      ')}\n      containers:`);
const WEB = workload({ spec: ['replicas: 3', rolling(1, 0)], container: [PROBE] });
const apart = (key: string) =>
  `affinity:\n  podAntiAffinity:\n    requiredDuringSchedulingIgnoredDuringExecution:\n      - { topologyKey: ${key}, labelSelector: { matchLabels: { app: web } } }`;

describe('an opened manifest', () => {
  test.each([
    { name: 'a Service', text: WEB, supplied: { kind: 'Service', name: 'web' } },
    {
      name: 'a namespace',
      text: WEB.replace('  name: web', '  name: web\n  namespace: shop'),
      supplied: { kind: 'Namespace', name: 'shop' },
    },
    {
      name: 'an account',
      text: inPod(WEB, 'serviceAccountName: robot'),
      supplied: { kind: 'ServiceAccount', name: 'robot' },
    },
    {
      name: 'a claim',
      text: inPod(WEB, 'volumes: [{ name: v, persistentVolumeClaim: { claimName: data } }]'),
      supplied: { kind: 'PersistentVolumeClaim' },
    },
    {
      name: 'a mounted ConfigMap',
      text: inPod(WEB, 'volumes: [{ name: v, configMap: { name: conf, items: [{ key: a, path: a }] } }]'),
      supplied: { kind: 'ConfigMap', keys: ['a'] },
    },
    {
      name: 'a Secret',
      text: `${WEB}          env: [{ name: A, valueFrom: { secretKeyRef: { name: db, key: password } } }]`,
      supplied: { kind: 'Secret', keys: ['password'] },
    },
    { name: 'node labels', text: inPod(WEB, 'nodeSelector: { disk: ssd }'), supplied: { labels: { disk: 'ssd' } } },
    {
      name: 'a named node',
      text: inPod(WEB, 'nodeSelector: { kubernetes.io/hostname: big-1 }'),
      supplied: { kind: 'Service' },
    },
    {
      name: 'a node for each Pod',
      text: inPod(WEB, apart('kubernetes.io/hostname')),
      supplied: { code: 'nodes', count: 4 },
    },
    {
      name: 'the neighbours that its affinity asks for',
      text: inPod(WEB, apart('kubernetes.io/hostname').replace('Anti', '').replace('app: web', 'app: cache')),
      supplied: { kind: 'DaemonSet' },
    },
    {
      name: 'a zone for each Pod',
      text: inPod(WEB, apart('topology.kubernetes.io/zone')),
      supplied: { code: 'zones', count: 4 },
    },
    {
      name: 'larger nodes',
      text: workload({ spec: ['replicas: 3'], container: [requests('12')] }),
      supplied: { code: 'nodes', cpu: '32' },
    },
    {
      name: 'GPUs',
      text: `${WEB}          resources: { limits: { nvidia.com/gpu: 2 } }`,
      supplied: { code: 'nodeResources' },
    },
  ])('is given $name, and rolls out', async ({ text, supplied }) => {
    const overview = await new TestEngine(STARTERS.empty).run(open(text));
    expect(overview.supplied).toContainEqual(expect.objectContaining(supplied));
    expect(overview.workloads).toMatchObject([{ outcome: 'complete', totals: { fromMs: 5000, minAvailable: 3 } }]);
  });

  test('is given nodes of each sort that its workloads ask for', async () => {
    const wanting = (name: string, selector: string) =>
      inPod(workload({ name, spec: ['replicas: 2'] }), `nodeSelector: { ${selector} }`);
    const documents = [
      wanting('a', 'kubernetes.io/os: linux'),
      wanting('b', 'kubernetes.io/os: windows, disk: ssd'),
      wanting('c', 'disk: hdd'),
    ];
    const { workloads } = await new TestEngine(STARTERS.empty).run(open(documents.join('---\n')));
    expect(workloads.map(({ outcome }) => outcome)).toEqual(['complete', 'complete', 'complete']);
  });

  test('is given room for the requests that a LimitRange fills in', async () => {
    const range = manifest('v1', 'LimitRange', 'big', 'limits: [{ type: Container, default: { cpu: 6 } }]');
    expect((await new TestEngine(STARTERS.empty).summary(open(`${WEB}---\n${range}`))).outcome).toBe('complete');
  });

  test('that is paused has its Pods, and waits', async () => {
    const summary = await new TestEngine(STARTERS.empty).summary(
      open(WEB.replace('replicas: 3', 'replicas: 3\n  paused: true')),
    );
    expect(summary).toMatchObject({ outcome: 'waiting', totals: { minAvailable: 3, maxPods: 3 } });
  });

  test('gets no Service where nothing listens', async () => {
    const text = workload({ spec: ['replicas: 1'], container: ['command: [sleep, "3600"]'] });
    expect((await new TestEngine(STARTERS.empty).run(open(text))).supplied).toEqual([]);
  });

  test('may be a dump, which can be applied again too', async () => {
    const dump = `${WEB.replace('  name: web', '  name: web\n  uid: 0a1b\n  resourceVersion: "7"\n  generation: 9')}status:\n  replicas: 99\n`;
    const engine = new TestEngine(STARTERS.empty);
    await engine.run(open(dump));
    const { steps } = await engine.run({ type: 'applyNow', atMs: 60_000, file: engine.scenario.initial });
    expect(steps.map(({ error }) => error)).toEqual([undefined, undefined]);
    expect(engine.frame(61).lanes.find(({ current }) => current)).toMatchObject({ revision: 3, image: 'nginx:1.27' });
  });

  test('has what is not simulated pointed out', async () => {
    const text = [
      inPod(WEB, 'runtimeClassName: sandboxed'),
      manifest('serving.knative.dev/v1', 'Service', 'hello', 'a: 1'),
    ].join('---\n');
    expect(await new TestEngine(STARTERS.empty).run(open(text))).toMatchObject({
      workloads: [{ outcome: 'complete' }],
      notes: [{ path: 'spec.template.spec.runtimeClassName' }, { code: 'kindNotSimulated', name: 'hello' }],
    });
  });

  test.each([
    { name: 'a misspelt field', text: WEB.replace('replicas', 'replica'), problem: { code: 'unknownField', line: 6 } },
    {
      name: 'a removed version',
      text: WEB.replace('apps/v1', 'extensions/v1beta1'),
      problem: { code: 'apiVersion', replacement: 'apps/v1' },
    },
    { name: '0/0', text: WEB.replace('maxSurge: 1', 'maxSurge: 0'), problem: { code: 'invalid', line: 10 } },
    { name: 'no containers', text: WEB.slice(0, WEB.indexOf('    spec:')), problem: { code: 'invalid' } },
    { name: 'nothing in it', text: '# hello\n', problem: { code: 'nothingToOpen' } },
  ])('with $name is refused, and replaces nothing', async ({ text, problem }) => {
    const update = await new TestEngine(STARTERS.rolling).update(open(text));
    expect(update).toMatchObject({ status: 'refused', scenario: STARTERS.rolling, problems: [problem] });
  });
});

describe('a scenario file', () => {
  test.each(Object.entries(STARTERS))('of %s reads back as it was', async (_, scenario) => {
    const engine = new TestEngine(STARTERS.empty);
    await engine.run(open(engine.api.scenarioYaml(scenario)));
    expect(engine.scenario).toEqual(scenario);
  });

  test('keeps awkward text, arguments and Pod references', async () => {
    const engine = new TestEngine(STARTERS.rolling);
    const texts = ['', ' a\r\n\tb\n\n', '---\nyes\n...\n', '“x”\u00a0{{ .Values.y }}\n', '\ufeff\x1b[31m', '010'];
    await engine.run(
      ...texts.flatMap(
        (text, index) => ({ type: 'writeFile', file: { name: index ? text : '__proto__', text } }) as const,
      ),
      { type: 'addSteps', atMs: 1, steps: [{ kubectl: ['annotate', 'deploy/web', 'a=b c', ''] }] },
      act(40, { type: 'evictPod' }),
      ...set({ capacity: null }),
    );
    const { scenario } = engine;
    await engine.run(open(engine.api.scenarioYaml(scenario)));
    expect(engine.scenario).toEqual(scenario);
  });

  test.each([
    { text: 'version: 2', problem: { code: 'newerScenario', version: 2 } },
    {
      text: 'version: 1\nsteps:\n  - at: 1\n    wait: soon',
      problem: { code: 'badScenario', path: 'steps[0].wait', line: 4 },
    },
    {
      text: 'version: 1\nsteps:\n  - at: 1',
      problem: { code: 'badScenario', path: 'steps[0]', expected: expect.stringContaining('kubectl, wait') },
    },
    {
      text: 'version: 1\napps:\n  - image: a\n    boot: 3',
      problem: { code: 'unknownScenarioField', path: 'apps[0].boot', line: 4 },
    },
    {
      text: 'version: 1\nsteps: [{ wait: 3000000 }]',
      problem: { expected: expect.stringContaining('30 simulated days') },
    },
    {
      text: 'version: 1\nsteps: [{ wait: 2000000 }, { wait: 2000000 }]',
      problem: { code: 'pastLimit', limit: 'simulatedDays' },
    },
    { text: 'version: 1\nnodes: { count: 501 }', problem: { code: 'pastLimit', limit: 'nodes' } },
    { text: `version: 1\nsteps:\n${'  - wait: 1\n'.repeat(1001)}`, problem: { code: 'pastLimit', limit: 'steps' } },
  ])('is refused with $problem', async ({ text, problem }) => {
    expect(await new TestEngine(STARTERS.empty).update(open(text))).toMatchObject({
      status: 'refused',
      problems: [problem],
    });
  });
});
