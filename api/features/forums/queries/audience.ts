import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf, equals, folded } from '#api/platform/db/conditions.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import type { mentionableEndpoint } from '#domain/forums/mentions.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { searchTermsOf } from '#domain/platform/words.ts';
import type { User } from '#domain/users/contract.ts';
import { bannedFrom, communityAccess } from '../../communities/queries/access.ts';
import { listUsers } from '../../users/queries.ts';

/** True of the `users` who hear of what is written in a community. */
export function isAudienceOf(communityId: string): RawBuilder<boolean> {
  return communityId === GLOBAL_COMMUNITY_ID
    ? sql`users.id not in ${bannedFrom(communityId)}`
    : sql`users.id in (
        select user_id from memberships where community_id = ${communityId} and status = 'Accepted')`;
}

async function membersWhere(
  { db }: Context,
  communityId: string,
  condition: RawBuilder<boolean>,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from users where ${condition} and ${isAudienceOf(communityId)}`.execute(db);
  return rows.map(({ id }) => id);
}

const THREE_LETTERS = /(\p{L}\p{M}*){3}/u;

/** Empty for those who cannot write there, to whom it would be a list of the members. */
export function listMentionable(
  ctx: Context,
  { communityId = GLOBAL_COMMUNITY_ID, ...request }: InputOf<typeof mentionableEndpoint>,
): Promise<Page<User>> {
  const may = (action: 'writeForums' | 'moderate'): RawBuilder<boolean> =>
    sql`exists (select from communities
      where communities.id = ${communityId} and ${communityAccess.allows(ctx.actor, action)})`;
  const name = request.namePattern?.trim() ?? '';
  const isNamed = searchTermsOf(name)
    .flat()
    .some((word) => THREE_LETTERS.test(word));
  const only = allOf(
    isAudienceOf(communityId),
    sql<boolean>`not ${equals('users.id', userIdOf(ctx.actor))}`,
    may('writeForums'),
    // Whom the Members tab hides must be asked for by name, which may be as short as Li Wu.
    !isNamed &&
      anyOf(
        sql<boolean>`users.is_listed`,
        sql<boolean>`users.folded_name = ${folded(sql`${name}::text`)}`,
        may('moderate'),
      ),
  );
  return listUsers(ctx, { ...request, only });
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
