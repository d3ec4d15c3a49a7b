const ESCAPES: Record<string, string> = {
  a: '\u0007',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

/** The text of a Go string literal, given with its quotes. Undefined if it has an escape that Go does not know. */
export function unquote(literal: string): string | undefined {
  let valid = true;
  const text = literal.slice(1, -1).replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{3}|.)/gs, (_, escape: string) => {
    if (escape.length > 1)
      return String.fromCharCode(/^\d/.test(escape) ? parseInt(escape, 8) : parseInt(escape.slice(1), 16));
    valid &&= escape in ESCAPES;
    return ESCAPES[escape] ?? '';
  });
  return valid ? text : undefined;
}
