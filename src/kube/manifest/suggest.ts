/** Letters added, dropped, changed or swapped with their neighbour. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const cell = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const changed = cell(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cell(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(cell(i - 1, j) + 1, cell(i, j - 1) + 1, changed, swapped));
    }
  }
  return cell(a.length, b.length);
}

/** The choice that `typed` is a slip for, if any is close enough. Case, width, dashes and underscores do not count. */
export function closest(typed: string, choices: Iterable<string>): string | undefined {
  const word = typed.normalize('NFKC').toLowerCase().replace(/[-_]/g, '');
  let best: string | undefined;
  let least = Math.min(3, Math.floor(word.length / 4)) + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - word.length) >= least) continue;
    const distance = editDistance(word, choice.toLowerCase());
    if (distance < least) [best, least] = [choice, distance];
  }
  return best;
}
