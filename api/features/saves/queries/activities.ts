import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import { allOf, among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { paginate } from '#api/platform/db/paginate.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { INVOLVED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { after } from '#domain/platform/time.ts';
import type { saveEndpoints } from '#domain/saves/contract.ts';
import { CLOSING_NOTICE_MS } from '#domain/saves/vocabulary.ts';
import { activityListing } from '../../activities/queries/list.ts';

/** For a query that has `saved_activities` and `activities`: the saver can still apply, and has not. */
export function hasDeadline({ clock }: Context): Condition {
  return sql`activities.window_closes_at > ${clock.now()} and activities.cancelled_at is null
    and not exists (select from enrollments where activity_id = activities.id
      and applicant_id = saved_activities.user_id and ${among('state', INVOLVED_STATES)})`;
}

export function findSavedIds(
  { db, actor }: Context,
  ids?: readonly string[],
): Promise<{ id: string }[]> {
  return db
    .selectFrom('savedActivities')
    .select('activityId as id')
    .where(allOf(equals('user_id', userIdOf(actor)), ids && among('activity_id', ids)))
    .execute();
}

export async function listSaved(
  ctx: Context,
  request: InputOf<typeof saveEndpoints.list>,
): Promise<Page<Activity>> {
  const listing = await activityListing(ctx, { activityAvailabilityFilter: 'All' });
  const joins = sql`join saved_activities on saved_activities.activity_id = activities.id`;
  const where = allOf(
    listing.where,
    equals('saved_activities.user_id', userIdOf(ctx.actor)),
    request.hasDeadline && hasDeadline(ctx),
  );
  return paginate(ctx.db, { ...listing, joins, where }, request);
}

interface Save {
  userId: string;
  activityId: string;
}

export async function insertSave({ db, clock }: Context, save: Save): Promise<void> {
  await db
    .insertInto('savedActivities')
    .values({ ...save, savedAt: clock.now() })
    .execute();
}

export async function deleteSave({ db }: Context, save: Save): Promise<void> {
  await db
    .deleteFrom('savedActivities')
    .where((where) => where.and(save))
    .execute();
}

/** Each moment is given once, however many processes ask. */
async function claim(
  ctx: Context,
  moment: 'opens' | 'closes',
  isDue: RawBuilder<unknown>,
): Promise<Save[]> {
  const [told, due] = [sql.ref(`told_${moment}_at`), sql.ref(`window_${moment}_at`)];
  const { rows } = await sql<Save>`
    with due as (
      select user_id, activity_id, ${due} as moment
      from saved_activities join activities on activities.id = activity_id
      where ${told} is distinct from ${due} and window_opens_at <= ${ctx.clock.now()}
        and ${hasDeadline(ctx)} and ${isDue}
      limit ${SWEEP_BATCH} for update of saved_activities skip locked)
    update saved_activities as saved set ${told} = moment from due
    where (saved.user_id, saved.activity_id) = (due.user_id, due.activity_id)
    returning saved.user_id, saved.activity_id`.execute(ctx.db);
  return rows;
}

export const claimOpened = (ctx: Context): Promise<Save[]> =>
  claim(ctx, 'opens', sql`saved_at < window_opens_at`);

/** Whoever saves an activity in its last days has just seen its deadline. */
export const claimClosing = (ctx: Context): Promise<Save[]> =>
  claim(
    ctx,
    'closes',
    sql`window_closes_at <= ${after(ctx.clock.now(), CLOSING_NOTICE_MS)}
      and saved_at < window_closes_at - ${CLOSING_NOTICE_MS} * interval '1 millisecond'`,
  );
