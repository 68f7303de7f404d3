import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { UNDECIDED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { ActivityRecord } from '../../activities/queries/read.ts';
import { type Movable, MOVABLE_COLUMNS } from '../situation.ts';

async function findMovable(
  { db }: Context,
  activity: ActivityRecord,
  { where, order, limit = null }: { where: Condition; order: string; limit?: number | null },
): Promise<Movable[]> {
  const rows = await db
    .selectFrom('enrollments')
    .select(MOVABLE_COLUMNS)
    .where('activityId', '=', activity.id)
    .where(where)
    .orderBy(sql.ref(order))
    .orderBy('appliedAt')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, activity }));
}

/** As many from the front of the waiting list as there are free places. */
export function findNextInQueue(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const where = equals('state', 'Waiting');
  return findMovable(ctx, activity, { where, order: 'waiting_rank', limit: activity.placesLeft });
}

export function findUndecided(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const where = among('state', UNDECIDED_STATES);
  return findMovable(ctx, activity, { where, order: 'waiting_rank' });
}

export function findOffers(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const where = equals('state', 'Offered');
  return findMovable(ctx, activity, { where, order: 'offer_expires_at' });
}

/** Those that only the activity's end has closed, in the order in which they stood. */
export function findClosedByEnd(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const where = sql<boolean>`(state = 'NotSelected' or (state = 'Expired' and rank_at_close is not null))`;
  return findMovable(ctx, activity, { where, order: 'rank_at_close' });
}

/** The activities that have an offer whose time is up, or have ended with undecided applications. */
export async function findActivityIdsWithLapses({ db, clock }: Context): Promise<string[]> {
  const now = clock.now();
  const { rows } = await sql<{ activityId: string }>`
    select activity_id from enrollments where state = 'Offered' and offer_expires_at <= ${now}
    union
    select activity_id from enrollments join activities on activities.id = activity_id
    where state in ('Applied', 'Waiting') and period_ends_at <= ${now}`.execute(db);
  return rows.map(({ activityId }) => activityId);
}
