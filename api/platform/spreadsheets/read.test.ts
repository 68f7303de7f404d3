import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readNumber, textOf } from '#domain/spreadsheets/cells.ts';
import { readDate } from '#domain/spreadsheets/dates.ts';
import { readTable } from './read.ts';
import { writeCsv } from './write-csv.ts';
import { writeXlsx } from './write-xlsx.ts';

const COLUMNS = {
  title: { labels: ['Titlu'], read: textOf, isRequired: true },
  start: { labels: ['Prima zi'], read: readDate },
  credits: { labels: [], read: readNumber },
};
const CLEAN = 'title,start,credits\n"Apă, aer",2027-03-06,2.5\n';
const latin = (text) => Buffer.from(text, 'latin1');
const valuesOf = async (bytes, codePage) =>
  (await readTable(Buffer.from(bytes), COLUMNS, codePage)).rows.map(({ values }) => values);
const workbook = (...sheets) =>
  writeXlsxFile(
    sheets.map((data, index) => ({ data, sheet: `S${index}`, dateFormat: 'dd/mm/yyyy' })),
  ).toBuffer();
const SHEET = [
  ['title', 'start', 'credits'],
  ['Apă, aer', new Date('2027-03-06'), 2.5],
];

test.each([
  ['a clean file', CLEAN],
  [
    'semicolons and a decimal comma',
    'sep=;\r\n TITLU ;Prima  zi;Credits\r\nApă, aer;06.03.2027;2,5',
  ],
  ['tabs and old Mac line ends', 'title\tstart\tcredits\rApă, aer\t06/03/2027\t2.5\r'],
  ['a title, empty rows and a byte order mark', `\ufeffCatalogue 2027,,\n,,\n\n${CLEAN},,\n\n`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['a workbook with a sheet of notes', await workbook([['Read me']], SHEET)],
])('%s gives the same rows', async (_, bytes) => {
  expect(await valuesOf(bytes)).toEqual([{ title: 'Apă, aer', start: '2027-03-06', credits: 2.5 }]);
});

test.each([
  ['G\xf6k\xe7e Y\xfdld\xfdz', 'Windows1254', 'Gökçe Yıldız'],
  ['L\x92\xe9t\xe9 \xe0 S\xe3o Jo\xe3o', 'Windows1252', 'L’été à São João'],
  ['Gerg\xf5 Sz\xfbcs', 'Windows1250', 'Gergő Szűcs'],
])('%j is read in the code page that is named', async (text, codePage, title) => {
  expect(await valuesOf(latin(`title\n${text}`), codePage)).toEqual([{ title }]);
});

test('a file that is not UTF-8 is refused, with its accented words under each code page', async () => {
  await expect(valuesOf(latin('title\nCaf\xe9 in S\xe3o Jo\xe3o'))).rejects.toMatchObject({
    code: 'AMBIGUOUS_ENCODING',
    problems: [{ params: { Windows1250: 'Săo, Joăo, Café', Windows1252: 'São, João, Café' } }],
  });
});

test('a byte-order mark outranks a named code page', async () => {
  expect(await valuesOf('\ufefftitle\nSão', 'Windows1250')).toEqual([{ title: 'São' }]);
});

test.each([
  ['COLUMN_MISSING', 'start,credits\n2027-03-06,1'],
  ['COLUMN_REPEATED', 'title,Titlu\na,b'],
  ['TABLE_EMPTY', 'title,start\n'],
  ['TABLE_EMPTY', ''],
  ['TABLE_EMPTY', '\ufeff,,\r\n \r\n'],
  ['UNCLOSED_QUOTE', 'title,start\n"Open,2027-03-06\n'],
  ['TOO_MANY_ROWS', `title\n${'a\n'.repeat(10_001)}`],
  ['NOT_A_TABLE', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
  ['NOT_A_TABLE', Buffer.from(CLEAN, 'utf16le')],
  ['TEXT_DAMAGED', latin('\xef\xbb\xbftitle\nS\xe3o')],
  ['NOT_A_TABLE', zipSync({ 'a.txt': Buffer.from('a') })],
  ['SEVERAL_SHEETS', await workbook(SHEET, SHEET)],
  [
    'WORKBOOK_TOO_LARGE',
    zipSync({ 'xl/workbook.xml': Buffer.alloc(101 * 1024 * 1024) }, { level: 1 }),
  ],
])('%s refuses the whole file', async (code, bytes) => {
  await expect(valuesOf(bytes)).rejects.toMatchObject({ code });
});

test('each bad cell is reported by its row and heading', async () => {
  const { problems } = await readTable(
    Buffer.from('Notes\n\nTitlu,Prima zi,credits\nA,soon,1\nB,2027-03-06,2,5\n'),
    COLUMNS,
  );
  expect(problems).toMatchObject([
    { row: 4, field: 'Prima zi', code: 'NOT_A_DATE' },
    { row: 5, code: 'ROW_LENGTH' },
  ]);
});

test('written text stays text, whole, in both formats', async () => {
  const texts = ['=1+1', '+40721000000', 'Ștefan Țurcanu & <Gökçe> "Yıldız"', 'two\nlines'];
  const batches = [[['title']], texts.map((text) => [text])];
  expect((await valuesOf(await buffer(writeXlsx(batches)))).map(({ title }) => title)).toEqual(
    texts,
  );
  expect((await buffer(writeCsv(batches, 'en'))).toString()).toBe(
    `\ufeff"title"\r\n"'=1+1"\r\n"'+40721000000"\r\n"Ștefan Țurcanu & <Gökçe> ""Yıldız"""\r\n"two\nlines"\r\n`,
  );
});
