import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf, equals, folded, hasWords } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { MembershipSituation } from '#domain/communities/lifecycle.ts';
import type { Membership, membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { membershipPolicy } from '#domain/communities/policy.ts';
import {
  COMMUNITY_ROLES,
  type CommunityRole,
  type JoinStatus,
} from '#domain/communities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import {
  bannedFrom,
  communityAccess,
  isAdministrator,
  isLastOwner,
  membershipAccess,
} from './access.ts';
import { lockCommunity } from './write.ts';

export interface MembershipRecord extends Membership, Omit<MembershipSituation, keyof Membership> {
  traits: TraitOf<typeof membershipPolicy>[];
  communityName: string;
  removedAt: Instant | null;
}

export async function findMemberships(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<MembershipRecord[]> {
  const rows = await db
    .selectFrom('memberships')
    .innerJoin('communities', 'communities.id', 'memberships.communityId')
    .selectAll('memberships')
    .select(['communities.name as communityName', 'communities.requiresJoinValidation'])
    .select([
      isLastOwner('memberships').as('isLastOwner'),
      isAdministrator('memberships.user_id').as('isAdministrator'),
      membershipAccess.traits(actor).as('traits'),
    ])
    .where(among('memberships.id', ids))
    .where(membershipAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => ({
    ...row,
    acceptedTerms: row.termsVersion !== null,
    allowedActions: membershipPolicy.allowedActions(actor, row),
  }));
}

export async function getMembership(ctx: Context, id: string): Promise<MembershipRecord> {
  return foundOne(await findMemberships(ctx, [id]));
}

export async function getMembershipLocked(ctx: Context, id: string): Promise<MembershipRecord> {
  await lockCommunity(ctx, (await getMembership(ctx, id)).communityId);
  return getMembership(ctx, id);
}

export function listMemberships(
  ctx: Context,
  request: InputOf<typeof membershipEndpoints.list>,
): Promise<Page<Membership>> {
  const { db, actor } = ctx;
  const inCommunities = sql`join communities on communities.id = memberships.community_id`;
  const ofCommunity = allOf(
    anyOf(communityAccess.allows(actor, 'moderate'), communityAccess.allows(actor, 'manage')),
    request.communityId && equals('memberships.community_id', request.communityId),
    request.joinStatus && equals('memberships.status', request.joinStatus),
    hasWords(folded('communities.name'), request.communityNamePattern),
  );
  const listing = {
    table: 'memberships',
    // A left join, which the planner drops when no filter or sort needs it.
    joins: sql`${inCommunities} left join users on users.id = memberships.user_id`,
    where: allOf(ofCommunity, hasWords('users.folded_name', request.userNamePattern)),
    tally: request.userNamePattern
      ? undefined
      : sql`select coalesce(sum(count), 0) as count
          from membership_tallies as memberships ${inCommunities} where ${ofCommunity}`,
    sorts: { ApplicationDate: byNewest('memberships.requested_at'), Name: byText('users.surname') },
    load: (ids: string[]) => findMemberships(ctx, ids),
  };
  return paginate(db, listing, request);
}

export async function findJoinStatus(
  { db }: Context,
  communityId: string,
  userId: string,
): Promise<JoinStatus | undefined> {
  const row = await db
    .selectFrom('memberships')
    .select('status')
    .where('communityId', '=', communityId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  return row?.status;
}

export async function findMemberIds(
  { db }: Context,
  communityId: string,
  roles: readonly CommunityRole[] = COMMUNITY_ROLES,
): Promise<string[]> {
  const rows = await db
    .selectFrom('memberships')
    .select('userId')
    .where('communityId', '=', communityId)
    .where('status', '=', 'Accepted')
    .where(among('role', roles))
    .execute();
  return rows.map(({ userId }) => userId);
}

/**
 * Its Moderators and Owners and its institution's CommunityModerators, or else the Admins.
 * Whoever the matter is about does not count.
 */
export async function findModeratorIds(
  ctx: Context,
  communityId: string,
  concernedId?: string,
): Promise<string[]> {
  const isOther = (id: string): boolean => id !== concernedId;
  const own = (await findMemberIds(ctx, communityId, ['Moderator', 'Owner'])).filter(isOther);
  const { rows } = await sql<{ id: string }>`
    select users.id from users join user_roles on user_id = users.id and is_validated
    where role = 'CommunityModerator' and users.id not in ${bannedFrom(communityId)}
        and institution_id = (select provider_id from communities where id = ${communityId})
      or role = 'Admin' and ${own.length === 0}`.execute(ctx.db);
  return [...own, ...rows.map(({ id }) => id).filter(isOther)];
}

/** Those of some members who want to hear of a community's posts and comments. */
export async function withoutMuted(
  { db }: Context,
  communityId: string,
  userIds: string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('memberships')
    .select('userId')
    .where((where) => where.and({ communityId, isMuted: true }))
    .execute();
  const muted = new Set(rows.map(({ userId }) => userId));
  return userIds.filter((id) => !muted.has(id));
}
