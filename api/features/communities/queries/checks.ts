import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Instant } from '#domain/platform/time.ts';
import { isLastOwner } from './access.ts';

/** Makes other callers wait until the transaction ends, so that two cannot both take the last place. */
export async function countHighlightedLocked({ db }: Context): Promise<number> {
  await lockByName(db, 'highlighted communities');
  const rows = await db
    .selectFrom('communities')
    .select('id')
    .where('isHighlighted', '=', true)
    .execute();
  return rows.length;
}

export async function hasRunningActivities(
  { db, clock }: Context,
  communityId: string,
): Promise<boolean> {
  const { rows } = await sql`
    select from activities
    where community_id = ${communityId} and status = 'Approved' and cancelled_at is null
      and period_ends_at > ${clock.now()}
    limit 1`.execute(db);
  return rows.length > 0;
}

/** Waits for a deletion that is under way, and makes a later one wait for this transaction. */
export async function isHostDeleted({ db }: Context, activityId: string): Promise<boolean> {
  const { rows } = await sql<{ deleted: boolean }>`
    select deleted_at is not null as deleted from communities
    where id = (select community_id from activities where id = ${activityId}) for share`.execute(
    db,
  );
  return rows[0]?.deleted ?? false;
}

/** Marks them, so that each submission is returned once. */
export function claimOverdueCommunities(
  { db, clock }: Context,
  submittedBy: Instant,
): Promise<{ id: string; creatorId: string | null }[]> {
  return db
    .updateTable('communities')
    .set({ escalatedAt: clock.now() })
    .where('status', '=', 'PendingApproval')
    .where('submittedAt', '<=', submittedBy)
    .where('escalatedAt', 'is', null)
    .where('deletedAt', 'is', null)
    .returning(['id', 'creatorId'])
    .execute();
}

/** The communities of which someone is the last Owner. The locks keep two Owners from leaving together. */
export async function lockSolelyOwned(
  { db }: Context,
  userId: string,
): Promise<{ id: string; name: string }[]> {
  const owned = db
    .selectFrom('communities')
    .innerJoin('memberships', 'memberships.communityId', 'communities.id')
    .select(['communities.id', 'name'])
    .where((where) => where.and({ userId, role: 'Owner', deletedAt: null }));
  await owned.orderBy('communities.id').forNoKeyUpdate('communities').execute();
  return owned.where(isLastOwner('memberships')).orderBy('name').execute();
}
