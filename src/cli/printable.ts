/** Text from a file may hold escape sequences, which a terminal would obey. Tabs and line ends do no harm. */
export function printable(text: string): string {
  return text.replace(/(?!\r?\n|\t)\p{Cc}/gu, '\ufffd');
}
