import { describe, expect, test } from 'vitest';
import { object } from '../engine/testCluster';
import { VERSION_FLAVOURS } from '../scenario/edit/edits';
import { isManifestSetting, isSettingId, SETTINGS } from '../scenario/edit/settings';
import { versionFile } from '../scenario/scenario';
import { kubectl } from '../scenario/starters/manifests';
import { STARTERS } from '../scenario/starters/starters';
import { act, open, set, TestEngine } from './testEngine';
import { manifests, web } from './testLimits';

const { text: WEB } = STARTERS.rolling.initial;

async function running(scenario = STARTERS.rolling) {
  const engine = new TestEngine(scenario);
  await engine.run();
  return engine;
}

describe('a slider', () => {
  test('changes its field alone, and keeps the comment', async () => {
    const { scenario, controls } = await (await running()).update(...set({ maxSurge: 0 }));
    expect(scenario.initial.text).toBe(WEB.replace('maxSurge: 25% # try 0', 'maxSurge: 0 # try 0'));
    expect(controls.maxSurge).toMatchObject({ value: 0, line: 9 });
  });

  test('may rest on 0/0: the refusal comes with it, and the last good run stays', async () => {
    const engine = await running();
    expect(await engine.update(...set({ maxSurge: 0, maxUnavailable: 0 }))).toMatchObject({
      status: 'refused',
      problems: [{ code: 'invalid', line: 10, text: expect.stringContaining('may not be 0 when `maxSurge` is 0') }],
      controls: { maxSurge: { value: 0 }, maxUnavailable: { value: 0 } },
    });
    expect(engine.frame(6).bounds).toMatchObject({ ceiling: 13, floor: 8 });
    await engine.run(...set({ maxUnavailable: 1 }));
    expect(engine.frame(6).bounds).toMatchObject({ ceiling: 10, floor: 9 });
  });

  test('keeps the rolling parameters through Recreate and back', async () => {
    const engine = await running();
    const { controls } = await engine.update(...set({ strategy: 'Recreate' }));
    expect([engine.frame(0).workload?.strategy, controls.maxSurge?.inactive]).toEqual(['Recreate', true]);
    await engine.run(...set({ strategy: 'RollingUpdate' }));
    expect(engine.scenario.initial.text.replace('    type: RollingUpdate\n', '')).toBe(WEB);
  });

  test('rewrites later versions that had the same value, and says where another is set', async () => {
    const engine = await running();
    const apply = (seconds: number, text: string) =>
      ({ type: 'applyNow', atMs: seconds * 1000, file: { name: 'web.yaml', text } }) as const;
    await engine.run(apply(40, WEB), apply(80, WEB.replace('replicas: 10', 'replicas: 3')));
    const { scenario, controls } = await engine.update(...set({ replicas: 6 }));
    const replicasIn = (step: number) =>
      /replicas: (\d+)/.exec(versionFile(scenario, { step, file: 0 })?.text ?? '')?.[1];
    expect([replicasIn(1), replicasIn(2)]).toEqual(['6', '3']);
    expect(controls.replicas).toMatchObject({ value: 6, changedAgainAtMs: 80_000 });
    expect(controls.maxSurge?.changedAgainAtMs).toBeUndefined();
  });

  test('past a limit names it', async () => {
    const update = await (await running()).update(...set({ replicas: 10_001 }));
    expect(update).toMatchObject({
      status: 'refused',
      problems: [{ limit: 'replicas' }],
      controls: { replicas: { value: 10_001 } },
    });
  });

  test('of the nodes ends their fitting', async () => {
    const engine = await running();
    expect((await engine.summary(...set({ replicas: 40, cpuRequest: 2000 }))).outcome).toBe('complete');
    const { scenario, controls } = await engine.update(...set({ nodes: 1 }));
    expect([scenario.nodes.fit, controls.nodes?.value, engine.frame(0).why.trouble?.trouble]).toEqual([
      undefined,
      1,
      'Unschedulable',
    ]);
  });

  test('every one reads back what it was set to, in a scenario that has it', async () => {
    const untried = new Set(Object.keys(SETTINGS).filter(isSettingId));
    const byMax = STARTERS.drain.initial.text.replace('minAvailable: 8', 'maxUnavailable: 1');
    const byCpu = STARTERS.quota.initial.text.replace('pods: 6', 'requests.cpu: 4');
    const extras = [byMax, byCpu].map((text) => ({ ...STARTERS.rolling, initial: { name: 'web.yaml', text } }));
    for (const scenario of [...Object.values(STARTERS), ...extras]) {
      const { controls } = await new TestEngine(scenario).update();
      for (const setting of untried) {
        const control = controls[setting];
        if (!control) continue;
        const { type, step = 1 } = SETTINGS[setting];
        const other = { choice: control.choices?.at(-1), boolean: !control.value, text: '*/2 * * * *' }[type as string];
        const value = other ?? (Number.parseFloat(String(control.value)) || 0) + step;
        const update = await new TestEngine(scenario).update(...set({ [setting]: value }));
        expect([setting, update.status, update.controls[setting]?.value]).toEqual([setting, 'ran', value]);
        if (isManifestSetting(setting) && value !== false) expect(update.controls[setting]?.line).toBeGreaterThan(0);
        untried.delete(setting);
      }
    }
    expect([...untried]).toEqual([]);
  });
});

