import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { chunksOf } from '#api/platform/db/sets.ts';
import type { Outcome } from '#domain/results/marks.ts';
import type { Particulars } from '../tables.ts';

export type Draft = Outcome & { enrollmentId: string; applicantId: string };

export async function upsertDrafts({ db }: Context, drafts: readonly Draft[]): Promise<void> {
  for (const chunk of chunksOf(drafts))
    await db
      .insertInto('results')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column('enrollmentId').doUpdateSet((eb) => ({
          isPassed: eb.ref('excluded.isPassed'),
          mark: eb.ref('excluded.mark'),
          credits: eb.ref('excluded.credits'),
          version: sql`results.version + 1`,
        })),
      )
      .execute();
}

export async function deleteDrafts({ db }: Context, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('results').where(among('enrollment_id', ids)).execute();
}

export function findOfAbsent(
  { db }: Context,
  ids: readonly string[],
): Promise<{ id: string; activityId: string; releasedAt: string | null }[]> {
  return db
    .selectFrom('results')
    .innerJoin('enrollments', 'enrollments.id', 'results.enrollmentId')
    .select(['id', 'activityId', 'releasedAt'])
    .where(among('enrollment_id', ids))
    .where('state', '=', 'Absent')
    .execute();
}

export interface Issue {
  id: string;
  code: string;
  particulars: Particulars;
}

/** Gives results their transcripts, which releases those that were drafts. */
export async function issueTranscripts(
  { db, clock }: Context,
  issues: readonly Issue[],
): Promise<void> {
  for (const chunk of chunksOf(issues))
    await sql`
      update results set code = given.code, particulars = given.particulars,
        released_at = coalesce(released_at, ${clock.now()}), version = version + 1
      from json_to_recordset(${JSON.stringify(chunk)}::text::json)
        as given (id text, code text, particulars jsonb)
      where enrollment_id = given.id and ${among(
        'enrollment_id',
        chunk.map(({ id }) => id),
      )}`.execute(db);
}

/** Keeps the result as it stands among its corrections, and then replaces it. */
export async function replaceReleased(
  { db, clock }: Context,
  id: string,
  outcome: Outcome,
  { reason, reopens }: { reason: string; reopens: boolean },
): Promise<void> {
  await sql`
    with reopened as (delete from recognitions where enrollment_id = ${id} and ${reopens} returning credits)
    insert into result_corrections
      (code, enrollment_id, applicant_id, version, is_passed, mark, credits, recognised_credits, reason, corrected_at)
    select code, enrollment_id, applicant_id, version, is_passed, mark, credits,
      (select credits from reopened), ${reason}, ${clock.now()}::timestamptz
    from results where enrollment_id = ${id}`.execute(db);
  await touchResult({ db }, id, outcome);
}

export async function touchResult(
  { db }: Pick<Context, 'db'>,
  id: string,
  outcome?: Outcome,
): Promise<void> {
  await db
    .updateTable('results')
    .set({ ...outcome, version: NEXT_VERSION })
    .where('enrollmentId', '=', id)
    .execute();
}
