import { sortedEntries } from '../../../kube/order';
import type { Labels } from '../../../kube/types';
import { escapeControls, padTo, textWidth } from '../table';

/** Text in the making: tabs separate cells, nested lists are flattened, and whatever is not a string is left out. */
export type Lines = string | false | undefined | null | readonly Lines[];

const PADDING = 2;

function flatten(lines: Lines): string[] {
  if (typeof lines === 'string') return [lines];
  return lines ? lines.flatMap(flatten) : [];
}

/** A line that starts with a tab continues the value above it, and stays where it is. */
export function indent(lines: Lines, spaces = 2): string[] {
  return flatten(lines).map((line) => (line.startsWith('\t') ? line : ' '.repeat(spaces) + line));
}

/** `Label:  value`, or nothing when there is no value. */
export function field(label: string, value: string | number | boolean | undefined): Lines {
  return value !== undefined && `${label}:\t${value}`;
}

/** Values under one another, to the right of their label. */
export function listField(label: string, values: readonly string[] = []): Lines {
  const [first = '<none>', ...rest] = values;
  return [`${label}:\t${first}`, rest.map((value) => `\t${value}`)];
}

/** A heading with lines under it, or nothing when there are none. */
export function section(heading: string, lines: Lines, spaces = 2): Lines {
  const body = indent(lines, spaces);
  return body.length > 0 && [`${heading}:`, body];
}

export function sectionOrNone(heading: string, lines: Lines, spaces = 2): Lines {
  return section(heading, lines, spaces) || `${heading}:\t<none>`;
}

/** Rows under underlined headings, or nothing when there are no rows. */
export function grid(headings: readonly string[], rows: readonly (readonly (string | number)[])[] = []): Lines {
  const rules = headings.map((heading) => '-'.repeat(heading.length));
  return rows.length > 0 && [headings, rules, ...rows].map((cells) => cells.join('\t'));
}

export function labelPairs(labels: Labels | undefined): string[] {
  return sortedEntries(labels).map(([key, value]) => `${key}=${value}`);
}

/** The lines with their tabs left in. */
export function tabbedText(lines: Lines): string {
  return escapeControls(`${flatten(lines).join('\n')}\n`);
}

/** Elastic tab stops: a cell is as wide as the widest in its column among the adjoining lines that have that column. */
export function alignedText(lines: Lines): string {
  const rows = tabbedText(lines)
    .split('\n')
    .map((line) => line.split('\t'));
  let tabbed: (string[] | undefined)[] = rows;
  for (let column = 0; tabbed.some(Boolean); column++) {
    // A line without this column leaves one gap, which ends the block.
    tabbed = tabbed
      .map((cells) => (cells && cells.length > column + 1 ? cells : undefined))
      .filter((cells, index, all) => cells ?? all[index - 1]);
    let block: string[][] = [];
    for (const cells of [...tabbed, undefined]) {
      if (cells) {
        block.push(cells);
      } else {
        padColumn(block, column);
        block = [];
      }
    }
  }
  return rows.map((cells) => cells.join('')).join('\n');
}

function padColumn(block: readonly string[][], column: number): void {
  const width = block.reduce((widest, cells) => Math.max(widest, textWidth(cells[column] ?? '')), 0);
  for (const cells of block) cells[column] = padTo(cells[column] ?? '', width + PADDING);
}
