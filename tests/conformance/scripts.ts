import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Each NAME.sh lies beside NAME.out, which is what Kubernetes 1.34 with three nodes answered. */
export const SCRIPTS_FOLDER = join(import.meta.dirname, 'scripts');

export const SCRIPT_NAMES: string[] = readdirSync(SCRIPTS_FOLDER)
  .filter((name) => name.endsWith('.sh'))
  .map((name) => name.slice(0, -'.sh'.length));
