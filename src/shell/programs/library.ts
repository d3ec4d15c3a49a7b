/** The programs that just-bash brings (grep, sed, awk, jq, xargs and the like), and what tutorials expect on top. */
import { type Command, type CommandName, defineCommand, getCommandNames } from 'just-bash/browser';
import { stdinText } from '../program';

/** These need Node's zlib or a DOM, or use the wall clock. */
const LEFT_OUT = new Set(['gzip', 'gunzip', 'zcat', 'html-to-markdown', 'time']);

export const LIBRARY_PROGRAMS = getCommandNames().filter((name): name is CommandName => !LEFT_OUT.has(name));

/** Writes `-iA3` as `-i -A 3`, the only way that some of the library's programs read it. */
function unbundled(arg: string, valued: string): string[] {
  const [, flags, letter, value] = new RegExp(`^-([a-zA-Z]*?)([${valued}])(.+)$`, 's').exec(arg) ?? [];
  return letter && value ? [...(flags ? [`-${flags}`] : []), `-${letter}`, value] : [arg];
}

/** Each turns GNU's arguments into ones that mean the same to the library. */
const RESPELLINGS: Record<string, (args: string[]) => string[]> = {
  grep: (args) =>
    args
      .filter((arg) => !/^(--line-buffered|--colou?r(=\w+)?)$/.test(arg))
      .flatMap((arg, index, kept) =>
        kept[index - 1] === '-e' || kept.includes('--') ? [arg] : unbundled(arg, 'ABCme'),
      ),
  xargs(args) {
    const options: string[] = [];
    const rest = [...args];
    while (rest[0]?.startsWith('-') || /^-[nIPd]$/.test(options.at(-1) ?? '')) {
      const next = rest.shift();
      if (next === undefined) break;
      options.push(...unbundled(next, 'nIPd'));
    }
    return [...options, ...rest];
  },
  paste: (args) =>
    args.every((arg, index) => /^-./.test(arg) || /^-s?d$/.test(args[index - 1] ?? '')) ? [...args, '-'] : args,
  sh: withOptionsInScript,
  bash: withOptionsInScript,
};

/** `sh -ec SCRIPT` becomes `sh -c 'set -e; SCRIPT'`. */
function withOptionsInScript(args: string[]): string[] {
  const [first = '', script, ...rest] = args;
  const options = /^-([eux]+)c$/.exec(first)?.[1];
  return options && script !== undefined ? ['-c', `set -${options}\n${script}`, ...rest] : args;
}

const MISSING = { stdout: '', stderr: '', exitCode: 127 };

export const LIBRARY_EXTRAS: Command[] = [
  ...Object.entries(RESPELLINGS).map(([name, respell]) =>
    defineCommand(name, async (args, context) => (await context.origCommand?.(respell(args))) ?? MISSING),
  ),
  // The library orders by the reader's language. Whole lines are put in the C locale's order, which is the same for all.
  defineCommand('sort', async (args, context) => {
    const result = (await context.origCommand?.(args.flatMap((arg) => unbundled(arg, 'kt')))) ?? MISSING;
    const options = args.filter((arg) => arg.startsWith('-')).join('');
    if (/[^-ru]/.test(options)) return result;
    const lines = result.stdout.split('\n').slice(0, -1).sort();
    return { ...result, stdout: (options.includes('r') ? lines.reverse() : lines).map((line) => `${line}\n`).join('') };
  }),
  // `head -n -2` is all but the last two lines.
  defineCommand('head', async (args, context) => {
    const [, dropped] = /^-n ?-([1-9]\d*)$/.exec(args.slice(0, 2).join(' ')) ?? [];
    const result = (await context.origCommand?.(dropped ? ['-n', '999999999', ...args.slice(2)] : args)) ?? MISSING;
    if (!dropped) return result;
    return {
      ...result,
      stdout: result.stdout
        .split(/(?<=\n)/)
        .slice(0, -Number(dropped))
        .join(''),
    };
  }),
  // GNU's counts are seven wide.
  defineCommand('uniq', async (args, context) => {
    const result = (await context.origCommand?.(args)) ?? MISSING;
    if (!args.some((arg) => /^(-[abd-z]*c[a-z]*|--count)$/.test(arg))) return result;
    return { ...result, stdout: result.stdout.replace(/^ *(\d+)/gm, (_, count: string) => count.padStart(7)) };
  }),
  // The shell's own bookkeeping is not for show.
  ...['env', 'printenv'].map((name) =>
    defineCommand(name, async (args, context) => {
      const result = (await context.origCommand?.(args)) ?? MISSING;
      return args.length > 0 ? result : { ...result, stdout: result.stdout.replace(/^(__\w+|\?)=.*\n/gm, '') };
    }),
  ),
  // The terminal scrolls, so a pager has only to pass its text on.
  ...['less', 'more'].map((name) =>
    defineCommand(name, async (args, { cwd, execWithInheritedStdin }) => {
      const files = args.filter((arg) => !/^[-+]/.test(arg));
      return (await execWithInheritedStdin?.('cat', { cwd, args: files })) ?? MISSING;
    }),
  ),
  defineCommand('envsubst', async ([only], context) => {
    const reference = /\$\{([a-z_]\w*)\}|\$([a-z_]\w*)/gi;
    const wanted = only === undefined ? undefined : [...only.matchAll(reference)].map(([, a, b]) => a ?? b);
    const stdout = stdinText(context).replace(reference, (whole, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      return wanted && !wanted.includes(name) ? whole : (context.exportedEnv?.[name] ?? '');
    });
    return { stdout, stdoutKind: 'text', stderr: '', exitCode: 0 };
  }),
];
