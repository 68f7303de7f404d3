import type { UiLanguage } from '#domain/platform/languages.ts';
import { csvLines, type CsvRow } from '#domain/spreadsheets/csv.ts';

export type WrittenRow = CsvRow;

export async function* writeCsv(
  batches: AsyncIterable<WrittenRow[]> | Iterable<WrittenRow[]>,
  language: UiLanguage,
): AsyncGenerator<Uint8Array> {
  // Without this mark, Excel reads UTF-8 in a code page and breaks every accent.
  yield Buffer.from('\ufeff');
  for await (const rows of batches) {
    yield Buffer.from(csvLines(rows, language));
  }
}
