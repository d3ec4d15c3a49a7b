import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './engine';

/** A whole process, start-up included, under the heap that the limits are promised for. */
export function runCommand(
  folder: string,
  command: string,
  text: string,
  exitCode = 0,
): { ms: number; stderr: string } {
  const file = join(folder, 'input');
  writeFileSync(file, text);
  const startMs = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=512', CLI, command, file], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== exitCode) throw new Error(stderr);
  return { ms: performance.now() - startMs, stderr };
}
