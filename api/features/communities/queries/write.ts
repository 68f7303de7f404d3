import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { CommunityTable, MembershipTable } from '../tables.ts';

/** Every change to a community or its memberships holds this lock. */
export async function lockCommunity({ db }: Context, id: string): Promise<void> {
  await db.selectFrom('communities').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

export async function insertCommunity(
  { db }: Context,
  community: Insertable<CommunityTable>,
): Promise<void> {
  await db.insertInto('communities').values(community).execute();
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
