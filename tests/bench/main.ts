/** `npm run bench` measures everything but the hour; `npm run bench -- engine page` only those parts. */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchEngine, benchPeer } from './engine';
import { benchFeatures } from './features';
import { benchHour } from './hour';
import { benchLimits } from './limits';
import { row } from './measure';
import { benchPage } from './page';
import { benchSweep } from './sweep';

const PARTS = {
  peer: benchPeer,
  engine: benchEngine,
  sweep: benchSweep,
  page: benchPage,
  features: benchFeatures,
  limits: benchLimits,
  hour: benchHour,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).filter((name) => name !== 'hour');
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part called ${unknown}. The parts are: ${Object.keys(PARTS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
row('Measure', 'Result', 'Target');
row('---', '---', '---');
const folder = mkdtempSync(join(tmpdir(), 'rollout-bench-'));
try {
  for (const name of wanted) await PARTS[name](folder);
} finally {
  rmSync(folder, { recursive: true });
}
