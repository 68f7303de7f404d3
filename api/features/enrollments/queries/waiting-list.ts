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

interface Ranked {
  activityId: string;
  waitingRank: number | null;
}

/** Counts each stretch of a list once, from one wanted rank to the next, and adds the stretches up. */
export async function findWaitingPositions(
  { db }: Context,
  enrollments: readonly Ranked[],
): Promise<(enrollment: Ranked) => number | null> {
  const waiting = enrollments.filter(({ waitingRank }) => waitingRank !== null);
  if (waiting.length === 0) return () => null;
  const { rows } = await sql<Ranked & { position: number }>`
    select activity_id, waiting_rank, (sum(stretch) over (partition by activity_id order by waiting_rank))::int as position
    from (
      select *, lag(waiting_rank, 1, 0) over (partition by activity_id order by waiting_rank) as previous
      from unnest(${waiting.map(({ activityId }) => activityId)}::text[],
        ${waiting.map(({ waitingRank }) => waitingRank)}::int[]) as given (activity_id, waiting_rank)) as wanted,
    lateral (
      select count(*) as stretch from enrollments as ahead
      where ahead.activity_id = wanted.activity_id and ahead.state = 'Waiting'
        and ahead.waiting_rank > previous and ahead.waiting_rank <= wanted.waiting_rank) as counted`.execute(
    db,
  );
  const keyOf = ({ activityId, waitingRank }: Ranked): string => `${activityId} ${waitingRank}`;
  // One who left the list a moment ago has not been counted.
  const positions = new Map(rows.map((row) => [keyOf(row), Math.max(1, row.position)]));
  return (enrollment) => positions.get(keyOf(enrollment)) ?? null;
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

/**
 * Numbers the others from 1, leaving a gap for this one. A position past the end is the end.
 * Versions stay, or the applicant's next withdrawal would be refused as stale.
 */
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
    set waiting_rank = ranked.rank
    from ranked
    where ranked.id = enrollments.id and waiting_rank <> ranked.rank`.execute(db);
}
