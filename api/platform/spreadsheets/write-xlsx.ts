import { Zip, ZipDeflate } from 'fflate';
import { type Markup, markup } from '#common/markup.ts';
import type { WrittenRow } from './write-csv.ts';

// Written by hand because it streams: the libraries hold a whole sheet in memory.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SHEET = 'worksheets/sheet1.xml';
const COLUMN_WIDTH = 24;

export const XLSX_TYPE = `${CONTENT_TYPE}.sheet`;

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${XLSX_TYPE}.main+xml"/>
    <Override PartName="/xl/${SHEET}" ContentType="${CONTENT_TYPE}.worksheet+xml"/></Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: SHEET }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}">
    <sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
};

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

export async function* writeXlsx(
  batches: AsyncIterable<WrittenRow[]> | Iterable<WrittenRow[]>,
): AsyncGenerator<Uint8Array> {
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

  for (const [name, xml] of Object.entries(FIXED_PARTS)) addPart(name).push(Buffer.from(xml), true);
  const sheet = addPart(`xl/${SHEET}`);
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
  zip.end();
  yield* ready;
}
