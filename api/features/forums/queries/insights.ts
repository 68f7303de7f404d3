import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NAMED_IN_INSIGHTS } from '#domain/forums/insights.ts';
import type { Instant } from '#domain/platform/time.ts';
import { isAudienceOf } from './audience.ts';

interface Ranked<Value> {
  userId: string;
  value: Value;
  /** How many there are in all. */
  total: number;
}

export async function findNewMembers(
  { db }: Context,
  communityId: string,
  since: Instant,
): Promise<Ranked<Instant>[]> {
  const { rows } = await sql<Ranked<Instant>>`
    select user_id, requested_at as value, count(*) over () as total from memberships
    where community_id = ${communityId} and status = 'Accepted' and requested_at > ${since}
    order by requested_at desc, id limit ${NAMED_IN_INSIGHTS}`.execute(db);
  return rows;
}

export async function findActiveMembers(
  { db }: Context,
  communityId: string,
  since: Instant,
): Promise<Ranked<number>[]> {
  const { rows } = await sql<Ranked<number>>`
    select users.id as user_id, count(*) as value, count(*) over () as total
    from messages join forums on forums.id = forum_id join users on users.id = author_id
    where forums.community_id = ${communityId} and messages.created_at > ${since} and ${isAudienceOf(communityId)}
      and messages.deleted_at is null and forums.deleted_at is null and not messages.is_hidden
    group by users.id order by value desc, users.id limit ${NAMED_IN_INSIGHTS}`.execute(db);
  return rows;
}
