import { type RawBuilder, sql } from 'kysely';
import { anyOf, equals, NEVER } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { type Actor, institutionIdOf } from '#domain/access/actor.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import { type CommunityRole, GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';

/** Whether the actor is an accepted member of the community whose id is in the column. */
export function isMemberOf(
  actor: Actor,
  column: string,
  role?: CommunityRole,
): RawBuilder<boolean> {
  if (actor.kind !== 'user') return NEVER;
  return sql`${sql.ref(column)} in (
    select community_id from memberships
    where user_id = ${actor.userId} and status = 'Accepted' ${role ? sql`and role = ${role}` : sql``})`;
}

export const communityAccess = policySql(communityPolicy, (actor) => ({
  approved: sql<boolean>`communities.status = 'Approved'`,
  submitted: sql<boolean>`communities.status <> 'Draft'`,
  joinable: sql<boolean>`communities.id <> ${GLOBAL_COMMUNITY_ID}`,
  local: equals('communities.provider_id', institutionIdOf(actor)),
  member: anyOf(equals('communities.id', GLOBAL_COMMUNITY_ID), isMemberOf(actor, 'communities.id')),
  activityOwner: isMemberOf(actor, 'communities.id', 'ActivityOwner'),
  owner: isMemberOf(actor, 'communities.id', 'Owner'),
}));
