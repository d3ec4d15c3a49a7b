/** Holds the engine worker as it is built, which loads its parts on demand, against the engine as it is written. */
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { builtInLesson } from '../lessons/course/builtIn';
import type { DrillId, LessonId } from '../lessons/course/ids';
import { OUTLINES } from '../lessons/course/outlines';
import { DRILLS, drawDrill } from '../lessons/drills/drills';
import { EMPTY_SCENARIO, type Scenario } from '../scenario/scenario';
import { STARTERS } from '../scenario/starters/starters';
import { createEngine } from './engine';
import type { EngineApi, UpdateRequest } from './engineApi';
import { open, set } from './testEngine';

const folder = mkdtempSync(join(tmpdir(), 'engine-parts-'));
const built = join(folder, 'assets');
const key = 'test';

beforeAll(async () => {
  const input = join(folder, 'page.js');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(input, `import W from ${JSON.stringify(resolve('src/worker/engine.worker.ts?worker'))}; new W();`);
  await build({ logLevel: 'error', build: { outDir: folder, emptyOutDir: false, rolldownOptions: { input } } });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** A new worker. The files of parts that are not `available` cannot be fetched. */
function startBuilt(available = /./): Remote<EngineApi> {
  const own = mkdtempSync(join(folder, 'worker-'));
  const isPart = (file: string): boolean => /engine\.(?!worker)[^/\\]*$/.test(file);
  cpSync(built, own, { recursive: true, filter: (file) => !isPart(file) || available.test(file) });
  const entry = pathToFileURL(join(own, readdirSync(own).find((file) => file.startsWith('engine.worker')) ?? ''));
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(
    `const port = require('node:worker_threads').workerData;
    for (const name of ['addEventListener', 'postMessage']) globalThis[name] = port[name].bind(port);
    import(${JSON.stringify(entry)});`,
    { eval: true, workerData: port2, transferList: [port2 as never] },
  );
  onTestFinished(async () => {
    await worker.terminate();
  });
  return wrap<EngineApi>(port1);
}

/** All that playing a scenario shows, the time past its end included. */
async function play(engine: EngineApi | Remote<EngineApi>, request: Omit<UpdateRequest, 'key'>): Promise<unknown[]> {
  const seen: unknown[] = [await engine.update({ key, ...request })];
  for (const seconds of [0, 7, 20, 65, 700, 3]) seen.push(await engine.frame({ key, atMs: seconds * 1000 }));
  return structuredClone(seen);
}

const withText = (from: string, to: string): Scenario => {
  const { initial } = STARTERS.rolling;
  return { ...STARTERS.rolling, initial: { ...initial, text: initial.text.replace(from, to) } };
};

test.each([
  ...Object.entries(STARTERS),
  ...Object.keys(OUTLINES).map((id) => [`lesson ${id}`, builtInLesson(id as LessonId).scenario] as const),
  ...Object.keys(DRILLS).map((id) => [id, drawDrill(id as DrillId, 1).scenario] as const),
  ['a misspelt field', withText('replicas', 'replikas')],
  ['broken YAML', withText('  replicas', '\treplicas')],
  ['a volume', withText('containers:', 'volumes: [{ name: v, configMap: { name: c } }]\n      containers:')],
] as [string, Scenario][])('%s is the same run with parts loaded on demand', async (_, scenario) => {
  expect(await play(startBuilt(), { scenario })).toEqual(await play(createEngine(), { scenario }));
});

test.each(['rolling', 'recreate', 'oneAtATime', 'noProbe', 'noPreStop', 'badImage', 'lateCrash', 'rollover'] as const)(
  '%s needs no part',
  async (id) => {
    const [update] = await play(startBuilt(/^$/), { scenario: STARTERS[id] });
    expect(update).toMatchObject({ status: 'ran' });
  },
);

test('opening a plain manifest needs one part', async () => {
  const request = { scenario: EMPTY_SCENARIO, edits: [open(STARTERS.rolling.initial.text)] };
  expect(await play(startBuilt(/opening/), request)).toEqual(await play(createEngine(), request));
});

test('edits and inspection are the same too', async () => {
  const answers = async (engine: EngineApi | Remote<EngineApi>) => {
    const moment = { key, atMs: 9000 };
    await engine.update({ key, scenario: STARTERS.rolling });
    const seen = [await engine.events(moment), await engine.history(moment), await engine.liveYaml(moment)];
    return [seen, await play(engine, { scenario: STARTERS.rolling, edits: set({ maxSurge: 0, maxUnavailable: 0 }) })];
  };
  expect(await answers(startBuilt())).toEqual(await answers(createEngine()));
});

test('runs that miss different parts at once all come out right', async () => {
  const requests = (['rolling', 'job', 'drain', 'statefulSet'] as const).map((id) => ({
    key: id,
    scenario: STARTERS[id],
  }));
  const answers = async (engine: EngineApi | Remote<EngineApi>) => [
    await Promise.all(requests.map((request) => engine.update(request))),
    await Promise.all(requests.map(async (request) => engine.frame({ key: request.key, atMs: 9000 }, ['nodes']))),
  ];
  expect(await answers(startBuilt())).toEqual(await answers(createEngine()));
});

test('a part that cannot be fetched is an error, and the last run stays', async () => {
  const engine = startBuilt(/^$/);
  await engine.update({ key, scenario: STARTERS.rolling });
  const frame = await engine.frame({ key, atMs: 9000 });
  await expect(engine.update({ key, scenario: STARTERS.job })).rejects.toThrow(/engine\.\w+-/);
  expect(await engine.frame({ key, atMs: 9000 })).toEqual(frame);
});
