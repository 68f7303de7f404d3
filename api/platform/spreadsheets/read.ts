import { Refusal } from '#domain/platform/errors.ts';
import type { Cell } from '#domain/spreadsheets/cells.ts';
import { type Columns, findHeader, readColumns, type Table } from '#domain/spreadsheets/columns.ts';
import type { CodePage } from '#domain/spreadsheets/vocabulary.ts';
import { decodeText } from './encoding.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';

const ZIP_SIGNATURE = Buffer.from([0x50, 0x4b, 3, 4]);

export interface TableFile extends Table {
  codePage: CodePage | null;
}

/** Sheets of notes are passed over. Two sheets of data would leave us to guess. */
function sheetWithData(sheets: Cell[][][], columns: Columns): Cell[][] {
  const known = sheets.map((sheet) => findHeader(sheet, columns).known);
  const most = Math.max(0, ...known);
  if (known.filter((count) => count > 1 && count * 2 > most).length > 1)
    throw new Refusal('SEVERAL_SHEETS');
  return sheets[known.indexOf(most)] ?? [];
}

/** The one place that reads a table, in whichever way it was saved. The content decides its format. */
export async function readTable(
  bytes: Buffer,
  columns: Columns,
  givenCodePage?: CodePage | null,
): Promise<TableFile> {
  if (bytes.subarray(0, ZIP_SIGNATURE.length).equals(ZIP_SIGNATURE)) {
    return {
      ...readColumns(sheetWithData(await readXlsx(bytes), columns), columns),
      codePage: null,
    };
  }
  const { text, codePage } = decodeText(bytes, givenCodePage);
  if (text.includes('\0')) throw new Refusal('NOT_A_TABLE');
  return { ...readColumns(readCsv(text, columns), columns), codePage };
}
