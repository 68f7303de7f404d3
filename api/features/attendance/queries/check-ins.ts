import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { REGISTERED_STATES } from '#domain/attendance/rules.ts';
import type { CheckIn } from '#domain/attendance/schemas.ts';
import type { StoredCheckIn } from '../tables.ts';

type Key = Pick<StoredCheckIn, 'enrollmentId' | 'occasionId'>;

/** By enrollment, earliest first. */
export async function findCheckIns(
  { db }: Context,
  enrollmentIds: readonly string[],
): Promise<Map<string, CheckIn[]>> {
  const rows = await db
    .selectFrom('checkIns')
    .select(['enrollmentId', 'occasionId', 'method', 'checkedInAt'])
    .where(among('enrollment_id', enrollmentIds))
    .orderBy('checkedInAt')
    .orderBy('occasionId')
    .execute();
  const byEnrollment = new Map(enrollmentIds.map((id) => [id, [] as CheckIn[]]));
  for (const row of rows) byEnrollment.get(row.enrollmentId)?.push(row);
  return byEnrollment;
}

export function findCheckIn({ db }: Context, key: Key): Promise<CheckIn | undefined> {
  return db
    .selectFrom('checkIns')
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
}

/** By occasion. Someone who has since given up their place is not counted. */
export async function countArrivals(
  { db }: Context,
  activityIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('checkIns')
    .innerJoin('enrollments', 'enrollments.id', 'checkIns.enrollmentId')
    .select(({ fn }) => ['occasionId', fn.countAll<number>().as('count')])
    .where(among('check_ins.activity_id', activityIds))
    .where(among('enrollments.state', REGISTERED_STATES))
    .groupBy('occasionId')
    .execute();
  return new Map(rows.map(({ occasionId, count }) => [occasionId, count]));
}

export async function insertCheckIn({ db }: Context, checkIn: StoredCheckIn): Promise<void> {
  await db.insertInto('checkIns').values(checkIn).execute();
}

export function deleteCheckIn({ db }: Context, key: Key): Promise<StoredCheckIn | undefined> {
  return db
    .deleteFrom('checkIns')
    .where((where) => where.and(key))
    .returningAll()
    .executeTakeFirst();
}
