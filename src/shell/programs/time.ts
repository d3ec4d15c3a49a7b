/** The programs that tell or take time, all on the simulated clock. */
import { EPOCH_MS } from '../../engine/core/clock';
import { type ShellFiles, TERMINAL } from '../files';
import type { Invocation, Program } from '../program';
import type { Scheduler } from '../scheduler';
import { ERR, OUT } from '../syntax/routing';

const UNIT_MS: Record<string, number> = { '': 1000, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const TIMED_OUT = 124;

/** NaN if it is not a duration. */
function durationMs(text: string): number {
  if (/^inf(inity)?$/.test(text)) return Infinity;
  const [, amount, unit = ''] = /^(\d+(?:\.\d*)?|\.\d+)([smhd]?)$/.exec(text) ?? [];
  return Math.round(Number(amount) * (UNIT_MS[unit] ?? Number.NaN));
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Splits off the options that stand before a command. Those in `valued` take the next word. */
function leadingOptions(args: string[], valued: string[]): { options: string[]; rest: string[] } {
  let count = 0;
  while (args[count]?.startsWith('-')) count += valued.includes(args[count] ?? '') ? 2 : 1;
  return { options: args.slice(0, count), rest: args.slice(count) };
}

export interface Timekeeping {
  scheduler: Scheduler;
  files: ShellFiles;
  /** Shows a page in place of the screen, or with undefined brings the screen back. */
  showPage?(text: string | undefined): void;
}

export function timePrograms(keeping: Timekeeping): Record<string, Program> {
  const { scheduler, files } = keeping;
  let secondsFromMs = 0;
  let nestedRuns = 0;

  /** Through devices, because the library throws away the output of a command that is stopped. */
  async function runNested(command: string, { context, out, err }: Invocation, stop?: AbortSignal): Promise<number> {
    const [outPath, errPath] = [`/dev/nested/${nestedRuns++}`, `/dev/nested/${nestedRuns++}`];
    files.devices.set(outPath, (text) => (out(text), true)).set(errPath, (text) => (err(text), true));
    const signal = AbortSignal.any([stop, context.signal].filter((each) => each !== undefined));
    const env = { ...Object.fromEntries(context.env), [OUT]: outPath, [ERR]: errPath };
    try {
      const result = await context.execWithInheritedStdin?.(command, { cwd: context.cwd, env, signal });
      if (result && !signal.aborted) err(result.stderr);
      return result?.exitCode ?? 1;
    } finally {
      files.devices.delete(outPath);
      files.devices.delete(errPath);
    }
  }

  return {
    sleep({ args, err, sleep }) {
      const bad = args.find((arg) => Number.isNaN(durationMs(arg)));
      if (args.length > 0 && bad === undefined) return sleep(args.reduce((sum, arg) => sum + durationMs(arg), 0));
      err(bad === undefined ? 'sleep: missing operand\n' : `sleep: invalid time interval '${bad}'\n`);
      return 1;
    },

    async timeout(invocation) {
      const [duration = '', ...command] = leadingOptions(invocation.args, [
        '-s',
        '-k',
        '--signal',
        '--kill-after',
      ]).rest;
      const limitMs = durationMs(duration);
      if (Number.isNaN(limitMs) || command.length === 0) {
        invocation.err(
          `timeout: ${command.length === 0 ? 'missing operand' : `invalid time interval '${duration}'`}\n`,
        );
        return 125;
      }
      const stopper = new AbortController();
      const timer = scheduler.after(limitMs || Infinity, () => stopper.abort());
      invocation.mayWait();
      try {
        const exitCode = await runNested(command.map(quoted).join(' '), invocation, stopper.signal);
        return stopper.signal.aborted ? TIMED_OUT : exitCode;
      } finally {
        scheduler.cancel(timer);
      }
    },

    async watch(invocation) {
      const { options, rest } = leadingOptions(invocation.args, ['-n', '--interval']);
      const intervalMs = Math.max(
        100,
        durationMs(/(?:^| )(?:-\w*?n|--interval)[= ]?(\S+)/.exec(options.join(' '))?.[1] ?? '2'),
      );
      if (Number.isNaN(intervalMs) || rest.length === 0) {
        invocation.err('Usage: watch [-n SECONDS] [-t] COMMAND\n');
        return 1;
      }
      const command = rest.join(' ');
      const hasTitle = !options.includes('-t') && !options.includes('--no-title');
      const title = hasTitle ? `Every ${(intervalMs / 1000).toFixed(1)}s: ${command}\n\n` : '';
      const { env } = invocation.context;
      const takesScreen = keeping.showPage !== undefined && env.get(OUT) === TERMINAL;
      try {
        do {
          let page = title;
          const add = (text: string): void => void (page += text);
          await runNested(command, { ...invocation, out: add, err: add });
          if (takesScreen) keeping.showPage?.(page);
          else invocation.out(page);
        } while ((await invocation.sleep(intervalMs, true)) === 0);
      } finally {
        if (takesScreen) keeping.showPage?.(undefined);
      }
      return 0;
    },

    async date({ args, context, out, err }) {
      const result = await context.origCommand?.([
        '-d',
        `@${Math.floor((EPOCH_MS + scheduler.nowMs) / 1000)}`,
        ...args,
      ]);
      out(result?.stdout ?? '');
      err(result?.stderr ?? '');
      return result?.exitCode ?? 1;
    },

    __now({ out }) {
      out(String(scheduler.nowMs));
      return 0;
    },

    __seconds({ args: [value], out }) {
      if (value !== undefined) secondsFromMs = scheduler.nowMs - (Number(value) || 0) * 1000;
      out(String(Math.floor((scheduler.nowMs - secondsFromMs) / 1000)));
      return 0;
    },

    __elapsed({ args: [startMs, exitCode], err }) {
      const seconds = (scheduler.nowMs - Number(startMs)) / 1000;
      err(`\nreal\t${Math.floor(seconds / 60)}m${(seconds % 60).toFixed(3)}s\nuser\t0m0.000s\nsys\t0m0.000s\n`);
      return Number(exitCode);
    },
  };
}
