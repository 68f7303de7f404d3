import { describeProblem } from '#domain/platform/errors.ts';
import type { ImportReport } from '#domain/spreadsheets/contract.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';
import type { TableFile } from './read.ts';

/** What importing one good row comes to. */
export type Step = ImportReport['rows'][number];

export function describeProblems({ problems }: TableFile): ImportReport['problems'] {
  return problems
    .toSorted((one, other) => one.row - other.row)
    .slice(0, TABLE_LIMITS.reportedProblems)
    .map((each) => ({ ...each, message: describeProblem(each) }));
}

/** All or nothing: `apply` runs only when no row has a problem, and more than a check was asked for. */
export async function concludeImport(
  table: TableFile,
  steps: Step[],
  { checkOnly = false, apply }: { checkOnly?: boolean; apply: () => Promise<void> },
): Promise<ImportReport> {
  const isApplied = !checkOnly && table.problems.length === 0;
  if (isApplied) await apply();
  const count = (outcome: Step['outcome']): number =>
    steps.filter((step) => step.outcome === outcome).length;
  return {
    isApplied,
    created: count('Created'),
    updated: count('Updated'),
    unchanged: count('Unchanged'),
    ignoredColumns: table.ignoredColumns,
    totalsRows: table.totalsRows.slice(0, TABLE_LIMITS.previewedRows),
    doubtfulDate: table.doubtfulDate,
    codePage: table.codePage,
    rows: steps.slice(0, TABLE_LIMITS.previewedRows),
    problemCount: table.problems.length,
    problems: describeProblems(table),
  };
}
