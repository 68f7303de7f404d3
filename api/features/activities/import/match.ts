import { isDeepStrictEqual } from 'node:util';
import type { Context } from '#api/platform/context.ts';
import { readInChunks } from '#api/platform/db/sets.ts';
import type { Step } from '#api/platform/spreadsheets/report.ts';
import { scheduleProblems } from '#domain/activities/schedule.ts';
import { changesBetween } from '#domain/amendments/changes.ts';
import { type Problem, problem } from '#domain/platform/errors.ts';
import { report, type Table } from '#domain/spreadsheets/columns.ts';
import { type Candidate, lockActivities, lockImportCandidates } from '../queries/import.ts';
import { type ActivityRecord, findActivities } from '../queries/read.ts';
import { type DraftFields, type DraftRow, titleAndStart } from './read.ts';

export interface DraftStep extends Step, DraftRow {
  /** What the row matched. Beside the outcome Created, it is a rejected activity that the row revises. */
  existing?: ActivityRecord;
}

function matcher(candidates: Candidate[]): (fields: DraftFields) => Candidate[] {
  const byExternalId = new Map(candidates.map((each) => [each.externalId, each]));
  const byTitle = new Map<string, Candidate[]>();
  for (const each of candidates) {
    const key = titleAndStart(each);
    byTitle
      .set(key, byTitle.get(key) ?? [])
      .get(key)
      ?.push(each);
  }
  return (fields) => {
    const exact = fields.externalId && byExternalId.get(fields.externalId);
    // A row with a new identifier may adopt an activity that has none, but never another's.
    return exact
      ? [exact]
      : (byTitle.get(titleAndStart(fields)) ?? []).filter(
          ({ externalId }) => !(externalId && fields.externalId),
        );
  };
}

function judgeUpdate(
  existing: ActivityRecord | undefined,
  fields: DraftFields,
): Step['outcome'] | Problem[] {
  if (!existing?.allowedActions.includes('manage'))
    return [problem('EXTERNAL_ID_TAKEN', 'externalId')];
  if (
    Object.entries(fields).every(([key, value]) =>
      isDeepStrictEqual(existing[key as keyof ActivityRecord], value),
    )
  )
    return 'Unchanged';
  const isRevision = existing.allowedActions.includes('revise');
  if (!isRevision && !existing.allowedActions.includes('edit'))
    return [problem('IMPORT_MATCH_SUBMITTED')];
  const problems = scheduleProblems({ ...existing, ...fields });
  if (problems.length > 0) return problems;
  return isRevision ? 'Created' : 'Updated';
}

/** Decides what each row comes to, and adds to the table's problems where one cannot be imported. */
export async function matchDrafts(
  ctx: Context,
  { providerId, communityId }: { providerId: string; communityId: string },
  { table, drafts }: { table: Table; drafts: DraftRow[] },
): Promise<DraftStep[]> {
  const find = matcher(
    await lockImportCandidates(
      ctx,
      providerId,
      drafts.flatMap(({ fields }) => fields.externalId ?? []),
    ),
  );
  const matched = drafts.map((draft) => ({ ...draft, matches: find(draft.fields) }));
  const ids = matched.flatMap(({ matches: [first] }) => first?.id ?? []);
  await lockActivities(ctx, ids);
  const activities = new Map(
    (await readInChunks(ids, (chunk) => findActivities(ctx, chunk))).map((activity) => [
      activity.id,
      activity,
    ]),
  );
  const firstRowOf = new Map<string, number>();

  return matched.flatMap(({ row, fields: given, matches: [match, ...others] }): DraftStep[] => {
    const summary = given.title;
    if (!match) return [{ row, summary, fields: given, outcome: 'Created' }];
    // A blank identifier must not cut an activity loose from the catalogue that it came from.
    const fields = { ...given, externalId: given.externalId ?? match.externalId };
    const existing = activities.get(match.id);
    const twin = firstRowOf.get(match.id);
    firstRowOf.set(match.id, twin ?? row);

    let outcome = judgeUpdate(existing, fields);
    if (twin) outcome = [problem('ROW_REPEATED', null, { value: twin })];
    if (others.length > 0) outcome = [problem('IMPORT_MATCH_AMBIGUOUS')];
    if (typeof outcome !== 'string') {
      report(table, row, outcome, { summary });
      return [];
    }
    const step: DraftStep = { row, summary, fields, existing, outcome };
    if (existing && outcome !== 'Unchanged') step.changes = () => changesBetween(existing, fields);
    if (existing?.communityId !== communityId) step.staysInCommunityId = existing?.communityId;
    return [step];
  });
}
