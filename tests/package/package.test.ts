import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SCENARIO } from '../../src/scenario/starters/rolling';
import { copyProject, gitUrl, install, packedFile, run } from './install';

/** An install from git fetches the build tools and builds. */
const INSTALL_MS = 600_000;
const folder = mkdtempSync(join(tmpdir(), 'rollout-playground-'));
afterAll(() => rmSync(folder, { recursive: true }), INSTALL_MS);

describe.each([
  { way: 'pack', sourceOf: packedFile },
  { way: 'git', sourceOf: gitUrl },
])('installed from $way', ({ way, sourceOf }) => {
  const project = join(folder, `${way}-project`);
  let command = '';

  beforeAll(async () => {
    const copy = copyProject(join(folder, way));
    command = await install(project, await sourceOf(copy));
    rmSync(copy, { recursive: true });
  }, INSTALL_MS);

  async function startServer(): Promise<URL> {
    const server = spawn(command, ['serve', '--port', '0'], { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    const [line] = await once(server.stdout, 'data');
    return new URL(/http:\S+/.exec(String(line))?.[0] ?? '');
  }

  test('it brings no other package', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'rollout-playground',
    ]);
  });

  test('serve hands out the site, also to sandboxed frames, and nothing beside it', async () => {
    const site = await startServer();
    expect(site.hostname).toBe('127.0.0.1');
    const script = /src="(.*?)"/.exec(await (await fetch(site)).text())?.[1] ?? '';
    for (const file of [script, 'element.js', 'sw.js', 'embed.html', 'rollout-playground.html']) {
      const { status, headers } = await fetch(new URL(file, site), { method: 'HEAD' });
      expect([file, status, headers.get('access-control-allow-origin')]).toEqual([file, 200, '*']);
    }
    expect((await fetch(new URL('..%2Fcli%2Fmain.js', site))).status).toBe(404);
  });

  test('serve says when its port is taken, or is no port', async () => {
    const { port } = await startServer();
    const refusal = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });
    await expect(run(project, command, '--port', port)).rejects.toMatchObject(
      refusal(`port ${port} is already in use`),
    );
    await expect(run(project, command, 'serve', '--port', 'eighty')).rejects.toMatchObject(
      refusal('--port takes a number'),
    );
  });

  test('run plays a script', async () => {
    writeFileSync(
      join(project, 'try.sh'),
      'kubectl create deploy web --image=nginx\nkubectl rollout status deploy/web | tail -1\n',
    );
    expect(await run(project, command, 'run', 'try.sh')).toContain('deployment "web" successfully rolled out');
  });

  test('report rolls out a manifest', async () => {
    writeFileSync(join(project, 'web.yaml'), DEFAULT_SCENARIO.initial.text);
    const { workloads } = JSON.parse(await run(project, command, 'report', 'web.yaml', '--json'));
    expect(workloads).toMatchObject([{ kind: 'Deployment', name: 'web', outcome: 'complete' }]);
  });
});

test("installing a checkout's own dependencies builds nothing", async () => {
  const copy = copyProject(join(folder, 'checkout'));
  await run(copy, 'npm', 'ci', '--omit=dev', '--prefer-offline', '--no-audit', '--no-fund');
  expect(existsSync(join(copy, 'dist'))).toBe(false);
});
