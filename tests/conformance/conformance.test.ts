import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/cli/run';
import { playScript } from '../../src/shell/playScript';
import { steady } from './compare';
import { SCRIPT_NAMES, SCRIPTS_FOLDER } from './scripts';

const read = (name: string) => readFileSync(join(SCRIPTS_FOLDER, name), 'utf8');

test.for(SCRIPT_NAMES)('%s answers as the real cluster did', async (name) => {
  let transcript = '';
  await playScript(read(`${name}.sh`), { files: filesIn(SCRIPTS_FOLDER), write: (text) => (transcript += text) });
  expect(steady(transcript)).toBe(steady(read(`${name}.out`)));
});
