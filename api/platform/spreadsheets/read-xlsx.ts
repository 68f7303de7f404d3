import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { MEGABYTE } from '#domain/platform/limits.ts';
import { type Cell, NO_RESULT } from '#domain/spreadsheets/cells.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';

/** Deflate shrinks a thousandfold at most, so one step cannot unpack more than 16 MB. */
const STEP_BYTES = 16 * 1024;
/** Room for a full table, and for notes around it. */
const MOST_CELLS = 4 * TABLE_LIMITS.rows * TABLE_LIMITS.columns;

const TOO_BIG = problem('WORKBOOK_TOO_LARGE', null, {
  maxSize: `${TABLE_LIMITS.unpackedBytes / MEGABYTE} MB`,
});

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const BARE_FORMULA =
  /<((?:\w+:)?)c(\s[^<>]*)><\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)(<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>/g;

/** Counts what really comes out, because the sizes that a ZIP declares can lie. */
function refuseZipBomb(bytes: Buffer): void {
  let unpacked = 0;
  const unzip = new Unzip((entry) => {
    entry.ondata = (error, chunk) => (unpacked += error ? 0 : chunk.length);
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES));
    if (unpacked > TABLE_LIMITS.unpackedBytes) throw new Refusal(TOO_BIG);
  }
}

/** The library fills the whole rectangle up to the furthest cell, however little is in it. */
function refuseFarCells(xml: string): void {
  let [columns, rows] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    const column = Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  if (columns * rows > MOST_CELLS) throw new Refusal(TOO_BIG);
}

/**
 * The library knows the 1904 calendar only as "1", and takes for blank both an error and a formula
 * without a result. Those become text, as they are in a CSV file.
 */
function respell(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?workbookPr\s[^<>]*?\bdate1904=["'])true/, (_, start) => `${start}1`)
    .replace(ERROR_TYPE, '$1str')
    .replace(BARE_FORMULA, (cell, prefix: string, attributes: string, emptyResult?: string) =>
      emptyResult && /\bt=["']str/.test(attributes)
        ? cell
        : `<${prefix}c${attributes.replace(/\st=["']\w+["']/, '')} t="str"><${prefix}v>${NO_RESULT}</${prefix}v></${prefix}c>`,
    );
}

function prepared(bytes: Buffer): Buffer {
  refuseZipBomb(bytes);
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  for (const [name, part] of Object.entries(parts)) {
    // Latin-1 carries every byte through as it is.
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');
    refuseFarCells(xml);
    parts[name] = Buffer.from(respell(xml), 'latin1');
  }
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

/** Each sheet's cells. */
export async function readXlsx(bytes: Buffer): Promise<Cell[][][]> {
  try {
    return (await readWorkbook(prepared(bytes))).map(({ data }) => data as Cell[][]);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('NOT_A_TABLE');
  }
}
