import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';

async function membersWhere(
  { db }: Context,
  communityId: string,
  condition: RawBuilder<boolean>,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from users where ${condition} and (${communityId === GLOBAL_COMMUNITY_ID} or id in (
      select user_id from memberships where community_id = ${communityId} and status = 'Accepted'))`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

export async function findMembersAmong(
  ctx: Context,
  communityId: string,
  userIds: readonly string[],
): Promise<string[]> {
  return userIds.length === 0 ? [] : membersWhere(ctx, communityId, among('users.id', userIds));
}

export function findFollowerIds(
  ctx: Context,
  { communityId, postId }: { communityId: string; postId: string },
): Promise<string[]> {
  return membersWhere(
    ctx,
    communityId,
    sql`id in (select user_id from thread_readers where post_id = ${postId} and is_following)`,
  );
}
