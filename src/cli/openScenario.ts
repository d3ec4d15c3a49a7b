/** Opens a file as the page does, under the options that `report` and its like share. */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkLimit } from '../kube/limits';
import { checkScenario } from '../scenario/file/checkScenario';
import { openFile } from '../scenario/open/openFile';
import type { Scenario } from '../scenario/scenario';

export const SCENARIO_OPTIONS = {
  timing: { type: 'string' },
  boot: { type: 'string' },
  rps: { type: 'string' },
} as const;

export const SCENARIO_OPTIONS_HELP = `  --timing PRESET   realistic (the default), or textbook for no delays
  --boot SECONDS    How long every image takes to start listening (5 for a manifest)
  --rps N           Requests a second sent to each Service (50 for a manifest)`;

export type ScenarioOptions = Partial<Record<keyof typeof SCENARIO_OPTIONS, string>>;

function amount(option: string, text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (!(value >= 0 && value < Infinity))
    throw new Error(`--${option} takes a number that is not negative, not "${text}"`);
  return value;
}

function readText(path: string): string {
  if (path !== '-') {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (!stat || stat.isDirectory()) throw new Error(`${path}: ${stat ? 'is a folder, not a file' : 'no such file'}`);
    checkLimit('manifestBytes', stat.size);
  }
  return new TextDecoder().decode(readFileSync(path === '-' ? 0 : path));
}

export function openScenario(path: string, { timing, boot, rps }: ScenarioOptions): Scenario {
  if (timing !== undefined && timing !== 'textbook' && timing !== 'realistic') {
    throw new Error(`--timing takes textbook or realistic, not "${timing}"`);
  }
  const scenario = openFile({ name: basename(path), text: readText(path) });
  return checkScenario({
    ...scenario,
    timing: timing ?? scenario.timing,
    apps: boot === undefined ? scenario.apps : [...scenario.apps, { image: '*', bootSeconds: amount('boot', boot) }],
    traffic: rps === undefined ? scenario.traffic : { requestsPerSecond: amount('rps', rps) },
  });
}
