export type CsvRows = readonly (readonly (string | number | undefined)[])[];

/** A spreadsheet would run text that begins with one of these. An apostrophe before it keeps it text. */
const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]/;

function cell(value: string | number | undefined): string {
  if (typeof value !== 'string') return value === undefined ? '' : String(value);
  // Some spreadsheets split at semicolons whatever the quotes, so what follows one may begin a cell too.
  const text = value.replace(FORMULA, "'$&").replaceAll(/([;\t\n\r])(?= *[=+\-@])/g, "$1'");
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(rows: CsvRows): string {
  return rows.map((row) => `${row.map(cell).join(',')}\n`).join('');
}
