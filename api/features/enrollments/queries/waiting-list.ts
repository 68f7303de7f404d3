import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';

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

export async function findWaitingAmong({ db }: Context, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('enrollments')
    .select('id')
    .where(among('id', ids))
    .where('state', '=', 'Waiting')
    .execute();
  return rows.map(({ id }) => id);
}

/** Numbers the others from 1, leaving a gap for this one. A position past the end is the end. */
export async function moveToPosition(
  { db }: Context,
  { id, activityId }: { id: string; activityId: string },
  position: number,
): Promise<void> {
  await sql`
    with others as (
      select id, row_number() over (order by waiting_rank) as place from enrollments
      where activity_id = ${activityId} and state = 'Waiting' and id <> ${id}),
    ranked as (
      select id, place + (place >= ${position})::int as rank from others
      union all
      select ${id}, least(${position}, (select count(*) + 1 from others)))
    update enrollments
    set waiting_rank = ranked.rank, version = version + (ranked.id = ${id})::int
    from ranked
    where ranked.id = enrollments.id and (waiting_rank <> ranked.rank or ranked.id = ${id})`.execute(
    db,
  );
}
