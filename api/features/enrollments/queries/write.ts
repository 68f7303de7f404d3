import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import type { EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { EnrollmentTable } from '../tables.ts';

export type EnrollmentChanges = Updateable<EnrollmentTable>;

export async function insertEnrollment(
  { db }: Context,
  enrollment: Insertable<EnrollmentTable>,
): Promise<void> {
  await db.insertInto('enrollments').values(enrollment).execute();
}

export async function changeEnrollment(
  { db }: Context,
  id: string,
  changes: EnrollmentChanges,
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

function findInStates(column: 'id' | 'applicantId') {
  return async (
    { db }: Context,
    activityId: string,
    states: readonly EnrollmentState[],
  ): Promise<string[]> => {
    const rows = await db
      .selectFrom('enrollments')
      .select(column)
      .where('activityId', '=', activityId)
      .where(among('state', states))
      .execute();
    return rows.map((row) => row[column]);
  };
}

export const findEnrollmentIds = findInStates('id');
export const findApplicantIds = findInStates('applicantId');

/** Offers whose time is up, and undecided applications to activities that have ended. */
export async function findLapsedIds({ db, clock }: Context): Promise<string[]> {
  const now = clock.now();
  const { rows } = await sql<{ id: string }>`
    select id from enrollments where state = 'Offered' and offer_expires_at <= ${now}
    union all
    select enrollments.id from enrollments join activities on activities.id = activity_id
    where state in ('Applied', 'Waiting') and period_ends_at <= ${now}`.execute(db);
  return rows.map(({ id }) => id);
}
