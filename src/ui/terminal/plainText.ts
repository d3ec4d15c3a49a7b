/** Scripts often colour their output. The colours are dropped, which reads better than their codes would. */
// oxlint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\t\n]/gu;

/** Text that xterm can only print. Whatever would move its cursor or give it orders is shown as `cat -v` shows it. */
export function plainText(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(COLOUR, '')
    .replace(CONTROL, (control) => {
      const code = control.charCodeAt(0);
      return `${code > 0x7f ? 'M-' : ''}^${String.fromCharCode((code & 0x7f) ^ 0x40)}`;
    });
}
