import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { type HomeTally, shareOf, thoseWhoFit } from '#domain/activities/quotas.ts';
import { BLOCKING_CONFIRMATIONS, UNDECIDED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { ActivityRecord } from '../../activities/queries/read.ts';
import { type Movable, MOVABLE_COLUMNS } from '../situation.ts';
import { hasConfirmation, HOME_CONFIRMATION } from './confirmation.ts';

export async function findMovable(
  { db }: Context,
  activity: ActivityRecord,
  { where, order, limit = null }: { where: Condition; order: string; limit?: number | null },
): Promise<Movable[]> {
  const rows = await db
    .selectFrom('enrollments')
    .select(MOVABLE_COLUMNS)
    .select(HOME_CONFIRMATION.as('homeConfirmation'))
    .where('activityId', '=', activity.id)
    .where(where)
    .orderBy(sql.ref(order))
    .orderBy('appliedAt')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, activity }));
}

/** For each free place, the first on the waiting list who can take it. */
export async function findNextInQueue(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const isOpen = ({ institutionId }: HomeTally): boolean =>
    !shareOf(activity, institutionId)?.isFull;
  const openHomeIds = activity.homeTallies
    .filter(isOpen)
    .map(({ institutionId }) => institutionId ?? '');
  const hasQuotas = activity.quotas.length > 0;
  const where = allOf(
    equals('state', 'Waiting'),
    sql<boolean>`not ${hasConfirmation(BLOCKING_CONFIRMATIONS)}`,
    hasQuotas && sql<boolean>`coalesce(home_institution_id, '') = any(${openHomeIds}::text[])`,
  );
  const limit = hasQuotas ? null : activity.placesLeft;
  return thoseWhoFit(
    activity,
    await findMovable(ctx, activity, { where, order: 'waiting_rank', limit }),
  );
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
