import type { EnrollmentState } from '../enrollments/vocabulary.ts';
import { type Problem, problem, Refusal } from '../platform/errors.ts';
import { type Cell, type CellReader, isTotalsRow, nameKey, readCell, textOf } from './cells.ts';
import { doubtfulDate, readDate } from './dates.ts';
import { TABLE_LIMITS } from './vocabulary.ts';

export interface Column {
  /** Its other names, such as its label in each language. Its own key always counts. */
  labels: readonly string[];
  read: CellReader;
  isRequired?: boolean;
}

export type Columns = Record<string, Column>;

/** What a row matched, for a problem that lies with that and not with a cell. */
export interface Matched {
  summary?: string;
  enrollmentState?: EnrollmentState;
}

/** `field` holds the column's heading as the file spells it. */
export interface RowProblem extends Problem, Matched {
  /** As a spreadsheet numbers it, from 1. */
  row: number;
}

export interface TableRow {
  row: number;
  /** A blank cell is null. A column that the file lacks, or a cell with a problem, is absent. */
  values: Record<string, unknown>;
}

export interface Table {
  rows: TableRow[];
  problems: RowProblem[];
  headings: Map<string, string>;
  ignoredColumns: string[];
  /** The numbers of the rows that were left out as totals. */
  totalsRows: number[];
  doubtfulDate: ReturnType<typeof doubtfulDate>;
}

interface Header {
  index: number;
  /** The column in each position, where we know it. */
  keys: (string | undefined)[];
  known: number;
}

/** The row that names the most of our columns. Titles and notes above it name few or none. */
export function findHeader(grid: Cell[][], columns: Columns): Header {
  const keyByName = new Map(
    Object.entries(columns).flatMap(([key, { labels }]) =>
      [key, ...labels].map((name) => [nameKey(name), key]),
    ),
  );
  let best: Header = { index: 0, keys: [], known: 0 };
  for (const [index, cells] of grid.slice(0, TABLE_LIMITS.headerRow).entries()) {
    const keys = cells
      .slice(0, TABLE_LIMITS.columns)
      .map((cell) => keyByName.get(nameKey(textOf(cell))));
    const known = keys.filter(Boolean).length;
    if (known > best.known) best = { index, keys, known };
  }
  return best;
}

function refuseBadHeader({ keys }: Header, headings: string[], columns: Columns): void {
  const missing = Object.entries(columns).find(
    ([key, { isRequired }]) => isRequired && !keys.includes(key),
  );
  if (missing)
    throw new Refusal(
      problem('COLUMN_MISSING', null, { value: missing[1].labels[0] ?? missing[0] }),
    );
  if (headings.slice(TABLE_LIMITS.columns).some(Boolean))
    throw new Refusal(problem('TOO_MANY_COLUMNS', null, { value: TABLE_LIMITS.columns }));
  const repeated = keys.findIndex((key, position) => key && keys.indexOf(key) !== position);
  if (repeated !== -1)
    throw new Refusal(problem('COLUMN_REPEATED', null, { value: headings[repeated] ?? '' }));
}

/** Reads the rows under the header. It refuses a bad table, and reports each bad cell of a good one. */
export function readColumns(grid: Cell[][], columns: Columns): Table {
  if (!grid.some((cells) => cells.some((cell) => textOf(cell))))
    throw new Refusal(problem('TABLE_EMPTY', null, { cause: 'blank' }));
  const header = findHeader(grid, columns);
  const headings = (grid[header.index] ?? []).map(textOf);
  refuseBadHeader(header, headings, columns);

  const known = header.keys.flatMap((key, position) =>
    key ? [{ key, position, heading: headings[position] ?? key }] : [],
  );
  const table: Table = {
    rows: [],
    problems: [],
    headings: new Map(known.map(({ key, heading }) => [key, heading])),
    ignoredColumns: headings.filter((heading, position) => heading && !header.keys[position]),
    totalsRows: [],
    doubtfulDate: null,
  };
  const dates: Cell[] = [];

  for (const [index, cells] of grid.entries()) {
    const texts = cells.map(textOf);
    const isHeaderAgain = known.every(({ position, heading }) => texts[position] === heading);
    if (index <= header.index || isHeaderAgain || !texts.some(Boolean)) continue;
    if (isTotalsRow(texts)) {
      table.totalsRows.push(index + 1);
      continue;
    }
    if (table.rows.length === TABLE_LIMITS.rows)
      throw new Refusal(problem('TOO_MANY_ROWS', null, { value: TABLE_LIMITS.rows }));

    const current: TableRow = { row: index + 1, values: {} };
    table.rows.push(current);
    // A stray or a missing separator puts every later cell under the wrong heading.
    if (
      cells.length < headings.findLastIndex(Boolean) + 1 ||
      texts.slice(headings.length).some(Boolean)
    ) {
      table.problems.push({ ...problem('ROW_LENGTH'), row: current.row });
      continue;
    }
    for (const { key, position, heading } of known) {
      try {
        const [cell = null, read = textOf] = [cells[position], columns[key]?.read];
        current.values[key] = readCell(cell, read);
        if (read === readDate) dates.push(cell);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        table.problems.push(
          ...error.problems.map((each) => ({ ...each, field: heading, row: current.row })),
        );
      }
    }
  }
  if (table.rows.length === 0) throw new Refusal('TABLE_EMPTY');
  return { ...table, doubtfulDate: doubtfulDate(dates) };
}

/** Adds problems that name a column by its key to the table's own. */
export function report(
  table: Table,
  row: number,
  problems: readonly Problem[],
  matched: Matched = {},
): void {
  for (const each of problems) {
    const key = each.field?.split('.')[0];
    table.problems.push({
      ...each,
      ...matched,
      field: key ? (table.headings.get(key) ?? key) : null,
      row,
    });
  }
}

/** The rows in which every cell could be read. */
export function soundRows({ rows, problems }: Table): TableRow[] {
  const faulty = new Set(problems.map(({ row }) => row));
  return rows.filter(({ row }) => !faulty.has(row));
}
