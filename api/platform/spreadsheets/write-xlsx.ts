import { Zip, ZipDeflate } from 'fflate';
import { type Markup, markup } from '#common/markup.ts';
import type { WrittenRow } from './write-csv.ts';

// Written by hand because it streams: the libraries hold a whole sheet in memory.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const COLUMN_WIDTH = 24;

export const XLSX_TYPE = `${CONTENT_TYPE}.sheet`;

type Batches = AsyncIterable<WrittenRow[]> | Iterable<WrittenRow[]>;

export interface Sheet {
  /** At most 31 characters, and none of `[]:*?/\`. */
  name: string;
  batches: Batches;
}

const pathOf = (index: number): string => `worksheets/sheet${index + 1}.xml`;

function relationships(type: string, targets: string[]): string {
  const each = targets.map(
    (target, index) =>
      `<Relationship Id="r${index}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function frameOf(sheets: readonly Sheet[]): Record<string, string> {
  const paths = sheets.map((_, index) => pathOf(index));
  const types = paths.map(
    (path) => `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.worksheet+xml"/>`,
  );
  const names = sheets.map(
    ({ name }, index) =>
      markup`<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`.source,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${XLSX_TYPE}.main+xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships('officeDocument', ['xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relationships('worksheet', paths),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${names.join('')}</sheets></workbook>`,
  };
}

const SHEET_START = `<worksheet xmlns="${MAIN}">
  <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="${COLUMN_WIDTH}" defaultRowHeight="15"/><sheetData>`;

function columnName(index: number): string {
  return (
    (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
    String.fromCodePoint(65 + (index % 26))
  );
}

/** Text goes in as a string cell, which is never a formula or a number, whatever it looks like. */
function cell(value: WrittenRow[number], address: string): Markup | null {
  if (typeof value === 'number') return markup`<c r="${address}"><v>${value}</v></c>`;
  // XML cannot hold these two, and Excel reads _x0041_ as an escape.
  const text = value
    ?.replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return text
    ? markup`<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
    : null;
}

export function writeXlsx(batches: Batches): AsyncGenerator<Uint8Array> {
  return writeWorkbook([{ name: 'Sheet1', batches }]);
}

export async function* writeWorkbook(sheets: readonly Sheet[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const addPart = (name: string): ZipDeflate => {
    const part = new ZipDeflate(name, { level: 3 });
    zip.add(part);
    part.push(Buffer.from('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'));
    return part;
  };

  for (const [name, xml] of Object.entries(frameOf(sheets)))
    addPart(name).push(Buffer.from(xml), true);
  for (const [position, { batches }] of sheets.entries()) {
    const sheet = addPart(`xl/${pathOf(position)}`);
    sheet.push(Buffer.from(SHEET_START));
    let number = 0;
    for await (const rows of batches) {
      const xml = rows.map(
        (row) =>
          markup`<row r="${++number}">${row.map((value, index) => cell(value, `${columnName(index)}${number}`))}</row>`
            .source,
      );
      sheet.push(Buffer.from(xml.join('')));
      yield* ready.splice(0);
    }
    sheet.push(Buffer.from('</sheetData></worksheet>'), true);
  }
  zip.end();
  yield* ready;
}
