import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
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

export async function nextWaitingRank({ db }: Context, activityId: string): Promise<number> {
  const { rank } = await db
    .selectFrom('enrollments')
    .select(sql<number>`coalesce(max(waiting_rank), 0) + 1`.as('rank'))
    .where((where) => where.and({ activityId, state: 'Waiting' }))
    .executeTakeFirstOrThrow();
  return rank;
}

export async function findFirstWaitingId(
  { db }: Context,
  activityId: string,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('enrollments')
    .select('id')
    .where((where) => where.and({ activityId, state: 'Waiting' }))
    .orderBy('waitingRank')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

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
