/** Whole scenarios, made of random buttons and sliders, as the page would send them. SEEDS=10000 runs the long version. */
import { expect, test } from 'vitest';
import { type Dice, dice } from '../engine/testDice';
import { type ButtonAction, type Edit, VERSION_FLAVOURS } from '../scenario/edit/edits';
import { type ControlValues, type SettingId, SETTINGS } from '../scenario/edit/settings';
import { STARTERS } from '../scenario/starters/starters';
import type { FramePart } from '../scenario/frame';
import type { Overview } from '../scenario/overview';
import { act, open, TestEngine } from './testEngine';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 60) }, (_, index) => FIRST_SEED + index);
const PARTS: FramePart[] = ['nodes', 'quotas', 'budgets', 'autoscaler', 'workloads'];
const PLAIN_ACTIONS =
  'undo pause resume restart deletePod deleteOldPod makeRoom evictPod relabelPod drainNode cordonNode uncordonNode failNode recoverNode addNode runCronJob'.split(
    ' ',
  );

function randomAction({ below, pick }: Dice): ButtonAction {
  if (below(2)) return { type: pick(PLAIN_ACTIONS) } as ButtonAction;
  if (below(2)) return { type: 'ship', flavour: pick(VERSION_FLAVOURS) };
  return pick<ButtonAction>([
    { type: 'scale', replicas: below(15) },
    { type: 'undo', toRevision: below(4) },
    { type: 'setPartition', partition: below(5) },
    { type: 'taintNode', node: `node-${below(4)}`, effect: pick(['NoSchedule', 'NoExecute'] as const) },
    { type: 'setLoad', requestsPerSecond: pick([0, 1, 500]) },
    { type: 'setSelector', service: 'web', selector: { app: pick(['web', 'none']) } },
    { type: 'suspend', suspend: below(2) === 0 },
  ]);
}

function randomSlider({ below, pick }: Dice, controls: ControlValues): Edit {
  const setting = pick(Object.keys(controls)) as SettingId;
  const { type, min = 0, max = 0, step = 1, optional } = SETTINGS[setting];
  const number = pick([min, max, min + step * below((max - min) / step), min + step, -1]);
  const value = {
    number,
    intOrPercent: pick([number, `${below(101)}%`]),
    boolean: below(2) === 0,
    choice: pick(controls[setting]?.choices ?? ['']),
    text: pick(['*/2 * * * *', '@hourly', '@every 20s', '0 0 30 2 *', 'never']),
  }[type];
  return { type: 'set', setting, value: optional && below(4) === 0 ? null : value };
}

function randomEdit(random: Dice, controls: ControlValues): Edit {
  const { below, pick } = random;
  const seconds = pick([0, 5, 5.05, below(20), below(120), below(700)]);
  if (below(2)) return act(seconds, randomAction(random));
  if (below(5)) return randomSlider(random, controls);
  return pick<Edit>([
    { type: 'moveStep', index: below(3), atMs: seconds * 1000 },
    { type: 'deleteStep', index: below(3) },
    { type: 'dropStepsAfter', atMs: seconds * 1000 },
  ]);
}

/** The keys that hold something which no count, share or time can be. */
function nonsenseIn(view: unknown): string[] {
  const keys: string[] = [];
  JSON.stringify(view, (key, value: unknown) => {
    if (typeof value === 'number' && (Number.isNaN(value) || (value < 0 && !key.endsWith('Ms')))) keys.push(key);
    return value;
  });
  return keys;
}

function checkTotals(overview: Overview): void {
  expect(nonsenseIn(overview)).toEqual([]);
  for (const { totals } of overview.workloads) {
    expect(totals.requests.failed).toBeLessThanOrEqual(totals.requests.total);
    expect(totals.minAvailable).toBeLessThanOrEqual(totals.maxPods);
  }
  const timesMs = overview.focus?.pods.map(({ atMs }) => atMs) ?? [];
  expect(timesMs).toEqual(timesMs.toSorted((a, b) => a - b));
}

function checkMoment(engine: TestEngine, seconds: number): void {
  const { api } = engine;
  const moment = engine.at(seconds);
  const frame = engine.frame(seconds, PARTS);
  expect(nonsenseIn([frame, api.events(moment), api.history(moment), api.liveYaml(moment)])).toEqual([]);
  for (const { counts, pods } of frame.lanes) {
    if (!pods) continue;
    expect(pods.length).toBe(Object.values(counts).reduce((sum, count) => sum + count, 0));
    expect(new Set(pods.map(({ slot }) => slot)).size, 'no two Pods share a slot').toBe(pods.length);
    if (pods[0]) expect(api.pod(moment, pods[0].id)).toBeDefined();
  }
}

test.each(SEEDS)('a random story makes sense throughout, and its file plays the same, seed %i', async (seed) => {
  const random = dice(seed);
  const engine = new TestEngine(random.pick(Object.values(STARTERS)));
  let { controls } = await engine.update();
  for (let count = 0; count < 6; count++) {
    const before = engine.scenario;
    const update = await engine.update(randomEdit(random, controls));
    if (update.status === 'ran') {
      checkTotals(update.overview);
      controls = update.controls;
    } else {
      expect(update).toHaveProperty('problems.0.code');
      engine.scenario = before;
    }
  }
  const overview = await engine.run();
  engine.focus = overview.workloads.length > 0 ? random.pick(overview.workloads).id : undefined;
  for (let count = 0; count < 3; count++) checkMoment(engine, random.below(overview.endMs) / 1000);

  const reopened = await new TestEngine(STARTERS.empty).run(open(engine.api.scenarioYaml(engine.scenario)));
  expect(reopened.workloads).toEqual(overview.workloads);
});
