import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { ActivityTable } from '../tables.ts';

type Lists = Partial<Pick<Selectable<ActivityTable>, 'questions' | 'plannedQuotas'>>;
type WithLists<Columns> = Omit<Columns, keyof Lists> & Lists;

/** The drivers would send a list as an SQL array. */
const asJson = ({ questions, plannedQuotas }: Lists): Record<keyof Lists, string | undefined> => ({
  questions: questions && JSON.stringify(questions),
  plannedQuotas: plannedQuotas && JSON.stringify(plannedQuotas),
});

export async function insertActivity(
  { db }: Context,
  activity: WithLists<Insertable<ActivityTable>>,
): Promise<void> {
  await db
    .insertInto('activities')
    .values({ ...activity, ...asJson(activity) })
    .execute();
}

export async function changeActivity(
  { db }: Context,
  id: string,
  changes: WithLists<Updateable<ActivityTable>>,
): Promise<void> {
  await db
    .updateTable('activities')
    .set({ ...changes, ...asJson(changes), version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

export async function deleteDraftRows({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('coOrganisers').where('activityId', '=', id).execute();
  await db.deleteFrom('activities').where('id', '=', id).execute();
}

export async function lockExternalIds(
  { db, takeTurn }: Context,
  providerId: string,
): Promise<void> {
  const name = `external ids of ${providerId}`;
  await takeTurn(name);
  await lockByName(db, name);
}

/** The activity that holds an identifier. Until the commit, no other request can take it. */
export async function lockExternalId(
  ctx: Context,
  key: { providerId: string; externalId: string },
): Promise<string | undefined> {
  await lockExternalIds(ctx, key.providerId);
  const row = await ctx.db
    .selectFrom('activities')
    .select('id')
    .where((where) => where.and(key))
    .executeTakeFirst();
  return row?.id;
}

export async function replaceCoOrganisers(
  { db }: Context,
  activityId: string,
  userIds: readonly string[],
): Promise<void> {
  await db.deleteFrom('coOrganisers').where('activityId', '=', activityId).execute();
  if (userIds.length === 0) return;
  await db
    .insertInto('coOrganisers')
    .values(userIds.map((userId) => ({ activityId, userId })))
    .execute();
}

/** Each is given once. The version stays, so that an approver's open page is not made stale. */
export async function takeOverdueReviewIds({ db, clock }: Context): Promise<string[]> {
  const rows = await db
    .updateTable('activities')
    .set({ reviewDueAt: null })
    .where('reviewDueAt', '<=', clock.now())
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** Those that someone has applied to or organises, in an order that two erasures share. */
export async function lockActivitiesInvolving({ db }: Context, userId: string): Promise<void> {
  await sql`
    select from activities where id in (
      select activity_id from enrollments where applicant_id = ${userId}
      union select activity_id from co_organisers where user_id = ${userId}
      union select id from activities where coordinator_id = ${userId})
    order by id for no key update`.execute(db);
}
