/** Text as it was before it was indented to sit in a page's HTML. Blank text gives nothing. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return margin === Infinity ? '' : lines.map((line) => `${line.slice(margin)}\n`).join('');
}
