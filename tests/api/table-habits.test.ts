import { expect, test } from 'vitest';
import { readAttendance } from '#api/features/enrollments/spreadsheets/read.ts';
import { readTable } from '#api/platform/spreadsheets/read.ts';
import { readNumber, textOf } from '#domain/spreadsheets/cells.ts';
import { readDate } from '#domain/spreadsheets/dates.ts';
import { textCell, workbookOf } from '#tests/support/workbook.ts';

const COLUMNS = {
  title: { labels: [], read: textOf, isRequired: true },
  start: { labels: [], read: readDate },
  credits: { labels: [], read: readNumber },
};
const read = (file) => readTable(Buffer.from(file), COLUMNS);
const withCell = (heading, cell, properties) =>
  workbookOf(
    [textCell('A1', 'title') + textCell('B1', heading), textCell('A2', 'Apă') + cell],
    properties,
  );

test.each([
  ['true', '2027-03-15'],
  ['1', '2027-03-15'],
  ['false', '2023-03-14'],
])('date1904="%s" gives %s', async (flag, start) => {
  const file = withCell(
    'start',
    '<c r="B2" s="1"><v>44999</v></c>',
    `<workbookPr date1904="${flag}"/>`,
  );
  expect((await read(file)).rows).toEqual([{ row: 2, values: { title: 'Apă', start } }]);
});

test.each([
  ['CELL_ERROR', '<c r="B2" t="e"><f>NA()</f><v>#N/A</v></c>'],
  ['CELL_ERROR', '<c t="e" r="B2"><v>#DIV/0!</v></c>'],
  ['FORMULA_NOT_CALCULATED', '<c r="B2"><f>1+1</f></c>'],
  ['FORMULA_NOT_CALCULATED', '<c r="B2" t="n"><f>1+1</f><v/></c>'],
])('%s names the row and column of %s', async (code, cell) => {
  expect((await read(withCell('credits', cell))).problems).toMatchObject([
    { code, row: 2, field: 'credits' },
  ]);
});

test.each([
  ['<c r="B2"><f>1+1</f><v>2</v></c>', 2],
  ['<c r="B2" t="str"><f>""</f><v></v></c>', null],
  ['<c r="B2"><v>3</v></c><c r="XFD2" s="1"/>', 3],
])('%s is %s', async (cell, credits) => {
  expect((await read(withCell('credits', cell))).rows[0].values.credits).toBe(credits);
});

test('an error saved into a CSV file is no title, though a hashtag is', async () => {
  expect((await read('title\n#REF!\n#CLIMATE!')).problems).toMatchObject([
    { code: 'CELL_ERROR', row: 2 },
  ]);
});

test('a placeholder is blank where it cannot be a value', async () => {
  const { rows, problems } = await read('title,start,credits\n-,N/A,-\nB,–,n/a');
  expect(problems).toEqual([]);
  expect(rows.map(({ values }) => values)).toEqual([
    { title: '-', start: null, credits: null },
    { title: 'B', start: null, credits: null },
  ]);
});

test('totals are left out with a note, and a title that only resembles them is kept', async () => {
  const table = await read(
    'title,start,credits\nTotal,2027-04-19,2\nTotal recall,,3\nSubtotal,,5\nTOTAL:,,5.5',
  );
  expect(table.rows.map(({ row }) => row)).toEqual([2, 3]);
  expect(table.totalsRows).toEqual([4, 5]);
});

test.each([
  [['4/4/2027', '4/5/2027'], { written: '4/5/2027', read: '2027-05-04' }],
  [['4/5/2027', '13/5/2027'], null],
  [['2027-05-04', '4 May 2027', '4/4/2027'], null],
])('the dates %j leave the doubt %j', async (dates, doubt) => {
  const table = await read(['title,start', ...dates.map((date) => `A,${date}`)].join('\n'));
  expect(table.doubtfulDate).toEqual(doubt);
});

test('a grade may be typed in full-width digits', async () => {
  const { entries } = await readAttendance(Buffer.from('Application id,Attended,SDG 4\na,yes,２'));
  expect(entries[0].grades).toEqual([{ sdg: 'QualityEducation', grade: 2 }]);
});
