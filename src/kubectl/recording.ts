/** What a host needs in order to store a command as a step and to run it again. */
import type { Context } from './command';

interface NamedObject {
  kind: string;
  namespace: string;
  name: string;
}

export interface Recording {
  /** The text of every file and URL that the command read, by its path. Standard input is under `-`. */
  files: Record<string, string>;
  /** The objects that it asked for by name. */
  named: NamedObject[];
}

/** Wraps a context so that `recording` fills up while a command runs in it. */
export function recorded(context: Context): { context: Context; recording: Recording } {
  const recording: Recording = { files: {}, named: [] };
  const readFile: Context['readFile'] = (path) => {
    const content = context.readFile(path);
    if (typeof content === 'string') recording.files = { ...recording.files, [path]: content };
    return content;
  };
  const resolveName: Context['resolveName'] = (kind, namespace, name) => {
    recording.named.push({ kind, namespace, name });
    return context.resolveName?.(kind, namespace, name) ?? name;
  };
  return { context: { ...context, readFile, resolveName }, recording };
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
