import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { newId } from '#domain/platform/ids.ts';
import type { CommunityTable, MembershipTable } from '../tables.ts';

/** Every change to a community or its memberships holds this lock. */
export async function lockCommunity({ db, takeTurn }: Context, id: string): Promise<void> {
  await takeTurn(id);
  await db.selectFrom('communities').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

export async function insertCommunity(
  { db }: Context,
  community: Insertable<CommunityTable>,
): Promise<void> {
  await db.insertInto('communities').values(community).execute();
}

export async function changeCommunity(
  { db }: Context,
  id: string,
  changes: Updateable<CommunityTable>,
): Promise<void> {
  await db
    .updateTable('communities')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

/** Leaves the version alone, so that it does not spoil an edit that an owner has open. */
export async function setHighlighted(
  { db }: Context,
  id: string,
  isHighlighted: boolean,
): Promise<void> {
  await db.updateTable('communities').set({ isHighlighted }).where('id', '=', id).execute();
}

/** Someone who comes back keeps their membership's id. */
export async function upsertMembership(
  { db }: Context,
  membership: Insertable<MembershipTable>,
): Promise<string> {
  const { id: _, ...changes } = membership;
  const row = await db
    .insertInto('memberships')
    .values(membership)
    .onConflict((conflict) =>
      conflict
        .columns(['userId', 'communityId'])
        .doUpdateSet({ ...changes, version: sql`memberships.version + 1` }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return row.id;
}

/** Someone who never joined gets the membership of one who left, so that it can be decided on. */
export async function ensureMembership(
  { db, clock }: Context,
  of: { communityId: string; userId: string },
): Promise<{ id: string; version: number }> {
  return db
    .insertInto('memberships')
    .values({
      ...of,
      id: newId('Membership'),
      status: 'Left',
      role: 'Member',
      requestedAt: clock.now(),
    })
    .onConflict((conflict) => conflict.columns(['userId', 'communityId']).doUpdateSet(of))
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
}

export async function makeOwner(ctx: Context, communityId: string, userId: string): Promise<void> {
  await upsertMembership(ctx, {
    id: newId('Membership'),
    communityId,
    userId,
    status: 'Accepted',
    role: 'Owner',
    requestedAt: ctx.clock.now(),
  });
}

export async function changeMembership(
  { db }: Context,
  id: string,
  changes: Updateable<MembershipTable>,
): Promise<void> {
  await db
    .updateTable('memberships')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

export async function deleteMembership({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('memberships').where('id', '=', id).execute();
}

/** Leaves the version alone: it is the member's own affair, and must not spoil a moderator's decision. */
export async function setMuted(
  { db }: Context,
  membershipId: string,
  isMuted: boolean,
): Promise<void> {
  await db.updateTable('memberships').set({ isMuted }).where('id', '=', membershipId).execute();
}
