import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import type { EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { EnrollmentTable } from '../tables.ts';

export async function insertEnrollment(
  { db }: Context,
  enrollment: Insertable<EnrollmentTable>,
): Promise<void> {
  const gender = db.selectFrom('users').select('gender').where('id', '=', enrollment.applicantId);
  await db
    .insertInto('enrollments')
    .values({ ...enrollment, gender })
    .execute();
}

export async function changeEnrollment(
  { db }: Context,
  id: string,
  changes: Updateable<EnrollmentTable>,
): Promise<void> {
  await db
    .updateTable('enrollments')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

export async function findEnrollmentId(
  { db }: Context,
  key: { activityId: string; applicantId: string },
): Promise<string | undefined> {
  const row = await db
    .selectFrom('enrollments')
    .select('id')
    .where((where) => where.and(key))
    .executeTakeFirst();
  return row?.id;
}

export async function findApplicantIds(
  { db }: Context,
  activityId: string,
  states: readonly EnrollmentState[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('enrollments')
    .select('applicantId')
    .where('activityId', '=', activityId)
    .where(among('state', states))
    .execute();
  return rows.map(({ applicantId }) => applicantId);
}

/** The version stays: what the applicant cannot see must not make their open page stale. */
export async function replaceNotes(
  { db }: Context,
  id: string,
  organiserNotes: string | null | undefined,
): Promise<void> {
  await db
    .updateTable('enrollments')
    .set({ organiserNotes, notesVersion: sql<number>`notes_version + 1` })
    .where('id', '=', id)
    .execute();
}

/** Follows a change of the activity's end, in either direction. */
export async function endOffersBy(
  { db }: Context,
  { id, periodEndsAt }: { id: string; periodEndsAt: Instant | null },
): Promise<void> {
  const deadline = sql`least(offer_due_at, ${periodEndsAt}::timestamptz)`;
  await sql`
    update enrollments set offer_expires_at = ${deadline}
    where activity_id = ${id} and state = 'Offered'
      and offer_due_at is not null and offer_expires_at <> ${deadline}`.execute(db);
}

/** Makes it a walk-in's offer, which the activity's end does not cut short. */
export async function letOfferOutlast({ db }: Context, id: string): Promise<void> {
  await sql`update enrollments set offer_expires_at = offer_due_at, offer_due_at = null
    where id = ${id} and state = 'Offered' and offer_due_at is not null`.execute(db);
}
