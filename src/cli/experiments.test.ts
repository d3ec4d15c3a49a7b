import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { manifest, PROBE, workload } from '../scenario/starters/manifests';
import { review } from './review';
import { sweep } from './sweep';

const folder = mkdtempSync(join(tmpdir(), 'experiments-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(command: typeof sweep | typeof review, text: string, ...options: string[]) {
  const path = join(folder, 'web.yaml');
  writeFileSync(path, text);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true).mockClear();
  const complain = vi.spyOn(process.stderr, 'write').mockReturnValue(true).mockClear();
  const exitCode = await command([path, ...options]);
  const [out = '', err] = [write, complain].map(({ mock }) => mock.calls.map(([chunk]) => chunk).join(''));
  return { exitCode, out, err };
}

const WEB = workload({ spec: ['replicas: 4'], container: [PROBE] });

test('sweep prints a row for each cell, under the options of report', async () => {
  const options = '--vary maxSurge=0..1 --vary maxUnavailable=0,25% --timing textbook --boot 3 --rps 10'.split(' ');
  expect(await run(sweep, WEB, ...options)).toEqual({
    exitCode: 0,
    out: `maxSurge,maxUnavailable,outcome,seconds,minAvailable,maxPods,failedRequests
0,0,refused,,,,
0,25%,complete,12,3,4,0
1,0,complete,12,4,5,0
1,25%,complete,6,3,5,0
`,
    err: expect.stringMatching(/^maxSurge=0 maxUnavailable=0 is refused: .*\n.*may not be 0 when `maxSurge` is 0\n$/),
  });
});

test('sweep names the limit that a cell passes', async () => {
  expect((await run(sweep, WEB, '--vary', 'replicas=20000')).err).toMatch(/^replicas=20000 is refused: .*10,000/);
});

test('sweep shows its progress to a terminal alone, and wipes it before each row', async () => {
  expect((await run(sweep, WEB, '--vary', 'seed=1,2')).err).toBe('');
  const { isTTY } = process.stderr;
  onTestFinished(() => void (process.stderr.isTTY = isTTY));
  process.stderr.isTTY = true;
  const { err } = await run(sweep, WEB, '--vary', 'seed=1,2');
  expect(err?.split('\r\x1b[K')).toEqual(['', '0 of 2 cells', '', '1 of 2 cells', '']);
});

test('sweep keeps text from being taken for a formula', async () => {
  const job =
    'jobTemplate: { spec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a }] } } } }';
  const cronJob = manifest('batch/v1', 'CronJob', 'tick', `schedule: '* * * * *'\n${job}`);
  expect((await run(sweep, cronJob, '--vary', 'schedule==1+1')).out).toContain("\n'=1+1,refused");
});

test.each([
  { options: '', error: 'at least one --vary' },
  { options: '--vary maxSurge', error: 'SETTING=VALUES' },
  { options: '--vary partition=1', error: 'this Deployment has no setting "partition"' },
  { options: '--vary maxSurge=5..1', error: 'is not a range' },
  { options: '--vary seed=1 --vary seed=2', error: 'given twice' },
  { options: '--vary seed=1..101 --vary replicas=1..100', error: '10,100 cells, and the limit is 10,000' },
  { options: '--vary seed=1 --workload api', error: 'The file has: Deployment/web' },
])('sweep $options is refused', async ({ options, error }) => {
  await expect(run(sweep, WEB, ...options.split(' ').filter(Boolean))).rejects.toThrow(error);
});

test('review exits with 1 and a diff for a finding, and with 0 once that is applied', async () => {
  const { exitCode, out } = await run(review, WEB);
  expect(exitCode).toBe(1);
  expect(out).toMatch(/PROBLEM: A healthy new version.*\+ +preStop:.*What was assumed/s);
  const [{ fixedManifest }] = JSON.parse((await run(review, WEB, '--json')).out).workloads;
  expect(await run(review, fixedManifest)).toMatchObject({ exitCode: 0, out: expect.stringContaining('no problem') });
});

test('the diff of a review keeps a file’s own line ends', async () => {
  const { out } = await run(review, WEB.replaceAll('\n', '\r\n'));
  expect(out).toMatch(/^\+ +preStop:\r$/m);
});
