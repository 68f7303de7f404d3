import { CsvError, parse } from 'csv-parse/sync';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { type Columns, findHeader } from '#domain/spreadsheets/columns.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Empty rows count here, so that a file of nothing else cannot fill memory. */
const MOST_RECORDS = 10 * TABLE_LIMITS.rows;
/** Twice a full table, because a delimiter within quotation marks is counted too. */
const MOST_DELIMITERS = 2 * TABLE_LIMITS.rows * TABLE_LIMITS.columns;
/** The header is looked for this far into the text. */
const HEAD_LENGTH = 128 * 1024;

function refuseTooManyCells(text: string, delimiter: string): void {
  let count = 0;
  for (let at = text.indexOf(delimiter); at !== -1; at = text.indexOf(delimiter, at + 1))
    count += 1;
  const { rows, columns } = TABLE_LIMITS;
  if (count > MOST_DELIMITERS)
    throw new Refusal(problem('TOO_MANY_CELLS', null, { rows, columns }));
}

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
        split(text.slice(0, HEAD_LENGTH), delimiter, {
          to: TABLE_LIMITS.headerRow,
          skip_records_with_error: true,
        }),
        columns,
      ).known,
  );
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  refuseTooManyCells(text, delimiter);
  try {
    const records = split(text, delimiter, { to: MOST_RECORDS + 1 });
    if (records.length > MOST_RECORDS)
      throw new Refusal(problem('TOO_MANY_ROWS', null, { value: TABLE_LIMITS.rows }));
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(problem('UNCLOSED_QUOTE', null, { value: Number(error.records) + 1 }));
  }
}
