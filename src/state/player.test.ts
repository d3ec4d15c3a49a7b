import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Edit } from '../scenario/edit/edits';
import type { SettingId } from '../scenario/edit/settings';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { createEngine } from '../worker/engine';
import { EngineClient } from './engineClient';
import { Player } from './player';
import { keepSaving, openSavedWork } from './savedWork';
import { OwnWork } from './workSlots';

let ports: MessagePort[];
let stored: Map<string, string>;

/** The real engine behind a channel, as it is behind a worker. */
function newPlayer(): Player {
  return new Player(
    new EngineClient(() => {
      const { port1, port2 } = new MessageChannel();
      expose(createEngine(), port2);
      ports.push(port1);
      return Object.assign(port1, { terminate: () => port1.close() });
    }),
  );
}

async function loaded(): Promise<Player> {
  const player = newPlayer();
  await player.load(DEFAULT_SCENARIO);
  return player;
}

const set = (setting: SettingId, value: number): Edit => ({ type: 'set', setting, value });

beforeEach(() => {
  ports = [];
  stored = new Map();
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key), setItem: stored.set.bind(stored) });
});
afterEach(() => {
  vi.useRealTimers();
  for (const port of ports) port.close();
});

test('a drag ends on its last value, and is one entry for undo', async () => {
  const player = await loaded();
  await Promise.all([11, 12, 13, 14].map((value) => player.edit(set('replicas', value), { gesture: 'drag' })));
  player.endGesture();
  await player.edit(set('replicas', 20), { gesture: 'drag' });
  const replicasAfter = async (move: Promise<unknown>) => move.then(() => player.state.controls.replicas?.value);
  expect(await replicasAfter(player.undo())).toBe(14);
  expect(await replicasAfter(player.undo())).toBe(10);
  expect(await replicasAfter(player.undo())).toBe(10);
  expect(await replicasAfter(player.redo())).toBe(14);
});

test('sliders may rest on 0/0, and the last good run stays', async () => {
  const player = await loaded();
  await player.edit(set('maxSurge', 0));
  const { overview } = player.state;
  await player.edit(set('maxUnavailable', 0));
  expect(player.state.problems).not.toEqual([]);
  expect(player.state.controls.maxUnavailable?.value).toBe(0);
  expect(player.state.overview).toBe(overview);
  await player.undo();
  expect(player.state.problems).toEqual([]);
});

test('a file that does not open changes nothing', async () => {
  const player = await loaded();
  const { scenario } = player.state;
  const result = await player.edit({ type: 'open', file: { name: 'x.yaml', text: 'kind: [' } });
  expect(result.status).toBe('refused');
  expect(player.state).toMatchObject({ scenario, problems: [], past: [], stories: 1 });
});

test('an edit survives the death of the worker that was making it', async () => {
  const player = await loaded();
  const edit = player.edit(set('replicas', 3));
  ports[0]?.dispatchEvent(new Event('error'));
  expect((await edit).status).toBe('ran');
  await vi.waitFor(() => expect(player.state.frame?.workload?.desired).toBe(3), 30_000);
  expect(ports).toHaveLength(2);
});

test('a worker that has gone silent is replaced, and gets the run back', async () => {
  const player = await loaded();
  await vi.waitFor(() => expect(player.state.frame).toBeDefined(), 30_000);
  vi.useFakeTimers();
  ports[0]?.close();
  player.playback.seek(8_000);
  await vi.advanceTimersByTimeAsync(10_001);
  await vi.waitFor(() => expect(player.state.frame?.atMs).toBe(8_000), 30_000);
});

test('work is saved and opened again, with the scenario that Reset goes back to', async () => {
  const first = await loaded();
  keepSaving(first, new OwnWork(), () => undefined);
  await first.edit(set('replicas', 4));
  await vi.waitFor(() => expect(stored.size).toBe(1), 30_000);
  const second = newPlayer();
  await openSavedWork(second, new OwnWork(), () => undefined);
  expect(second.state.controls.replicas?.value).toBe(4);
  await second.reset();
  expect(second.state.controls.replicas?.value).toBe(10);
});

test.each([
  { name: 'cut off', saved: '{"version":1,"scenario":{"initial":{"text":"my own words' },
  { name: 'damaged', saved: JSON.stringify({ version: 1, scenario: { steps: 7, initial: { text: 'my own words' } } }) },
  {
    name: 'from a later release',
    saved: JSON.stringify({ version: 9, scenario: { initial: { text: 'my own words' } } }),
  },
])('saved work that is $name ends in a run, with its text in a file', async ({ saved }) => {
  stored.set('rollout-playground:work', saved);
  const player = newPlayer();
  const onTrouble = vi.fn();
  await openSavedWork(player, new OwnWork(), onTrouble);
  expect(player.state.overview).toBeDefined();
  expect(player.state.scenario.workspace[0]?.text).toContain('my own words');
  expect(onTrouble).toHaveBeenCalledWith({ code: 'rescued', file: 'rescued.yaml' });
});
