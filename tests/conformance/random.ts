import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playScript } from '../../src/shell/playScript';
import { steady } from './compare';
import { randomScript } from './randomScript';
import { SCRIPT_NAMES, SCRIPTS_FOLDER } from './scripts';

const USAGE = `Usage: npm run record:random -- FIRST_SEED LAST_SEED --context NAME [--namespace NAME]

Plays a random script for each seed on the real cluster (see "npm run record") and on the engine.
A script whose transcripts differ is kept as scripts/random-SEED.sh, where it fails the tests until the engine agrees.`;

async function agrees(seed: number, recorderArgs: string[]): Promise<boolean> {
  const name = `random-${seed}`;
  const path = join(SCRIPTS_FOLDER, name);
  const script = randomScript(seed);
  let keep = SCRIPT_NAMES.includes(name);
  writeFileSync(`${path}.sh`, script);
  try {
    execFileSync('npm', ['run', '-s', 'record', '--', ...recorderArgs, name], { stdio: 'inherit' });
    let transcript = '';
    await playScript(script, { write: (text) => (transcript += text) });
    const same = steady(transcript) === steady(readFileSync(`${path}.out`, 'utf8'));
    keep ||= !same;
    return same;
  } finally {
    if (!keep) for (const ending of ['sh', 'out']) rmSync(`${path}.${ending}`, { force: true });
  }
}

const [first = '', last = '', ...recorderArgs] = process.argv.slice(2);
if (!/^\d+ \d+$/.test(`${first} ${last}`)) {
  console.error(USAGE);
  process.exit(1);
}
for (let seed = Number(first); seed <= Number(last); seed++) {
  const same = await agrees(seed, recorderArgs);
  console.log(`seed ${seed}: ${same ? 'the same' : 'different, and kept'}`);
  if (!same) process.exitCode = 1;
}
