export type Cell = string | number | boolean | undefined;
/** Cells by column heading, in order. */
export type Row = Record<string, Cell>;

const PADDING = 3;
const MIN_WIDTH = 6;

/** kubectl counts code points, not the cells of a terminal. */
export function textWidth(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? Array.from(text).length : text.length;
}

export function padTo(text: string, width: number): string {
  return text + ' '.repeat(width - textWidth(text));
}

/** Shows the characters that would otherwise steer the terminal. */
export function escapeControls(text: string): string {
  return text.replaceAll('\u001b', '^[').replaceAll('\r', '\\r');
}

/** A cell holds one line. */
export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? escapeControls(cell.replace(/[\n\f\r].*/s, '...')) : String(cell ?? '');
}

/** Aligns columns. It remembers their widths, so the columns of a watch grow and never shrink. */
export class TableWriter {
  private readonly widths: number[] = [];
  private needsHeadings: boolean;

  constructor(withHeadings: boolean) {
    this.needsHeadings = withHeadings;
  }

  write(headings: readonly string[], rows: readonly (readonly string[])[]): string {
    const lines = this.needsHeadings ? [headings, ...rows] : rows;
    this.needsHeadings = false;
    for (const line of lines) {
      line.forEach((cell, column) => {
        this.widths[column] = Math.max(this.widths[column] ?? MIN_WIDTH, textWidth(cell) + PADDING);
      });
    }
    return lines.map((line) => `${this.align(line)}\n`).join('');
  }

  /** No rows give no headings either. */
  writeRows(rows: readonly Row[]): string {
    const [first] = rows;
    const cells = rows.map((row) => Object.values(row).map(cellText));
    return first ? this.write(Object.keys(first), cells) : '';
  }

  private align(line: readonly string[]): string {
    return line
      .map((cell, column) => (column === line.length - 1 ? cell : padTo(cell, this.widths[column] ?? 0)))
      .join('');
  }
}
