import type { ScriptNode } from 'just-bash';
import { Bash } from 'just-bash/browser';

let parser: Bash | undefined;

/** Throws the library's error for text that is not a whole, valid command. */
export function parse(text: string): ScriptNode {
  parser ??= new Bash({ commands: [] });
  return parser.transform(text).ast;
}

const RAN_OUT = /unexpected EOF|got EOF|unterminated here-document|for function body/;

/** Whether a shell would show its continuation prompt. A syntax error counts as complete: running it reports it. */
export function needsMore(text: string): boolean {
  try {
    // After `\`, `|` or `&&`, the next line joins the last statement instead of making one of its own.
    return parse(`${text}\n:`).statements.length === parse(text).statements.length;
  } catch (error) {
    return error instanceof Error && RAN_OUT.test(error.message);
  }
}

export interface Commands {
  /** Each is one line, or the lines of a here-document, loop or continuation. Comment lines are left out. */
  complete: string[];
  /** The start of a command that the text ends in the middle of. */
  unfinished: string | undefined;
}

const HERE_DOCUMENT = /(?<!<)<<-?\s*['"\\]?([\w.-]+)/;
const PROMPT = /^\s*\$ /;
/**
 * Each look for the end of a command parses all of it again. After this many, only a line that closes a block is tried.
 * If that misses the end, the commands that follow still run, as part of this one.
 */
const MOST_LOOKS = 200;
const CLOSES_BLOCK = /^(\}|\)|done|fi|esac)(?!\w)/;

/**
 * Cuts a script or a paste into commands. Text that shows prompts is a transcript copied from a tutorial: the prompts
 * are dropped, and so are the lines between its commands, which are their output.
 */
export function splitCommands(text: string): Commands {
  const lines = text.split(/\r\n?|\n/);
  const isTranscript = PROMPT.test(lines.find((line) => !isBlank(line)) ?? '');
  const trimmed = new Set(lines.map((line) => line.trim()));
  const complete: string[] = [];
  let command: string[] = [];
  // Nothing can end before a here-document does, so a long manifest is parsed once and not once a line.
  let delimiter: string | undefined;
  let looks = 0;
  for (const line of lines) {
    if (command.length > 0) command.push(isTranscript ? line.replace(/^>( |$)/, '') : line);
    else if (isBlank(line.replace(PROMPT, '')) || (isTranscript && !PROMPT.test(line))) continue;
    else command.push(line.replace(PROMPT, ''));
    if (delimiter !== undefined && command.at(-1)?.trim() !== delimiter) continue;
    if (++looks > MOST_LOOKS && !CLOSES_BLOCK.test(line)) {
      delimiter = undefined;
      continue;
    }
    const soFar = command.join('\n');
    if (needsMore(soFar)) {
      const opened = HERE_DOCUMENT.exec(line)?.[1];
      delimiter = opened !== undefined && trimmed.has(opened) ? opened : undefined;
    } else {
      complete.push(soFar);
      command = [];
      looks = 0;
      delimiter = undefined;
    }
  }
  const rest = command.join('\n');
  if (looks > MOST_LOOKS && !needsMore(rest)) return { complete: [...complete, rest], unfinished: undefined };
  return { complete, unfinished: rest || undefined };
}

function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}
