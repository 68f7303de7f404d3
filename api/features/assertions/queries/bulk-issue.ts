import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import { RESULT_ALLOWS_BADGE } from '../../enrollments/queries/result.ts';
import type { BulkIssueEntryTable } from '../tables.ts';

type Entry = Selectable<BulkIssueEntryTable>;

/** Someone whose badge was revoked is left out: giving it back is a decision about them alone. */
export function findEligible(
  { db }: Context,
  activityId: string,
): Promise<{ id: string; grades: SdgGrade[] | null }[]> {
  return db
    .selectFrom('enrollments')
    .select(['id', 'grades'])
    .where('activityId', '=', activityId)
    .where('state', '=', 'Participated')
    .where(sql<boolean>`not exists (select from assertions where enrollment_id = enrollments.id)`)
    .where(RESULT_ALLOWS_BADGE)
    .execute();
}

export async function replaceEntries(
  { db }: Context,
  { activityId, requesterId }: Pick<Entry, 'activityId' | 'requesterId'>,
  people: readonly { id: string; grades: SdgGrade[] }[],
): Promise<void> {
  await db.deleteFrom('bulkIssueEntries').where('activityId', '=', activityId).execute();
  // One parameter holds them all, so their number has no bound.
  await sql`insert into bulk_issue_entries (enrollment_id, activity_id, requester_id, grades)
    select id, ${activityId}, ${requesterId}, grades
    from jsonb_to_recordset(${JSON.stringify(people)}::text::jsonb) as person (id text, grades jsonb)`.execute(
    db,
  );
}

export function findPendingEntry(
  { db }: Context,
  by: { enrollmentId: string } | { activityId: string },
): Promise<Entry | undefined> {
  return db
    .selectFrom('bulkIssueEntries')
    .selectAll()
    .where((where) => where.and({ ...by, outcome: 'Pending' }))
    .limit(1)
    .executeTakeFirst();
}

export async function settleEntry(
  { db }: Context,
  enrollmentId: string,
  outcome: Entry['outcome'],
): Promise<void> {
  await db
    .updateTable('bulkIssueEntries')
    .set({ outcome })
    .where('enrollmentId', '=', enrollmentId)
    .execute();
}

export function countOutcomes(
  { db }: Context,
  activityId: string,
): Promise<{ outcome: Entry['outcome']; count: number }[]> {
  return db
    .selectFrom('bulkIssueEntries')
    .select(['outcome', sql<number>`count(*)`.as('count')])
    .where('activityId', '=', activityId)
    .groupBy('outcome')
    .orderBy('outcome')
    .execute();
}
