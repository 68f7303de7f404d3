import type { z } from 'zod';
import { readTable, type TableFile } from '#api/platform/spreadsheets/read.ts';
import { activityDraftInput } from '#domain/activities/inputs.ts';
import { NO_DATES, scheduleProblems } from '#domain/activities/schedule.ts';
import { problem } from '#domain/platform/errors.ts';
import { validate } from '#domain/platform/validation.ts';
import { nameKey } from '#domain/spreadsheets/cells.ts';
import { report, soundRows } from '#domain/spreadsheets/columns.ts';
import type { CodePage } from '#domain/spreadsheets/vocabulary.ts';
import { ACTIVITY_COLUMNS } from './columns.ts';

const rowInput = activityDraftInput.omit({ communityId: true, submitForApproval: true });

export type DraftFields = z.output<typeof rowInput>;

export interface DraftRow {
  row: number;
  fields: DraftFields;
}

/** A draft always has these, so a blank cell leaves them as they are. It clears any other field. */
const NEVER_EMPTY = new Set([
  'timeZone',
  'applicationFlow',
  'offerHours',
  'notifyCentralCommunication',
]);

/** What tells activities apart when they have no `externalId`. */
export function titleAndStart({
  title,
  periodStartDate,
}: Pick<DraftFields, 'title' | 'periodStartDate'>): string {
  return `${periodStartDate ?? ''} ${nameKey(title) || title}`;
}

/** Reads a catalogue and checks all that can be checked without a database. */
export async function readCatalogue(
  bytes: Buffer,
  codePage?: CodePage | null,
): Promise<{ table: TableFile; drafts: DraftRow[] }> {
  const table = await readTable(bytes, ACTIVITY_COLUMNS, codePage);
  const drafts: DraftRow[] = [];
  const firstRowOf = new Map<string, number>();

  for (const { row, values } of soundRows(table)) {
    const given = Object.entries(values).filter(
      ([key, value]) => value !== null || !NEVER_EMPTY.has(key),
    );
    const result = validate(rowInput, Object.fromEntries(given));
    if (!result.ok) {
      report(table, row, result.problems);
      continue;
    }
    const fields = result.value;
    const identity = fields.externalId ? `id ${fields.externalId}` : titleAndStart(fields);
    const twin = firstRowOf.get(identity);
    firstRowOf.set(identity, twin ?? row);
    const problems = twin
      ? [problem('ROW_REPEATED', null, { value: twin })]
      : scheduleProblems({ ...NO_DATES, ...fields });
    report(table, row, problems);
    if (problems.length === 0) drafts.push({ row, fields });
  }
  return { table, drafts };
}
