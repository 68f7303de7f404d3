import { labelReader } from '#api/platform/spreadsheets/labels.ts';
import { readTable, type TableFile } from '#api/platform/spreadsheets/read.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import { problem } from '#domain/platform/errors.ts';
import { UI_LANGUAGES } from '#domain/platform/languages.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { SDG_LEVELS, sdgNumber, SDGS } from '#domain/sdgs/vocabulary.ts';
import {
  type CellReader,
  choiceReader,
  readFlag,
  readLine,
  readNumber,
  refuseCell,
  textOf,
} from '#domain/spreadsheets/cells.ts';
import { type Columns, report, soundRows } from '#domain/spreadsheets/columns.ts';
import type { CodePage } from '#domain/spreadsheets/vocabulary.ts';
import {
  APPLICANT_COLUMNS,
  type ApplicantColumn,
  gradeHeadingOf,
  headingOf,
  type ResultColumn,
} from './headings.ts';

export interface AttendanceRow {
  row: number;
  id: string;
  /** Null when the cell was left blank. */
  participated: boolean | null;
  grades: SdgGrade[];
  result: { isPassed: boolean | null; mark: string | null; credits: number | null };
}

const presence = choiceReader([
  [true, ['present', 'participated', 'attended', 'prezent', 'prezentă', 'a participat']],
  [false, ['absent', 'absentă', 'a absentat']],
]);

const verdict = choiceReader([
  [true, ['passed', 'pass', 'promovat', 'promovată', 'admis', 'admisă']],
  [false, ['failed', 'fail', 'not passed', 'nepromovat', 'nepromovată', 'respins', 'respinsă']],
]);

/** The scale is not known here. A dash or `n/a` is refused, and so counts as blank. */
const readMark: CellReader<string> = (cell) => {
  // A workbook's formula gives 8.299999999999999 for 8.3.
  const text = typeof cell === 'number' ? String(Number(cell.toPrecision(12))) : readLine(cell);
  const isPlaceholder = /^(\p{Pd}+|−|n\/a|n\.\s?a\.?)$/iu.test(text);
  return isPlaceholder || text.length > LIMITS.results.mark
    ? refuseCell('UNKNOWN_CHOICE', cell)
    : text;
};

const level = labelReader('level', SDG_LEVELS);

/** As `4`, `4.0`, `4E+00`, `4/5` or the name of the level. */
const readGrade: CellReader<number> = (cell) => {
  const text = textOf(cell).normalize('NFKC');
  const named = level.find(text);
  if (named) return SDG_LEVELS.indexOf(named) + 1;
  const digits = /^(\d(?:[.,]\d+)?(?:e[+-]?\d+)?)(?:\s*\/\s*5)?$/i.exec(text)?.[1];
  const grade = Number(digits?.replace(',', '.'));
  return SDG_LEVELS[grade - 1] ? grade : refuseCell('NOT_A_GRADE', cell);
};

const labelsOf = (column: ApplicantColumn | ResultColumn): string[] =>
  UI_LANGUAGES.map((language) => headingOf(column, language));

const COLUMNS: Columns = {
  // The columns that only inform are known too, so that they are not reported as ignored.
  ...Object.fromEntries(
    APPLICANT_COLUMNS.map((column) => [column, { labels: labelsOf(column), read: textOf }]),
  ),
  id: {
    labels: labelsOf('id'),
    read: (cell) => textOf(cell).toLowerCase(),
    isRequired: true,
  },
  participated: {
    labels: labelsOf('participated'),
    read: (cell) => presence.find(textOf(cell)) ?? readFlag(cell),
    isRequired: true,
  },
  isPassed: {
    labels: labelsOf('isPassed'),
    read: (cell) => verdict.find(textOf(cell)) ?? readFlag(cell),
  },
  mark: { labels: labelsOf('mark'), read: readMark },
  credits: { labels: labelsOf('credits'), read: readNumber },
  ...Object.fromEntries(
    SDGS.map((sdg) => [
      sdg,
      {
        labels: [
          ...UI_LANGUAGES.map((language) => gradeHeadingOf(sdg, language)),
          `SDG ${sdgNumber(sdg)}`,
        ],
        read: readGrade,
      },
    ]),
  ),
};

/** Reads a filled-in list of applicants, and checks all that can be checked without a database. */
export async function readAttendance(
  bytes: Buffer,
  codePage?: CodePage | null,
): Promise<{ table: TableFile; entries: AttendanceRow[] }> {
  const table = await readTable(bytes, COLUMNS, codePage);
  const entries = new Map<string, AttendanceRow>();
  for (const { row, values } of soundRows(table)) {
    const { id, participated } = values as { id: string | null; participated: boolean | null };
    const {
      isPassed = null,
      mark = null,
      credits = null,
    } = values as Partial<AttendanceRow['result']>;
    const grades = SDGS.flatMap((sdg) =>
      typeof values[sdg] === 'number' ? [{ sdg, grade: values[sdg] }] : [],
    );
    const twin = id && entries.get(id);
    if (!id) report(table, row, [problem('REQUIRED', 'id')]);
    else if (twin) report(table, row, [problem('ROW_REPEATED', null, { value: twin.row })]);
    else entries.set(id, { row, id, participated, grades, result: { isPassed, mark, credits } });
  }
  return { table, entries: [...entries.values()] };
}