describe('a button', () => {
  test.each(VERSION_FLAVOURS)('ships a %s version, and shows its command first', async (flavour) => {
    const engine = await running();
    const [preview] = engine.api.previewActions(engine.at(40), [{ type: 'ship', flavour }]);
    expect(preview?.command).toBe(
      `kubectl set image deploy/web nginx=nginx:${flavour === 'missing' ? 'no-such-tag' : '1.29'}`,
    );
    const { steps, workloads } = await engine.run(act(40, { type: 'ship', flavour }));
    expect(steps[1]).toMatchObject({ command: preview?.command, startMs: 40_000 });
    expect(workloads[0]?.outcome).toBe(['healthy', 'slow', 'erroring'].includes(flavour) ? 'complete' : 'stalled');
    expect((workloads[0]?.totals.badVersionRequests ?? 0) > 0).toBe(flavour === 'erroring');
  });

  test.each(['deletePod', 'evictPod', 'relabelPod'] as const)(
    '%s finds its Pod again after the hash has changed',
    async (type) => {
      const engine = await running();
      const pod = engine.frame(40).lanes[0]?.pods?.[3];
      await engine.run(act(40, { type, pod: pod?.name }));
      const { steps } = await engine.run(...set({ terminationGracePeriodSeconds: 20 }));
      const renamed = engine.frame(39).lanes[0]?.pods?.find(({ id }) => id === pod?.id)?.name;
      expect(renamed).not.toBe(pod?.name);
      expect(steps[1]?.error).toBeUndefined();
      expect(steps[1]?.command).toContain(renamed);
      const { lanes, ownerless } = engine.frame(41);
      const pods = type === 'relabelPod' ? ownerless : lanes[0]?.pods?.filter(({ stage }) => stage === 'preStop');
      expect(pods).toMatchObject([{ id: pod?.id }]);
      expect((await engine.run(...set({ replicas: 1 }))).steps[1]?.error).toMatch(/not found/);
    },
  );

  test('is offered only where it has something to act on', async () => {
    const engine = await running();
    const offered = (seconds: number) =>
      engine.api
        .previewActions(engine.at(seconds), [
          { type: 'undo' },
          { type: 'resume' },
          { type: 'runCronJob' },
          { type: 'recoverNode' },
        ])
        .map(Boolean);
    await engine.run(act(8, { type: 'pause' }), act(8, { type: 'failNode' }));
    expect([offered(1), offered(9)]).toEqual([
      [false, false, false, false],
      [true, true, false, true],
    ]);
  });
});

describe('steps', () => {
  const starts = async (engine: TestEngine, ...edits: Parameters<TestEngine['run']>) =>
    (await engine.run(...edits)).steps.map(({ startMs }) => startMs);

  test('follow each other, move as a chain, and can be dropped', async () => {
    const engine = await running();
    const script = [{ load: 10 }, { wait: 2 }, { kubectl: ['scale', 'deploy/web', '--replicas=2'] }, { addNodes: 1 }];
    expect(await starts(engine, { type: 'addSteps', atMs: 1000, steps: script })).toEqual([
      1000, 1000, 3000, 3100, 5000,
    ]);
    expect(await starts(engine, { type: 'moveStep', index: 1, atMs: 9000 })).toEqual([
      1000, 5000, 9000, 11_000, 11_100,
    ]);
    expect(await starts(engine, { type: 'deleteStep', index: 2 })).toEqual([1000, 5000, 9000, 9100]);
    expect(await starts(engine, { type: 'dropStepsAfter', atMs: 9000 })).toEqual([1000, 5000, 9000]);
  });

  test('a command that blocks holds up its follower until Ctrl+C', async () => {
    const engine = await running(STARTERS.drain);
    await engine.run(...set({ budgetMinAvailable: 9 }), { type: 'deleteStep', index: 0 });
    const steps = [{ ...kubectl(0, 'drain node-1'), interruptAfter: 12 }, { load: 0 }];
    expect(await starts(engine, { type: 'addSteps', atMs: 2000, steps })).toEqual([2000, 14_100]);
  });
});

