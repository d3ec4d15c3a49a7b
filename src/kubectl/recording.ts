/** What a host needs in order to store a command as a step and to run it again. */
import { setKey } from '../kube/json';
import type { Context } from './command';

/** Wraps a context so that `files` gets the text of every file and URL that a command reads. Standard input is `-`. */
export function recorded(context: Context): { context: Context; files: Record<string, string> } {
  const files: Record<string, string> = {};
  const readFile: Context['readFile'] = (path) => {
    const content = context.readFile(path);
    if (typeof content === 'string') setKey(files, path, content);
    return content;
  };
  return { context: { ...context, readFile }, files };
}

/** The path of something in a directory, as kubectl writes it. */
export function joinPath(directory: string, name: string): string {
  return `${directory.replace(/(?<!\/)\/+$/, '')}/${name}`.replace(/^(\.\/)+/, '');
}

/** A `readFile` over texts by path, such as those of a recording. Directories follow from the paths. */
export function readerOf(files: Readonly<Record<string, string>>): Context['readFile'] {
  return (path) => {
    if (Object.hasOwn(files, path)) return files[path];
    const prefix = joinPath(path, '');
    const inside = Object.keys(files).filter((file) => file.startsWith(prefix));
    const names = new Set(inside.map((file) => file.slice(prefix.length).replace(/\/.*/, '')));
    return names.size > 0 ? [...names] : undefined;
  };
}
