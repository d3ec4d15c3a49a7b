import { ScriptReader } from './scriptReader';
import { splitScript } from './shellWords';

export interface LogLine {
  atMs: number;
  text: string;
}

/** What a container's command does, in milliseconds from its start. Infinity means never. */
export interface Program {
  /** What only a Pod knows, such as `$HOSTNAME` or `$(date)`, stays in the text until its logs are read. */
  lines: LogLine[];
  /** The lines from this index on come again and again. */
  loop?: { fromLine: number; everyMs: number };
  /** When the image's own app starts. */
  appAtMs: number;
  exitAtMs: number;
  exitCode: number;
  /** Process 1 gets no default reaction to SIGTERM, so a shell or `sleep` ignores it until something else takes over. */
  deafUntilMs: number;
  /** When each file that it makes exists, for probes that look at one. */
  files: Map<string, { fromMs: number; untilMs: number; text: string }>;
  /** The runtime's words, if the command names no program. */
  startFault?: string;
}

const SHELL = /(^|\/)(ba|a|da|z)?sh$/;
const MAX_SCRIPT_LENGTH = 20_000;
const START_ERROR = 128;

/**
 * Follows plain commands, with the loops and conditions around them. Anything else is the image's app.
 * With `workMs` the app does a piece of work and ends; without, it serves for ever.
 */
export function readProgram(
  argv: readonly string[],
  variables: Map<string, string>,
  workMs?: number,
  isMissing: (path: string) => boolean = () => false,
): Program {
  if (argv.length > 0) return readCommand(argv, variables, workMs, isMissing);
  return { lines: [], appAtMs: 0, exitAtMs: workMs ?? Infinity, exitCode: 0, deafUntilMs: 0, files: new Map() };
}

function readCommand(
  argv: readonly string[],
  variables: Map<string, string>,
  workMs: number | undefined,
  isMissing: (path: string) => boolean,
): Program {
  const [first = ''] = argv;
  const reader = new ScriptReader(variables, workMs, isMissing);
  const scriptAt = SHELL.test(first) ? argv.findIndex((word) => /^-(?=.*c)[a-z]+$/.test(word)) + 1 : 0;
  const script = scriptAt > 0 ? argv[scriptAt] : undefined;
  if (script !== undefined) {
    reader.stopsAtFailure = argv.slice(1, scriptAt).some((flag) => /^-[a-z]*e/.test(flag));
    return reader.read(splitScript(script.slice(0, MAX_SCRIPT_LENGTH)));
  }
  if (isMissing(first) || /\s/.test(first)) {
    const startFault = `failed to create containerd task: failed to create shim task: OCI runtime create failed: executable file \`${first}\` not found in $PATH: No such file or directory: unknown`;
    return { ...reader.read([]), exitCode: START_ERROR, startFault };
  }
  return reader.read(argv.length === 1 && SHELL.test(first) ? [] : [{ words: [...argv], joint: ';' }]);
}
