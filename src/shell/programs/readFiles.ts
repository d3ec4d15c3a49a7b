import type { Context } from '../../kubectl/command';
import { exampleAt } from '../../kubectl/examples/examples';
import { readerOf } from '../../kubectl/recording';
import type { ShellFiles } from '../files';
import { type Invocation, stdinText } from '../program';

const TAKES_FOLDERS = /^(-R?f|--filename|--from-file)/;

/** kubectl reads without waiting and the shell's files cannot, so whatever its arguments may name is read first. */
export async function fileReader({ args, context }: Invocation, files: ShellFiles): Promise<Context['readFile']> {
  const resolve = (path: string): string => files.resolvePath(context.cwd, path);
  const names = args.flatMap((arg) => [arg, arg.replace(/^-R?f/, ''), ...arg.split(/[=,]/)]);
  const takesFolders = args.some((arg) => TAKES_FOLDERS.test(arg));
  const texts: Record<string, string> = {};
  const folders = new Set<string>();
  for (const path of new Set(names.filter((name) => /^[^\0]{1,255}$/.test(name)).map(resolve))) {
    // Through the context, which also has the files of `<(...)`.
    const stat = await context.fs.stat(path).catch(() => undefined);
    if (stat?.isFile) texts[path] = await context.fs.readFile(path);
    if (!stat?.isDirectory || !takesFolders) continue;
    folders.add(path);
    for (const inside of await files.pathsBelow(path)) texts[inside] = await files.readFile(inside);
  }
  const read = readerOf(texts);
  return (path) => {
    if (path === '-' || path === '/dev/stdin') return stdinText(context);
    if (/^https?:\/\//.test(path)) return exampleAt(path);
    return read(resolve(path)) ?? (folders.has(resolve(path)) ? [] : undefined);
  };
}