describe('a draft', () => {
  test.each([
    { name: 'a new image', from: '1.27', to: '2.0', suggestion: 'applyNow' },
    { name: 'another maxSurge', from: 'maxSurge: 25%', to: 'maxSurge: 5', suggestion: 'replay' },
    { name: 'another probe path', from: 'path: /,', to: 'path: /up,', suggestion: 'replay' },
    { name: 'another selector, which cannot be applied', from: /app: web/g, to: 'app: shop', suggestion: 'replay' },
    {
      name: 'a new variable',
      from: '1.27',
      to: '1.27\n          env: [{ name: A, value: b }]',
      suggestion: 'applyNow',
    },
  ])('with $name suggests $suggestion', async ({ from, to, suggestion }) => {
    const engine = await running();
    expect(engine.api.reviewDraft(engine.at(20), WEB.replace(from, to), 'initial')).toMatchObject({
      problems: [],
      suggestion,
    });
  });

  test('may change the type of a Service, which then drops what only the old type needed', async () => {
    const service = (type: string): string =>
      manifests(object('Service', 'web', { type, selector: { app: 'web' }, ports: [{ port: 80 }] }));
    const engine = new TestEngine(STARTERS.rolling);
    await engine.run(open(service('NodePort')));
    expect(engine.api.reviewDraft(engine.at(1), service('ClusterIP'), 'initial').applyProblems).toEqual([]);
  });

  test('is compared with the live object at the playhead', async () => {
    const engine = await running();
    expect(engine.api.reviewDraft(engine.at(1), WEB, 'initial')).toMatchObject({ changes: [], startsRollout: false });
    expect(engine.api.reviewDraft(engine.at(20), WEB, 'initial')).toMatchObject({
      startsRollout: true,
      changes: [
        {
          object: 'deployment/web',
          path: 'spec.template.spec.containers[0].image',
          from: 'nginx:1.28',
          to: 'nginx:1.27',
          line: 19,
        },
      ],
    });
  });

  test.each([
    {
      name: 'from the top',
      pasted: 'spec:\n  minReadySeconds: 7',
      controls: { minReadySeconds: { value: 7 }, replicas: { value: 10 } },
    },
    {
      name: 'of the strategy',
      pasted: '  strategy:\n    type: Recreate',
      controls: { strategy: { value: 'Recreate' } },
    },
    {
      name: 'of a container',
      pasted: '...\nreadinessProbe:\n  periodSeconds: 4\n...',
      controls: { readinessPeriodSeconds: { value: 4 }, preStopSeconds: { value: 5 } },
    },
    {
      name: 'of a Pod',
      pasted: 'spec:\n  terminationGracePeriodSeconds: 9',
      controls: { terminationGracePeriodSeconds: { value: 9 } },
    },
  ])('takes in a pasted fragment $name', async ({ pasted, controls }) => {
    const engine = await running();
    const result = engine.api.readPaste(engine.at(0), pasted, WEB);
    expect(
      engine.api.reviewDraft(engine.at(0), result.type === 'fragment' ? result.text : '', 'initial'),
    ).toMatchObject({ problems: [], controls });
  });
});

test('a slider leaves alone a draft that lacks the focused workload', async () => {
  const engine = await running();
  const other = WEB.replaceAll('web', 'shop');
  expect(engine.api.setInText(engine.at(0), other, 'replicas', 3)).toBe(other);
  expect(engine.api.reviewDraft(engine.at(0), other, 'initial').controls).toEqual({});
});

test('the slider of a budget moves the one whose expressions select the workload', async () => {
  const budget = (app: string, minAvailable: number): object =>
    object('PodDisruptionBudget', app, {
      minAvailable,
      selector: { matchExpressions: [{ key: 'app', operator: 'In', values: [app] }] },
    });
  const text = manifests(web(4), budget('db', 1), budget('web', 3));
  expect(await new TestEngine(STARTERS.rolling).update(open(text))).toMatchObject({
    controls: { budgetMinAvailable: { value: 3 } },
  });
});
