import { CsvError, parse } from 'csv-parse/sync';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { type Columns, findHeader } from '#domain/spreadsheets/columns.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Empty rows count here, so that a file of nothing else cannot fill memory. */
const MOST_RECORDS = 10 * TABLE_LIMITS.rows;

function split(
  text: string,
  delimiter: string,
  options: { to: number; skip_records_with_error?: boolean },
): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    // A quotation mark inside an unquoted cell, or a space before a quoted one, is common.
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    ...options,
  });
}

/** The delimiter is the one under which the header names the most of our columns. */
export function readCsv(text: string, columns: Columns): string[][] {
  const scores = DELIMITERS.map(
    (delimiter) =>
      findHeader(
        split(text, delimiter, { to: TABLE_LIMITS.headerRow, skip_records_with_error: true }),
        columns,
      ).known,
  );
  try {
    const records = split(text, DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',', {
      to: MOST_RECORDS + 1,
    });
    if (records.length > MOST_RECORDS)
      throw new Refusal(problem('TOO_MANY_ROWS', null, { value: TABLE_LIMITS.rows }));
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(problem('UNCLOSED_QUOTE', null, { value: Number(error.records) + 1 }));
  }
}
