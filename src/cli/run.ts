import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { playScript } from '../shell/playScript';

const USAGE = `Usage: rollout-playground run SCRIPT.sh

Plays a shell script on an empty three-node cluster, in simulated time, and prints each
command with its output and, unless it is 0, its exit code. The script can read the files
beside it. What it writes stays in memory, and it has no network.
`;

/** A script may lie in a home folder, which is too large to list. The nearest files are offered first. */
const MAX_ENTRIES = 5_000;

export async function run(args: string[]): Promise<number> {
  const options = { help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new Error(`run takes one script\n\n${USAGE.trimEnd()}`);
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory()) throw new Error(`${path}: ${stat ? 'is a folder, not a script' : 'no such file'}`);
  const script = new TextDecoder().decode(readFileSync(path));
  await playScript(script, { files: filesIn(dirname(path)), write: (text) => process.stdout.write(text) });
  return 0;
}

export function filesIn(root: string): Record<string, () => Uint8Array> {
  const files: [string, () => Uint8Array][] = [];
  const folders = [''];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_ENTRIES) break;
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder + entry.name;
      if (entry.isFile()) files.push([path, () => readFileSync(join(root, path))]);
      else if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)) folders.push(`${path}/`);
    }
  }
  return Object.fromEntries(files);
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that may not be read is one that the script does not see.
    return [];
  }
}
