import { type RawBuilder, sql } from 'kysely';
import { allOf, anyOf, equals, NEVER } from '#api/platform/db/conditions.ts';
import { policySql, within } from '#api/platform/db/policy-sql.ts';
import { type Actor, institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import { communityPolicy, membershipPolicy } from '#domain/communities/policy.ts';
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

/** The people who are banned from a community. */
export function bannedFrom(communityId: string): RawBuilder<unknown> {
  return sql`(select user_id from memberships where community_id = ${communityId} and status = 'Banned')`;
}

function isUnbanned(actor: Actor): RawBuilder<boolean> {
  return sql`communities.id not in (
    select community_id from memberships
    where ${equals('user_id', userIdOf(actor))} and status = 'Banned')`;
}

/** Whether the person whose id is in the column has a site role at the community's institution. */
function holdsLocally(column: string, role: SiteRole): RawBuilder<boolean> {
  return sql`exists (select from user_roles join users as holder on holder.id = user_roles.user_id
    where holder.id = ${sql.ref(column)} and is_validated and user_roles.role = ${role}
      and (holder.institution_id = communities.provider_id or ${role === 'Admin'}))`;
}

export function isAdministrator(column: string): RawBuilder<boolean> {
  return anyOf(holdsLocally(column, 'Admin'), holdsLocally(column, 'LocalAdmin'));
}

/** Whether a Moderator ranks above the person in the column, whose membership has this alias. */
export function isOrdinary(column: string, alias: string): RawBuilder<boolean> {
  return sql`(coalesce(${sql.ref(`${alias}.role`)}, 'Member') not in ('Moderator', 'Owner')
    and not ${holdsLocally(column, 'CommunityModerator')})`;
}

const EXISTING = sql<boolean>`communities.deleted_at is null`;

export const communityAccess = within(
  EXISTING,
  policySql(communityPolicy, (actor) => ({
    approved: sql<boolean>`communities.status = 'Approved'`,
    submitted: sql<boolean>`communities.status <> 'Draft' or communities.submitted_at is not null`,
    joinable: sql<boolean>`communities.id <> ${GLOBAL_COMMUNITY_ID}`,
    openForums: sql<boolean>`communities.is_forum_visible`,
    local: equals('communities.provider_id', institutionIdOf(actor)),
    independent: sql<boolean>`${anyOf(equals('communities.creator_id', userIdOf(actor)), isMemberOf(actor, 'communities.id', 'Owner'))} is not true`,
    member: anyOf(
      equals('communities.id', GLOBAL_COMMUNITY_ID),
      isMemberOf(actor, 'communities.id'),
    ),
    unbanned: isUnbanned(actor),
    activityOwner: isMemberOf(actor, 'communities.id', 'ActivityOwner'),
    moderator: isMemberOf(actor, 'communities.id', 'Moderator'),
    owner: isMemberOf(actor, 'communities.id', 'Owner'),
  })),
);

/** For a query that joins `memberships` to `communities`. */
export const membershipAccess = within(
  EXISTING,
  policySql(membershipPolicy, (actor) => ({
    own: equals('memberships.user_id', userIdOf(actor)),
    other: sql<boolean>`not ${equals('memberships.user_id', userIdOf(actor))}`,
    ordinary: isOrdinary('memberships.user_id', 'memberships'),
    moderator: communityAccess.allows(actor, 'moderate'),
    manager: communityAccess.allows(actor, 'manage'),
  })),
);

/** Whether the membership under this alias is an Owner with no peer who can still sign in. */
export function isLastOwner(alias: string): RawBuilder<boolean> {
  const own = (column: string): RawBuilder<unknown> => sql.ref(`${alias}.${column}`);
  return allOf(
    sql<boolean>`${own('role')} is not distinct from 'Owner'`,
    sql<boolean>`not exists (select from memberships as peer
      join users as person on person.id = peer.user_id and person.suspended_at is null
      where peer.community_id = ${own('community_id')} and peer.role = 'Owner' and peer.id <> ${own('id')})`,
  );
}
