import { Cluster } from '../engine/cluster';
import { DEFAULT_WORLD, type World } from '../engine/world';
import { checkLimit, LIMITS } from '../kube/limits';
import { HOME } from './files';
import type { Job } from './jobs';
import type { Simulation } from './scheduler';
import { Shell } from './shell';
import { splitCommands } from './syntax/parse';

const DAY_MS = 86_400_000;
/** A command that has waited this long for nothing is taken to wait for ever. */
const PATIENCE_MS = 3_600_000;
const MAX_LOOP_ITERATIONS = 5_000;
const NEVER_ENDS =
  'this command would never end, so it was interrupted. Put `timeout SECONDS` before it, or give it --timeout';

export interface ScriptOptions {
  /** Takes the transcript, piece by piece. */
  write: (text: string) => void;
  /** By their path from the working directory. Each is read when it is first needed. */
  files?: Record<string, () => string | Uint8Array>;
  world?: World;
}

export function emptySimulation(world: World): Simulation {
  const cluster = new Cluster(world);
  cluster.start();
  return {
    cluster,
    get nextMs() {
      return cluster.clock.nextMs;
    },
    runUntil: (untilMs) => cluster.clock.runUntil(untilMs),
  };
}

/**
 * Plays a script on an empty cluster, as fast as it can be computed. The transcript has, for each command, `$ ` and its
 * first line, then its output, then `[exit N]` unless N is 0. A command that fails does not end the script.
 */
export async function playScript(
  script: string,
  { write, files = {}, world = DEFAULT_WORLD }: ScriptOptions,
): Promise<void> {
  const output = { length: 0, isMidLine: false };
  const print = (text: string): void => {
    if (text === '') return;
    output.length += text.length;
    output.isMidLine = !text.endsWith('\n');
    write(text);
  };
  const shell = new Shell(emptySimulation(world), { write: print, maxLoopIterations: MAX_LOOP_ITERATIONS });
  for (const [path, read] of Object.entries(files)) shell.files.writeFileLazy(`${HOME}/${path}`, read);
  const { complete, unfinished } = splitCommands(script);
  try {
    for (const command of unfinished === undefined ? complete : [...complete, unfinished]) {
      print(`$ ${command.split('\n', 1)[0]}\n`);
      const job = shell.start(command);
      if (!(await runToEnd(shell, job, output))) {
        job.stop();
        print(`${output.isMidLine ? '\n' : ''}rollout-playground: ${NEVER_ENDS}\n`);
      }
      const exitCode = await job.done;
      shell.session.records.length = 0;
      if (exitCode !== 0) print(`[exit ${exitCode}]\n`);
      if (output.isMidLine) print('\n');
    }
  } finally {
    shell.stop();
  }
}

/** Answers false if the job would never end: the cluster has settled, or the job talks on while nothing changes. */
async function runToEnd({ scheduler }: Shell, job: Job, output: { length: number }): Promise<boolean> {
  const { store, events, clock } = scheduler.cluster;
  const hasEnded = (): boolean => job.exitCode !== undefined;
  for (;;) {
    // A script never looks back, so a long one need not fill the change log.
    if (store.changes + events.occurrences.length > LIMITS.changes / 10) scheduler.cluster.forgetBefore(clock.nowMs);
    const before = { changes: store.changes, length: output.length };
    await scheduler.advance(clock.nowMs + PATIENCE_MS, hasEnded);
    if (hasEnded()) return true;
    checkLimit('simulatedDays', clock.nowMs / DAY_MS);
    const isRepeating = store.changes === before.changes && output.length > before.length;
    if (!scheduler.hasTimers && (clock.settled || isRepeating)) return false;
  }
}
