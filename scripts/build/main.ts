/** `npm run build`: the site, its single files and the command line. It fails if the site weighs too much. */
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Rolldown } from 'vite';
import { SINGLE_FILES } from './singleFile.ts';
import { weighSite } from './weight.ts';

const { values } = parseArgs({ options: { outDir: { type: 'string', default: 'dist' } } });
const site = resolve(values.outDir, 'site');
const cli = resolve(values.outDir, 'cli');

function make(mode: string, outDir: string): ReturnType<typeof build> {
  return build({ mode, logLevel: 'warn', build: { outDir, emptyOutDir: false } });
}

process.env.NODE_ENV = 'production';
for (const folder of [site, cli]) rmSync(folder, { recursive: true, force: true });
const [built] = await Promise.all([
  make('production', site),
  make('cli', cli),
  ...SINGLE_FILES.map((mode) => make(mode, site)),
]);

// Standard output is left to `npm pack`, whose callers read the file's name from it.
for (const { what, bytes, budgetBytes } of weighSite(built as Rolldown.RolldownOutput, site)) {
  const isOver = bytes > (budgetBytes ?? Infinity);
  const budget = budgetBytes ? `  ${isOver ? 'OVER' : 'within'} its budget of ${budgetBytes / 1000} kB` : '';
  console.error(`${what.padEnd(28)}${(bytes / 1000).toFixed(1).padStart(6)} kB gzipped${budget}`);
  if (isOver) process.exitCode = 1;
}
