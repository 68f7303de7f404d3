import type { UiLanguage } from '#domain/platform/vocabulary.ts';

export type WrittenRow = (string | number | null)[];

/** Excel splits a CSV file by the list separator of the reader's region. */
const DELIMITERS: Record<UiLanguage, string> = { en: ',', ro: ';' };

function cell(value: WrittenRow[number], language: UiLanguage): string {
  if (typeof value === 'number') return value.toLocaleString(language, { useGrouping: false });
  if (!value) return '';
  // The apostrophe stops a spreadsheet from running it as a formula, or rounding it as a number.
  const inert = /^(\s*[=+\-@]|[\t\r]|0\d+$|\d{12,}$)/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

export async function* writeCsv(
  batches: AsyncIterable<WrittenRow[]> | Iterable<WrittenRow[]>,
  language: UiLanguage,
): AsyncGenerator<Uint8Array> {
  // Without this mark, Excel reads UTF-8 in a code page and breaks every accent.
  yield Buffer.from('\ufeff');
  for await (const rows of batches) {
    yield Buffer.from(
      rows
        .map((row) => `${row.map((value) => cell(value, language)).join(DELIMITERS[language])}\r\n`)
        .join(''),
    );
  }
}
