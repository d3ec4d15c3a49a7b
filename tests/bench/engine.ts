/** The engine beside webernetes, its growth with the number of Pods, and runs that never settle. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { SITE } from '../browser/serveSite';
import { deployment } from './manifests';
import { figure, median, row } from './measure';
import { endlessStories, growingStories } from './stories';

export const CLI = join(SITE, '../cli/main.js');

function node(...args) {
  return execFileSync(process.execPath, ['--expose-gc', ...args], { encoding: 'utf8' });
}

function wallMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/** Both programs are bundled, as they would be for a page. */
async function bundle(folder) {
  const input = { peer: 'tests/bench/peer.program.ts', engine: 'tests/bench/engine.program.ts' };
  const rolldownOptions = { input, output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' } };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: true, outDir: folder, rolldownOptions },
  });
  return {
    peer: (...args) => Number(node(join(folder, 'peer.mjs'), ...args.map(String))),
    ours: (task, options) => JSON.parse(node(join(folder, 'engine.mjs'), task, JSON.stringify(options))),
  };
}

export async function benchPeer(folder: string): Promise<void> {
  const { peer, ours } = await bundle(folder);
  const theirs = peer(100, 1, 1);
  const { ms } = ours('roll', { shape: { replicas: 100 }, warmUps: 50, runs: 100 });
  row(
    'Create and roll 100 replicas, CPU time, warm',
    `${figure(ms)} ms against ${figure(theirs)} ms: ${figure(theirs / ms)}× less`,
    '500×',
  );

  const file = join(folder, 'web.json');
  writeFileSync(file, JSON.stringify(deployment({ replicas: 100 })));
  const theirProcess = wallMs(() => peer(100, 0, 1));
  const ourProcess = median(Array.from({ length: 5 }, () => wallMs(() => node(CLI, 'report', file, '--json'))));
  const ratio = figure(theirProcess / ourProcess);
  row(
    'The same as whole processes, through `report`',
    `${figure(ourProcess)} ms against ${figure(theirProcess)} ms: ${ratio}× less`,
    '30×',
  );
}

export async function benchEngine(folder: string): Promise<void> {
  const { ours } = await bundle(folder);
  for (const strategy of [
    { maxSurge: '25%', maxUnavailable: '25%' },
    { maxSurge: 1, maxUnavailable: 0 },
  ]) {
    const name = `${strategy.maxSurge} / ${strategy.maxUnavailable}`;
    const small = ours('roll', { shape: { replicas: 1000, ...strategy }, warmUps: 3, runs: 20 });
    const large = ours('roll', { shape: { replicas: 10_000, ...strategy }, warmUps: 1, runs: 3 });
    row(`Create and roll 1,000 replicas at ${name}`, `${figure(small.ms)} ms, ${figure(small.mb)} MB`, 'about 250 ms');
    const growth = `${figure(large.ms / small.ms)}× the time, ${figure(large.mb / small.mb)}× the memory`;
    row(`10,000 replicas at ${name}`, `${figure(large.ms)} ms, ${figure(large.mb)} MB: ${growth}`, '15×, 12×');
  }

  for (const { name, pods, storyFor } of growingStories()) {
    const small = ours('story', { scenario: storyFor(pods / 10), runs: 10 });
    const large = ours('story', { scenario: storyFor(pods), runs: 2 });
    const times = `${figure(small.ms)} ms and ${figure(large.ms)} ms: ${figure(large.ms / small.ms)}× the time`;
    row(`${name}, ${figure(pods / 10)} and ${figure(pods)} Pods`, times, '15×');
  }

  for (const { name, scenario } of endlessStories()) {
    const { ms, elapsedMs, mb, laterMb } = ours('days', { scenario });
    row(
      `A simulated day of ${name}`,
      `${figure(elapsedMs)} ms (${figure(ms)} ms of CPU); heap ${figure(mb)} MB after one day, ${figure(laterMb)} MB after two`,
      '1 s, bounded',
    );
  }
}
