import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const ROOT = resolve(import.meta.dirname, '../..');

/** Without what `npm test`, the test runner or a git hook added, but with the machine's own registry and cache. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_ENV|INIT_CWD|GIT_\w+|VITEST\w*|npm_(?!config_)\w+|npm_config_(local_prefix|loglevel))$/.test(name),
  ),
);

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

/** The work tree as it stands, committed or not, so that nothing here depends on its history or touches its build. */
export function copyProject(folder: string): string {
  const ignored = ['.git', 'node_modules', 'dist', 'test-results'].map((name) => join(ROOT, name));
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !ignored.includes(path) });
  return folder;
}

export async function packedFile(copy: string): Promise<string> {
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return join(copy, (await run(copy, 'npm', 'pack', '--silent')).trim());
}

export async function gitUrl(copy: string): Promise<string> {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'].flatMap((each) => [
    '-c',
    each,
  ]);
  await run(copy, 'git', 'init', '--quiet');
  await run(copy, 'git', 'add', '--all');
  await run(copy, 'git', ...settings, 'commit', '--quiet', '--no-verify', '--message', 'The work tree');
  return `git+${pathToFileURL(copy).href}`;
}

/** Installs into a new project, and returns the path of the command. */
export async function install(project: string, source: string): Promise<string> {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return join(project, 'node_modules/.bin/rollout-playground');
}
