import { asTexts, type FieldChange, type FieldValue } from '#domain/amendments/changes.ts';
import { describeProblem } from '#domain/platform/errors.ts';
import type { ImportReport } from '#domain/spreadsheets/contract.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';
import type { TableFile } from './read.ts';

/** What importing one good row comes to. */
export type Step = ImportReport['rows'][number] & {
  /** Asked only of the rows that are previewed. */
  changes?: () => FieldChange[];
  staysInCommunityId?: string;
};

function previewOf(value: FieldValue): string[] {
  return asTexts(value).map((text) =>
    text.length > TABLE_LIMITS.previewedCharacters
      ? `${text.slice(0, TABLE_LIMITS.previewedCharacters).replace(/\p{Surrogate}$/u, '')}…`
      : text,
  );
}

function describeUpdates({ headings }: TableFile, steps: Step[]): ImportReport['updates'] {
  return steps
    .filter(({ changes, staysInCommunityId }) => changes ?? staysInCommunityId)
    .slice(0, TABLE_LIMITS.previewedUpdates)
    .map(({ row, summary, changes, staysInCommunityId = null }) => ({
      row,
      summary,
      staysInCommunityId,
      changes: (changes?.() ?? []).map(({ field, before, after }) => ({
        field,
        heading: headings.get(field) ?? field,
        before: previewOf(before),
        after: previewOf(after),
      })),
    }));
}

export function describeProblems({ problems }: TableFile): ImportReport['problems'] {
  return problems
    .toSorted((one, other) => one.row - other.row)
    .slice(0, TABLE_LIMITS.reportedProblems)
    .map((each) => ({
      summary: null,
      enrollmentState: null,
      ...each,
      message: describeProblem(each),
    }));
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
    updates: describeUpdates(table, steps),
    problemCount: table.problems.length,
    problems: describeProblems(table),
  };
}
