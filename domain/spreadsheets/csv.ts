import { inEachLanguage, type UiLanguage } from '../platform/languages.ts';

export type CsvRow = (string | number | null)[];

/** Excel splits a CSV file by the list separator of the reader's region. */
const DELIMITERS: Record<UiLanguage, string> = { en: ',', ro: ';' };
// Made once: `toLocaleString` would make a formatter for each cell.
const NUMBERS = inEachLanguage(
  (language) => new Intl.NumberFormat(language, { useGrouping: false }),
);

function cell(value: CsvRow[number], language: UiLanguage): string {
  if (typeof value === 'number') return NUMBERS[language].format(value);
  if (!value) return '';
  // The apostrophe stops a spreadsheet from running it as a formula, or rounding it as a number.
  const inert = /^(\s*[=+\-@]|[\t\r]|0\d+$|\d{12,}$)/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

export function csvLines(rows: CsvRow[], language: UiLanguage): string {
  return rows
    .map((row) => `${row.map((value) => cell(value, language)).join(DELIMITERS[language])}\r\n`)
    .join('');
}
