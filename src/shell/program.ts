import { type Command, defineCommand, type ResolvedCommandContext } from 'just-bash/browser';
import type { Process } from '../engine/core/process';
import { decodeBytes, type ShellFiles } from './files';
import type { Scheduler } from './scheduler';
import { ERR, MERGED, OUT } from './syntax/routing';

/** The exit code of a program that wrote into a pipe that nobody reads. */
const BROKEN_PIPE = 141;

/** One run of one of our programs. */
export interface Invocation {
  args: string[];
  context: ResolvedCommandContext;
  out: (text: string) => void;
  err: (text: string) => void;
  /** Runs a process on the simulated clock, until it ends or the program is interrupted. */
  wait: (process: Process) => Promise<number>;
  /** Answers 0 if it was not interrupted. A routine sleep is part of something that never ends by itself. */
  sleep: (durationMs: number, routine?: boolean) => Promise<number>;
  /** Says that time may pass in some other way, such as in a nested command. */
  mayWait: () => void;
}

/** Answers with its exit code. */
export type Program = (invocation: Invocation) => number | Promise<number>;

export interface Plumbing {
  files: ShellFiles;
  scheduler: Scheduler;
  /** A program whose output goes to this path is about to wait. */
  onWait(path: string, context: ResolvedCommandContext): void;
}

/** Makes a program a command of the shell, with its output sent along the route that it was called with. */
export function defineProgram(name: string, program: Program, plumbing: Plumbing): Command {
  const { files, scheduler } = plumbing;
  return defineCommand(name, async (args, context) => {
    const { env, cwd, signal } = context;
    const held = { stdout: '', stderr: '' };
    let isBroken = false;
    let appended = Promise.resolve();

    const writer = (path: string | undefined, stream: keyof typeof held) => {
      const device = files.devices.get(path ?? '');
      return (text: string): void => {
        if (!path) held[stream] += text;
        else if (device) isBroken = !device(text) || isBroken;
        else {
          const before = appended;
          appended = scheduler.hold(() => before.then(() => files.appendFile(files.resolvePath(cwd, path), text)));
          appended.catch(() => (isBroken = true));
        }
      };
    };

    const outPath = env.get(OUT);
    const out = writer(outPath, 'stdout');
    const err = env.get(MERGED) ? out : writer(env.get(ERR), 'stderr');
    const mayWait = (): void => plumbing.onWait(outPath ?? '', context);
    const wait = (process: Process): Promise<number> => {
      mayWait();
      return scheduler.wait(
        whileRead(process, () => isBroken),
        signal,
      );
    };
    const sleep = async (durationMs: number, routine?: boolean): Promise<number> => {
      mayWait();
      return isBroken ? BROKEN_PIPE : scheduler.sleep(durationMs, signal, routine);
    };
    const exitCode = await program({ args, context, out, err, wait, sleep, mayWait });
    await appended;
    return { ...held, stdoutKind: 'text', exitCode };
  });
}

export function stdinText({ stdin }: ResolvedCommandContext): string {
  // The library's own decoder is not in its browser bundle.
  return decodeBytes(stdin as unknown as string);
}

function* whileRead(process: Process, isBroken: () => boolean): Process {
  try {
    for (;;) {
      const next = process.next();
      if (next.done) return next.value;
      if (isBroken()) return BROKEN_PIPE;
      yield next.value;
    }
  } finally {
    process.return(BROKEN_PIPE);
  }
}
