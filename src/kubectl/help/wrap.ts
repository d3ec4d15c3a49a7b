const WIDTH = 80;

/** Breaks prose into indented lines. */
export function wrap(text: string, indentation: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indentation.length - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => `${indentation}${line}\n`).join('');
}
