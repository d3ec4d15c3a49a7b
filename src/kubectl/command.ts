import type { Cluster } from '../engine/cluster';
import type { Process } from '../engine/core/process';
import type { KubeObject } from '../kube/types';
import type { Flags, FlagTable } from './args';

/** The name of the one kubeconfig context, and of its cluster and user. */
export const CONTEXT_NAME = 'playground';

/** What a host (the terminal, a replay, a test) gives a command. Replay needs only the required members. */
export interface Context {
  cluster: Cluster;
  /** The namespace of the current kubeconfig context. */
  namespace: string;
  /** Standard output and standard error. The text carries its own line ends. */
  out: (text: string) => void;
  err: (text: string) => void;
  /** The text of a file or URL (`-` is standard input), the names in a directory, or undefined if there is neither. */
  readFile: (path: string) => string | string[] | undefined;
  /** Formats an object for a writing verb's `-o`. Without it, such output is left out. */
  printObject?: (object: KubeObject, flags: Flags) => string;
  /** The help of a command (`rollout undo`), a group (`rollout`) or kubectl itself (the empty name). */
  help?: (name: string) => string;
  /** Changes the namespace of the current kubeconfig context. */
  setNamespace?: (namespace: string) => void;
  /** Where `curl -o` and `wget` save. */
  writeFile?: (path: string, text: string) => void;
  /** Opens a text for `kubectl edit`, and waits until the user closes it. Returns what was saved. */
  editText?: (fileName: string, text: string) => Process<string>;
  /**
   * Told by a command that cannot be replayed (`edit`, `run --rm`) of a plain one that makes the same write,
   * which the host stores in its place.
   */
  onEquivalent?: (argv: string[], files: Record<string, string>) => void;
}

/** One use of a command. Its `namespace` is the one in force: that of `-n`, or else the current one. */
export interface Call extends Context {
  command: Command;
  /** The whole line after `kubectl`. */
  argv: readonly string[];
  /** The arguments that are not flags, without the command's name, up to `--`. */
  args: string[];
  /** What follows `--`. */
  trailing: string[];
  flags: Flags;
}

export interface Command {
  /** The words after `kubectl`, such as `rollout undo`. A name that begins others is a group. */
  name: string;
  /** Other spellings of its last word. */
  aliases?: readonly string[];
  /** Besides the global flags. */
  flags: FlagTable;
  /** It runs whatever follows its name, and sees none of it. */
  ignoresArgs?: boolean;
  /** Whether it can change the cluster. */
  writes?: boolean;
  /** Whether, with these flags, it writes through `Context.onEquivalent` and is not a step itself. */
  hasEquivalents?: (flags: Flags) => boolean;
  /** Returns the exit code (nothing means 0), or throws: see failure.ts. */
  run: (call: Call) => Process<number | void>;
}
