/** The library words some messages for the programmer who embeds it. Someone at the prompt gets bash's. */
const REWORDINGS: [pattern: RegExp, replacement: string][] = [
  // What `set -x` prints about the routing.
  [/^\++ __\w+[= ].*\n/gm, ''],
  [/, increase executionLimits\.\w+/g, ''],
  [/command not available in browser environments\..*/g, 'command not found'],
  // Text from a web page has these, and they look like any other space.
  [/^(?=.*\u00a0)bash: .*: command not found$/gm, '$& (it has a no-break space, which does not separate words)'],
];

export function inBashWords(text: string): string {
  return REWORDINGS.reduce((worded, [pattern, replacement]) => worded.replace(pattern, replacement), text);
}

export function syntaxMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (message.includes('unterminated here-document'))
    return 'syntax error: a here-document has no closing line (one with its end word alone, and no spaces around it)';
  const reason = message.replace(/^(Parse error at \d+:\d+|line \d+): /, '');
  return reason.startsWith('syntax error') ? reason : `syntax error: ${reason}`;
}
